// Goes through a game, and marks the moves that missed or allowed a forced win.

import { t } from "../locales/translate.js";
import { judgeGame } from "../pkg/star_omok.js";
import { button, fill, h, range } from "../ui/dom.js";
import { taskBar } from "../ui/task.js";
import { ask } from "../worker/client.js";
import { colorName, colorOfMove } from "./stones.js";

const MS_FOR_A_MOVE = 1000;

/**
 * @param {AbortSignal} viewSignal
 * @param {import("../state/work.js").Work<import("./game.js").Table>} work
 * @param {(moves: number, line: string[]) => void} showWin Shows the win that begins after this many moves.
 */
export function reviewer(viewSignal, work, showWin) {
  const marks = h("div", { class: "marks", "aria-hidden": "true" });
  const list = h("ul", { class: "findings" });
  const summary = h("p", { role: "status", id: "review" });
  const task = taskBar(viewSignal, () => (summary.textContent = t("review.cancelled")));
  let reviewed = work.state.game;

  function clear() {
    task.stop();
    for (const element of [marks, list, summary]) fill(element);
  }
  work.follow(viewSignal, ({ game }) => game !== reviewed && clear());

  /** @param {"missed" | "allowed"} kind @param {number} number @param {string[]} line */
  function add(kind, number, line) {
    const sign = kind === "missed" ? "▲" : "▼";
    const text = t(`review.${kind}`, {
      number,
      point: reviewed.moves[number - 1],
      color: colorName(colorOfMove(number - 1)),
    });
    const onclick = () => showWin(kind === "missed" ? number - 1 : number, line);
    const mark = h("span", { class: kind, title: text, onclick }, sign);
    mark.style.left = `${(100 * number) / reviewed.moves.length}%`;
    marks.append(mark);
    list.append(h("li", {}, button(`${sign} ${text}`, onclick)));
  }

  /** @param {AbortSignal} signal @param {import("../ui/task.js").Report} report */
  async function review(signal, report) {
    reviewed = work.state.game;
    const last = judgeGame(reviewed).move ?? reviewed.moves.length;
    let unsure = 0;
    for (const move of range(1, last)) {
      report((move - 1) / last, t("review.progress", { move, last }));
      const found = await ask(signal, "pageReview", reviewed, { move, timeLimitMs: MS_FOR_A_MOVE });
      if (found.missed) add("missed", move, found.missed);
      if (found.allowed) add("allowed", move, found.allowed);
      unsure += Number(found.unsure);
    }
    summary.textContent =
      t("review.done", { count: list.children.length }) +
      (unsure ? ` ${t("review.unsure", { count: unsure })}` : "");
  }

  const start = () => {
    clear();
    task.run(t("review.start"), review);
  };
  return {
    marks,
    button: button(t("review.start"), start),
    element: h("div", {}, task.element, summary, list),
  };
}
