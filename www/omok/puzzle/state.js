// An omok puzzle in progress, and what can be done to it.

import {
  pageCollections,
  pageLinkedPuzzle,
  pageOmokPuzzle,
  pagePuzzleLink,
  pageStanding,
} from "../../pkg/page_core.js";
import { oneOf, required } from "../../state/record.js";
import { shelvedWith } from "../../state/shelf.js";
import { ask } from "../../worker/client.js";
import { closeProof, findThreat, findWin, searchWin, searching } from "../proof.js";
import { stoneAt } from "../stones.js";
import { SEARCH_MS, answerTo, winIn } from "./answer.js";
import { ownPuzzle, recordTry } from "./practice.js";
import { markOpened, progressOf } from "./progress.js";

/** @import { Collection, LinkedPuzzle, Move, Note, Point } from "../../pkg/page_core.js" */
/** `length` names the collection. @typedef {{ length: Collection, number: number, moves: number }} Label */
/** A puzzle from outside the collections has no label. @typedef {LinkedPuzzle & { moves: Move[], label: Label | null }} Puzzle */
/**
 * @typedef {object} Notes
 * @property {import("../proof.js").Proof | null} proof
 * @property {{ moves: Point[], verdict: "trying" | "holds" | "loses" | "unknown" } | null} tried A move that is not accepted, and the play after it.
 * @property {Note | null} foul
 * @property {Point | null} hint
 */
/** @typedef {import("../../state/store.js").Store<Puzzle, Notes>} PuzzleStore */

/** @type {Notes} */
const NO_NOTES = { proof: null, tried: null, foul: null, hint: null };

/** @param {Collection} collection @param {number} number @returns {Puzzle} */
export function numbered(collection, number) {
  const { length, ...start } = pageOmokPuzzle({ collection, number });
  return { ...start, goal: "win", moves: [], label: { length: collection, number, moves: length } };
}

/** A link holds the stones alone, so its puzzle is looked up by them. @param {string} link */
function labelOf(link) {
  for (const { collection, count } of pageCollections())
    for (let number = 1; number <= count; number++) {
      const puzzle = numbered(collection, number);
      if (pagePuzzleLink(puzzle) === link) return puzzle.label;
    }
  return null;
}

/** @param {unknown} value */
function count(value) {
  if (!Number.isSafeInteger(value) || Number(value) < 1) throw new Error("not a count");
  return Number(value);
}

/** @param {Record<string, unknown>} label @returns {Label} */
function readLabel({ length, number, moves }) {
  const names = pageCollections().map(({ collection }) => collection);
  return { length: oneOf(names, length), number: count(number), moves: count(moves) };
}

/** One move that holds is the whole of a defence. @param {Puzzle} puzzle */
export const isFinished = (puzzle) =>
  (puzzle.goal === "defend" && puzzle.moves.length > 0) || pageStanding(puzzle).endedAfter !== null;

/** @type {import("../../state/store.js").Model<Puzzle, Notes>} */
export const PUZZLE = {
  name: "omok/puzzle",
  example: () => numbered("short", 1),
  write: (puzzle) => ({
    link: pagePuzzleLink(puzzle),
    extra: { played: puzzle.moves, label: puzzle.label },
  }),
  read({ link, extra }) {
    const { played = [], label } = Object(extra);
    /** @type {Puzzle} */
    const puzzle = {
      ...required(pageLinkedPuzzle(String(link))),
      moves: played,
      label: label ? readLabel(label) : labelOf(String(link)),
    };
    // This refuses moves that do not fit the board.
    pageStanding(puzzle);
    return puzzle;
  },
  choices: () => ({}),
  isWorthKeeping: (puzzle) =>
    (!puzzle.label && !ownPuzzle(pagePuzzleLink(puzzle))) ||
    (puzzle.moves.length > 0 && !isFinished(puzzle)),
  notes: () => NO_NOTES,
  effect({ state: { work } }) {
    if (work.label) markOpened(work.label, pageStanding(work).winner === work.turn);
  },
};

