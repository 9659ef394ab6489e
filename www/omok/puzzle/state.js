// An omok puzzle in progress, and what can be done to it.

import {
  pageCollections,
  pageOmokPuzzle,
  pageReadLink,
  pageStanding,
  pageWriteLink,
} from "../../pkg/page_core.js";
import { required } from "../../state/desk.js";
import { oneOf } from "../../state/storage.js";
import { ask } from "../../worker/client.js";
import { closeProof, searchWin, searching } from "../proof.js";
import { stoneAt } from "../stones.js";
import { markOpened, markSolved, progressOf } from "./progress.js";

/** @import { Collection, Move, Note, Point } from "../../pkg/page_core.js" */
/** `length` names the collection. @typedef {{ length: Collection, number: number, moves: number }} Label */
/** A link's puzzle has no label. @typedef {import("../proof.js").Start & { moves: Move[], label: Label | null }} Puzzle */
/**
 * @typedef {object} Notes
 * @property {import("../proof.js").Proof | null} proof
 * @property {{ moves: Point[], verdict: "trying" | "holds" | "unknown" } | null} tried A move that is not accepted, and the reply.
 * @property {Note | null} foul
 * @property {Point | null} hint
 */
/** @typedef {import("../../state/desk.js").Desk<Puzzle, Notes>} PuzzleDesk */

const DEFENCE_MS = 4000;
/** @type {Notes} */
const NO_NOTES = { proof: null, tried: null, foul: null, hint: null };

/** @param {Collection} collection @param {number} number @returns {Puzzle} */
function numbered(collection, number) {
  const { length, ...start } = pageOmokPuzzle({ collection, number });
  return { ...start, moves: [], label: { length: collection, number, moves: length } };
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

/** @type {import("../../state/desk.js").Kind<Puzzle, Notes>} */
export const PUZZLE = {
  name: "omok/puzzle",
  example: () => numbered("short", 1),
  write: ({ board, rule, moves, label }) => ({
    link: pageWriteLink({ board, rule }),
    extra: { played: moves, label },
  }),
  read({ link, extra }) {
    const [{ board, rule }, { played = [], label }] = [pageReadLink(String(link)), Object(extra)];
    const stones = { board: required(board), rule: required(rule) };
    /** @type {Puzzle} */
    const puzzle = {
      ...stones,
      turn: pageStanding(stones).turn,
      moves: played,
      label: label ? readLabel(label) : null,
    };
    // This refuses moves that do not fit the board.
    pageStanding(puzzle);
    return puzzle;
  },
  choices: () => ({}),
  isWorthKeeping: (puzzle) =>
    !puzzle.label || (puzzle.moves.length > 0 && pageStanding(puzzle).winner === null),
  notes: () => NO_NOTES,
  follow({ state: { work } }) {
    if (!work.label) return;
    markOpened(work.label);
    if (pageStanding(work).winner === work.turn) markSolved(work.label);
  },
};

/** Any move is accepted that is proved to win. @param {PuzzleDesk} desk @param {Point} point */
export function play(desk, point) {
  const { work } = desk.state;
  const now = pageStanding(work);
  if (now.endedAfter !== null || stoneAt(now.board, point)) return;
  const tried = { ...work, moves: [...work.moves, point] };
  const { foul, winner } = pageStanding(tried);
  closeProof(desk);
  if (foul) return desk.note({ ...NO_NOTES, foul: foul.note });
  if (winner) return desk.edit(tried);
  desk.note({ ...NO_NOTES, tried: { moves: [point], verdict: "trying" } });
  searching(
    desk,
    async (signal) => {
      const reply = await ask(signal, "pageDefend", tried, { timeLimitMs: DEFENCE_MS });
      if (reply.status === "lost")
        return desk.edit({ ...tried, moves: [...tried.moves, reply.point ?? "pass"] });
      desk.note({
        tried: { moves: reply.point ? [point, reply.point] : [point], verdict: reply.status },
      });
    },
    DEFENCE_MS,
  );
}

/** @param {PuzzleDesk} desk */
export function hint(desk) {
  const { work } = desk.state;
  desk.note(NO_NOTES);
  searching(desk, async (signal) => {
    const { status, line } = await searchWin(signal, work);
    desk.note(
      line.length
        ? { hint: line[0] }
        : { proof: { start: work, kind: "full-vct", status, branches: [] } },
    );
  });
}

/** @param {PuzzleDesk} desk */
export const restart = (desk) => desk.replace({ ...desk.state.work, moves: [] });

/** It goes on from where it was left. @param {PuzzleDesk} desk @param {Collection} collection */
export function openNumber(desk, collection, number = progressOf(collection).last) {
  const puzzle = numbered(collection, number);
  const { link } = PUZZLE.write(puzzle, {});
  if (link === desk.record().link) return;
  const begun = desk.shelf.find(({ record }) => record.link === link && !record.origin);
  if (begun) desk.bringBack(begun);
  else desk.replace(puzzle);
}
