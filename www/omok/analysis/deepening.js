// The engine's view of the position on screen, which deepens for as long as it is looked at.

import { redraw } from "../../state/redraw.js";
import { setting } from "../../state/settings.js";
import { askEngine } from "../../worker/engine.js";

/** @import { Analysis } from "../../pkg/star_omok.js" */
/** @import { Start } from "../proof.js" */
/** @typedef {Analysis & { spentMs: number, isDone: boolean }} Insight */

export const showsAnalysis = setting("analysis", [false, true], false);

export const lineCount = setting("analysis-lines", [1, 2, 3, 5, 8], 3);

/** Each search is twice as long as the last, so the first answer is quick and later ones are steady. */
const [FIRST_MS, LONGEST_MS] = [60, 1000];
/** It rests after this long, to spare a phone's battery. */
const STINT_MS = 30_000;
const MAX_KEPT = 500;

/** @type {Map<string, Insight>} */
const insights = new Map();

/** @param {Start} start */
export const keyOf = ({ board, turn, rule }) =>
  [lineCount.get(), rule, board.size, turn, board.black.toSorted(), board.white.toSorted()].join(
    " ",
  );

/** What is known so far, if analysis is on. @param {Start} start */
export const insightInto = (start) =>
  showsAnalysis.get() ? insights.get(keyOf(start)) : undefined;

/** @param {string} key @param {Insight} insight */
function keep(key, insight) {
  insights.delete(key);
  insights.set(key, insight);
  if (insights.size > MAX_KEPT) insights.delete(String(insights.keys().next().value));
  redraw();
}

/** @param {Start} start @param {AbortSignal} leaving */
export async function deepen(start, leaving) {
  const key = keyOf(start);
  const options = { color: start.turn, rule: start.rule, lines: lineCount.get() };
  for (let ms = FIRST_MS; ; ms = Math.min(2 * ms, LONGEST_MS)) {
    if (leaving.aborted || insights.get(key)?.isDone) return;
    const found = await askEngine(leaving, "analyze", start.board, { ...options, timeLimitMs: ms });
    const known = insights.get(key);
    const spentMs = (known?.spentMs ?? 0) + ms;
    const isProved = found.moves.every(({ winIn }) => winIn !== null);
    // A position that is come back to starts shallow again.
    const deepest = known && known.depth > found.depth && !isProved ? known : found;
    keep(key, { ...deepest, spentMs, isDone: isProved || spentMs >= STINT_MS });
  }
}

/** Grants a position that was left to rest another stint. @param {Start} start */
export function goOn(start) {
  const known = insights.get(keyOf(start));
  if (known) keep(keyOf(start), { ...known, spentMs: 0, isDone: false });
}
