// Whether a position makes a puzzle, and its answer.

import { pageStanding } from "../../pkg/page_core.js";
import { ask } from "../../worker/client.js";

/** @import { Goal, LinkedPuzzle, Point } from "../../pkg/page_core.js" */
/** @import { Start } from "../proof.js" */

export const SEARCH_MS = 4000;

/** @param {AbortSignal} signal @param {Start} start */
export const winIn = (signal, { board, turn, rule }, shorten = false) =>
  ask(signal, "findWin", board, {
    rule,
    attacker: turn,
    kind: "full-vct",
    timeLimitMs: SEARCH_MS,
    shorten,
  });

/** A winning line, or a move that holds. It is empty if none is proved in time. @param {AbortSignal} signal @param {LinkedPuzzle} puzzle @returns {Promise<Point[]>} */
export async function answerTo(signal, puzzle, isShortest = false) {
  if (puzzle.goal === "win") return (await winIn(signal, puzzle, isShortest)).line;
  const { status, point } = await ask(signal, "pageDefend", puzzle, { timeLimitMs: SEARCH_MS });
  return status === "holds" && point ? [point] : [];
}

/** The puzzle with the first of these goals that is proved to have an answer. @param {AbortSignal} signal @param {Start} start @param {Goal[]} goals */
export async function puzzleWith(signal, { board, turn, rule }, goals) {
  for (const goal of goals) {
    const puzzle = { board, turn, rule, goal };
    if ((await answerTo(signal, puzzle)).length > 0) return puzzle;
  }
  return null;
}

/** To win, or else to meet a threat. @param {AbortSignal} signal @param {Start} start */
export async function puzzleAt(signal, start) {
  const passed = { ...start, turn: pageStanding({ ...start, moves: ["pass"] }).turn };
  const win = await puzzleWith(signal, start, ["win"]);
  if (win || (await winIn(signal, passed)).status !== "win") return win;
  return puzzleWith(signal, start, ["defend"]);
}
