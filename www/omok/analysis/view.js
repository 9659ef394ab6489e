// The evaluation bar, the best lines, and their marks on the board.

import { say, t } from "../../locales/translate.js";
import { notify } from "../../state/notices.js";
import { button, h, row, useEffect } from "../../ui/dom.js";
import { settingSelect, settingToggle } from "../../ui/fields.js";
import { colorName } from "../stones.js";
import { deepen, goOn, insightInto, keyOf, lineCount, showsAnalysis } from "./deepening.js";

/** @import { Point } from "../../pkg/page_core.js" */
/** @import { RatedMove } from "../../pkg/star_omok.js" */
/** @import { Badge } from "../badges.js" */
/** @import { Start } from "../proof.js" */

/** An estimate is never shown as a certainty. @param {number} rate */
export const percent = (rate) => Math.max(1, Math.min(99, Math.round(100 * rate)));

/** @param {RatedMove} move */
function verdictOn({ winRate, winIn }) {
  if (winIn === null) return `${percent(winRate)}%`;
  return t(winIn > 0 ? "analysis.wins" : "analysis.loses", { count: Math.abs(winIn) });
}

/** The best moves, for a scene. @param {Start} start @returns {Badge[]} */
export const suggestions = (start) =>
  (insightInto(start)?.moves ?? []).map(({ point, winRate, winIn }, place) =>
    winIn === null
      ? { point, text: String(percent(winRate)), tone: place ? "other" : "best" }
      : {
          point,
          text: `${winIn > 0 ? "+" : "−"}${Math.abs(winIn)}`,
          tone: winIn > 0 ? "good" : "bad",
        },
  );

/** @param {Start} start @param {RatedMove} best */
function standing({ turn }, { winRate, winIn }) {
  if (winIn !== null) {
    const color = colorName(winIn > 0 ? turn : 3 - turn);
    return t("analysis.proved", { color, count: Math.abs(winIn) });
  }
  const black = percent(turn === 1 ? winRate : 1 - winRate);
  return t("analysis.estimate", { black, white: 100 - black });
}

/** @param {Start} start @param {RatedMove | undefined} best */
function bar(start, best) {
  const black = best ? (start.turn === 1 ? best.winRate : 1 - best.winRate) : 0.5;
  return h(
    "div",
    { class: "evaluation" },
    h("div", { "aria-hidden": true }, h("i", { style: { width: `${100 * black}%` } })),
    h("p", {}, best ? standing(start, best) : t("play.thinking")),
  );
}

/** @typedef {{ start: Start, follow: (line: Point[]) => unknown }} Props */

/** It thinks for as long as it is in the page. @param {Props} props */
function Lines({ start, follow }) {
  const insight = insightInto(start);
  useEffect(() => {
    const leaving = new AbortController();
    deepen(start, leaving.signal).catch(
      (error) => leaving.signal.aborted || notify(() => say(error)),
    );
    return () => leaving.abort();
  }, [keyOf(start), Boolean(insight?.isDone)]);
  const moves = insight?.moves ?? [];
  const isResting = insight?.isDone && moves.some(({ winIn }) => winIn === null);
  const item = (/** @type {RatedMove} */ move) =>
    h(
      "li",
      {},
      button(
        [h("b", {}, verdictOn(move)), h("span", {}, move.line.join(" "))],
        () => follow(move.line),
        { title: t("analysis.follow") },
      ),
    );
  return [
    bar(start, moves[0]),
    h("ol", { class: "engine-lines", "aria-label": t("analysis.lines") }, moves.map(item)),
    h(
      "p",
      { class: "fine" },
      t("analysis.legend", { color: colorName(start.turn), depth: insight?.depth ?? 0 }),
      isResting && button(t("analysis.deeper"), () => goOn(start), { class: "quiet" }),
    ),
  ];
}

/**
 * @param {Start | null} start Null while there is nothing to think about.
 * @param {Props["follow"]} follow Is given the line that the visitor picks.
 * @param {import("../../ui/dom.js").Child} beside Another switch.
 */
export const analysisPanel = (start, follow, beside) =>
  h(
    "section",
    { class: "analysis" },
    row(
      settingToggle(t("analysis.title"), showsAnalysis),
      showsAnalysis.get() && settingSelect(t("analysis.count"), lineCount, String),
      beside,
    ),
    start && showsAnalysis.get() && h(Lines, { start, follow }),
  );
