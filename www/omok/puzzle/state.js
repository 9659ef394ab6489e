// An omok puzzle in progress, and what can be done to it.

import {
  pageCollections,
  pageLinkedBoard,
  pageOmokPuzzle,
  pageStanding,
  pageWriteLink,
} from "../../pkg/page_core.js";
import { oneOf, required } from "../../state/record.js";
import { shelvedWith } from "../../state/shelf.js";
import { ask } from "../../worker/client.js";
import { closeProof, searchWin, searching } from "../proof.js";
import { stoneAt } from "../stones.js";
import { markOpened, progressOf } from "./progress.js";

/** @import { Collection, Move, Note, Point } from "../../pkg/page_core.js" */
/** `length` names the collection. @typedef {{ length: Collection, number: number, moves: number }} Label */
/** A puzzle from outside the collections has no label. @typedef {import("../proof.js").Start & { moves: Move[], label: Label | null }} Puzzle */
/**
 * @typedef {object} Notes
 * @property {import("../proof.js").Proof | null} proof
 * @property {{ moves: Point[], verdict: "trying" | "holds" | "unknown" } | null} tried A move that is not accepted, and the reply.
 * @property {Note | null} foul
 * @property {Point | null} hint
 */
/** @typedef {import("../../state/store.js").Store<Puzzle, Notes>} PuzzleStore */

const DEFENCE_MS = 4000;
/** @type {Notes} */
const NO_NOTES = { proof: null, tried: null, foul: null, hint: null };

/** @param {Collection} collection @param {number} number @returns {Puzzle} */
function numbered(collection, number) {
  const { length, ...start } = pageOmokPuzzle({ collection, number });
  return { ...start, moves: [], label: { length: collection, number, moves: length } };
}

/** A link holds the stones alone, so its puzzle is looked up by them. @param {string} link */
function labelOf(link) {
  for (const { collection, count } of pageCollections())
    for (let number = 1; number <= count; number++) {
      const { board, rule, label } = numbered(collection, number);
      if (pageWriteLink({ board, rule }) === link) return label;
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

/** @type {import("../../state/store.js").Model<Puzzle, Notes>} */
export const PUZZLE = {
  name: "omok/puzzle",
  example: () => numbered("short", 1),
  write: ({ board, rule, moves, label }) => ({
    link: pageWriteLink({ board, rule }),
    extra: { played: moves, label },
  }),
  read({ link, extra }) {
    const stones = required(pageLinkedBoard(String(link)));
    const { played = [], label } = Object(extra);
    /** @type {Puzzle} */
    const puzzle = {
      ...stones,
      turn: pageStanding(stones).turn,
      moves: played,
      label: label ? readLabel(label) : labelOf(String(link)),
    };
    // This refuses moves that do not fit the board.
    pageStanding(puzzle);
    return puzzle;
  },
  choices: () => ({}),
  isWorthKeeping: (puzzle) =>
    !puzzle.label || (puzzle.moves.length > 0 && pageStanding(puzzle).winner === null),
  notes: () => NO_NOTES,
  effect({ state: { work } }) {
    if (work.label) markOpened(work.label, pageStanding(work).winner === work.turn);
  },
};

/** Any move is accepted that is proved to win. @param {PuzzleStore} store @param {Point} point */
export function play(store, point) {
  const { work } = store.state;
  const now = pageStanding(work);
  if (now.endedAfter !== null || stoneAt(now.board, point)) return;
  const tried = { ...work, moves: [...work.moves, point] };
  const { foul, winner } = pageStanding(tried);
  closeProof(store);
  if (foul) return store.note({ ...NO_NOTES, foul: foul.note });
  if (winner) return store.edit(tried);
  store.note({ ...NO_NOTES, tried: { moves: [point], verdict: "trying" } });
  searching(
    store,
    async (signal) => {
      const reply = await ask(signal, "pageDefend", tried, { timeLimitMs: DEFENCE_MS });
      if (reply.status === "lost")
        return store.edit({ ...tried, moves: [...tried.moves, reply.point ?? "pass"] });
      store.note({
        tried: { moves: reply.point ? [point, reply.point] : [point], verdict: reply.status },
      });
    },
    DEFENCE_MS,
  );
}

/** @param {PuzzleStore} store */
export function hint(store) {
  const { work } = store.state;
  store.note(NO_NOTES);
  searching(store, async (signal) => {
    const { status, line } = await searchWin(signal, work);
    store.note(
      line.length
        ? { hint: line[0] }
        : { proof: { start: work, kind: "full-vct", status, branches: [] } },
    );
  });
}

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