/** @param {PuzzleStore} store @param {Puzzle} puzzle */
function accept(store, puzzle) {
  if (isFinished(puzzle)) recordTry(store.link(), true);
  store.edit(puzzle);
}

/** @param {PuzzleStore} store @param {Point[]} moves @param {"holds" | "loses" | "unknown"} verdict */
function refuse(store, moves, verdict) {
  if (verdict !== "unknown") recordTry(store.link(), false);
  store.note({ tried: { moves, verdict } });
}

/** @param {AbortSignal} signal @param {PuzzleStore} store @param {Puzzle} tried @param {Point} point */
async function tryAttack(signal, store, tried, point) {
  const reply = await ask(signal, "pageDefend", tried, { timeLimitMs: SEARCH_MS });
  if (reply.status === "lost")
    accept(store, { ...tried, moves: [...tried.moves, reply.point ?? "pass"] });
  else refuse(store, reply.point ? [point, reply.point] : [point], reply.status);
}

/** @param {AbortSignal} signal @param {PuzzleStore} store @param {Puzzle} tried @param {Point} point */
async function tryDefence(signal, store, tried, point) {
  const { board, turn } = pageStanding(tried);
  const { status, line } = await winIn(signal, { board, turn, rule: tried.rule });
  if (status === "none") accept(store, tried);
  else refuse(store, [point, ...line], status === "win" ? "loses" : "unknown");
}

/** Any move is accepted that is proved to reach the goal. @param {PuzzleStore} store @param {Point} point */
export function play(store, point) {
  const { work } = store.state;
  if (isFinished(work) || stoneAt(pageStanding(work).board, point)) return;
  const tried = { ...work, moves: [...work.moves, point] };
  const { foul, winner } = pageStanding(tried);
  closeProof(store);
  if (foul) return store.note({ ...NO_NOTES, foul: foul.note });
  if (winner) return accept(store, tried);
  store.note({ ...NO_NOTES, tried: { moves: [point], verdict: "trying" } });
  const check = work.goal === "win" ? tryAttack : tryDefence;
  searching(store, (signal) => check(signal, store, tried, point), SEARCH_MS);
}

/** @param {PuzzleStore} store */
export function hint(store) {
  const { work } = store.state;
  recordTry(store.link(), false);
  store.note(NO_NOTES);
  searching(store, async (signal) => {
    const { status, line } =
      work.goal === "win"
        ? await searchWin(signal, work)
        : { status: /** @type {const} */ ("unknown"), line: await answerTo(signal, work) };
    store.note(
      line.length
        ? { hint: line[0] }
        : { proof: { start: work, kind: "full-vct", status, branches: [] } },
    );
  });
}

/** @param {PuzzleStore} store */
export function showSolution(store) {
  const { work } = store.state;
  const { board, turn } = pageStanding(work);
  recordTry(store.link(), false);
  (work.goal === "win" ? findWin : findThreat)(store, { board, turn, rule: work.rule }, "full-vct");
}

/** @param {PuzzleStore} store @param {LinkedPuzzle} puzzle */
export const openPuzzle = (store, puzzle) => store.replace({ ...puzzle, moves: [], label: null });

/** @param {PuzzleStore} store @param {string} link */
export const openOwn = (store, link) => openPuzzle(store, required(pageLinkedPuzzle(link)));

/** @param {PuzzleStore} store */
export const restart = (store) => store.replace({ ...store.state.work, moves: [] });

/** It goes on from where it was left. @param {PuzzleStore} store @param {Collection} collection */
export function openNumber(store, collection, number = progressOf(collection).last) {
  const puzzle = numbered(collection, number);
  const link = String(PUZZLE.write(puzzle, {}).link);
  if (link === store.link()) return;
  const begun = shelvedWith(store, link);
  if (begun && !begun.origin) store.bringBack(begun);
  else store.replace(puzzle);
}
