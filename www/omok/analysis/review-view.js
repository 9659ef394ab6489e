// The graph of a game, and the moves that changed it.

import { t } from "../../locales/translate.js";
import { button, h } from "../../ui/dom.js";
import { taskBar } from "../../ui/layout.js";
import { colorName, moveName } from "../stones.js";

/** @import { Mark, Point, ReviewedMove } from "../../pkg/page_core.js" */
/** @import { Badge } from "../badges.js" */
/**
 * @typedef {object} Controls
 * @property {number} shown How many of the reviewed moves are on the board.
 * @property {{ task: import("../../state/task.js").Task, length: number } | null} running
 * @property {(shown: number) => void} go
 * @property {(line: Point[]) => void} showWin From the position that `go` has led to.
 * @property {(move: ReviewedMove) => void} solve Opens the position before it as a puzzle.
 * @property {() => void} lookCloser
 */

const [WIDTH, HEIGHT, MARGIN] = [400, 72, 7];

/** @param {ReviewedMove} move */
const gravity = ({ assessment: { marks } }) =>
  marks.includes("inaccuracy") ? "slight" : marks.includes("mistake") ? "clear" : "grave";

/** @param {ReviewedMove} move */
const hasProof = ({ assessment: { marks } }) =>
  marks.includes("missed-win") || marks.includes("losing");

/** Black's share is black, as in the bar. @param {ReviewedMove[]} moves @param {Controls} controls */
function graph(moves, { shown, running, go }) {
  const last = Math.max(1, running?.length ?? moves.length);
  const x = (/** @type {number} */ count) => MARGIN + ((WIDTH - 2 * MARGIN) * count) / last;
  const y = (/** @type {number} */ black) =>
    HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * black) / 100;
  const chances = moves.flatMap(({ assessment: { before, after } }, at) =>
    at ? [after] : [before, after],
  );
  const curve = chances.map((black, count) => `${x(count)},${y(black)}`).join(" ");
  /** @param {MouseEvent} event */
  function onClick({ clientX, currentTarget }) {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const along = (((clientX - left) / width) * WIDTH - MARGIN) / (WIDTH - 2 * MARGIN);
    if (moves.length > 0) go(Math.max(0, Math.min(moves.length, Math.round(along * last))));
  }
  return h(
    "svg",
    {
      class: "graph",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": t("review.graph"),
      onClick,
    },
    h("polygon", { points: `${x(0)},${HEIGHT} ${curve} ${x(moves.length)},${HEIGHT}` }),
    h("path", { class: "level", d: `M0 ${y(50)}H${WIDTH}` }),
    h("path", { class: "now", d: `M${x(shown)} 0V${HEIGHT}` }),
    chances.map(
      (black, count) =>
        [0, 100].includes(black) &&
        h("rect", { x: x(count) - 2.5, y: y(black) - 2.5, width: 5, height: 5 }),
    ),
    moves.map(
      (move, at) =>
        move.assessment.marks.length > 0 &&
        h("circle", { class: gravity(move), cx: x(at + 1), cy: y(move.assessment.after), r: 5 }),
    ),
  );
}

/** @param {ReviewedMove} reviewed @param {Mark} mark */
export function findingWords({ number, move, color, assessment: { cost, better } }, mark) {
  const words = t(`review.${mark}`, {
    number,
    point: moveName(move),
    color: colorName(color),
    cost,
  });
  return better ? `${words} ${t("review.better", { point: better })}` : words;
}

/** @param {ReviewedMove} move @param {number} count Itself included. @param {Controls} controls */
function findings(move, count, { go, showWin, solve }) {
  const { marks, missedWin, allowedWin } = move.assessment;
  return marks.map((mark, index) => {
    const win = mark === "missed-win" ? missedWin : mark === "losing" ? allowedWin : null;
    function show() {
      go(mark === "missed-win" ? count - 1 : count);
      if (win?.length) showWin(win);
    }
    return h(
      "li",
      { class: gravity(move) },
      button(findingWords(move, mark), show),
      win &&
        index === 0 &&
        button(t("review.solve"), () => solve(move), {
          "aria-label": t("review.solveMove", { number: move.number }),
        }),
    );
  });
}

/** @param {ReviewedMove[]} moves */
function summary(moves) {
  const count = moves.flatMap(({ assessment }) => assessment.marks).length;
  const open = moves.flatMap(({ assessment, number }) => (assessment.isUnsettled ? [number] : []));
  const doubt = open.length ? ` ${t("review.unsure", { numbers: open.join(", ") })}` : "";
  return t("review.done", { count, last: moves.at(-1)?.number ?? 0 }) + doubt;
}

/** The better move, where the last one on the board was marked. @param {ReviewedMove[]} moves @param {number} shown @returns {Badge[]} */
export function advice(moves, shown) {
  const better = moves[shown - 1]?.assessment.better;
  return better ? [{ point: better, text: "✓", tone: "good" }] : [];
}

/** What is proved comes first, since it decided the game. @param {ReviewedMove[]} moves @param {Controls} controls */
export function reviewPanel(moves, controls) {
  const { running, lookCloser } = controls;
  const listed = (/** @type {boolean} */ isProved) =>
    moves.flatMap((move, at) =>
      hasProof(move) === isProved ? findings(move, at + 1, controls) : [],
    );
  return h(
    "section",
    { class: "review" },
    graph(moves, controls),
    running && h("div", { class: "running" }, taskBar(running.task)),
    h("ul", { class: "findings" }, listed(true), listed(false)),
    h("p", { role: "status", id: "review", class: "fine" }, !running && summary(moves)),
    !running &&
      moves.some(({ assessment }) => assessment.isUnsettled) &&
      button(t("review.closer"), lookCloser),
  );
}
