// A "black to win" puzzle in progress.

import { pageOmokPuzzle, pageReadBoard } from "../pkg/star_omok.js";
import { oneOf } from "../state/storage.js";
import { required } from "../state/work.js";
import { withMoves } from "./stones.js";

/** @import { Point, Rule, Stones } from "../pkg/star_omok.js" */

export const LENGTHS = /** @type {const} */ (["short", "medium", "long"]);

/**
 * @typedef {object} Puzzle
 * @property {Stones} board
 * @property {Rule} rule
 * @property {Point[]} played
 * @property {{ length: (typeof LENGTHS)[number], number: number, moves: number } | null} label A link has none.
 */

/** @param {ReturnType<typeof pageOmokPuzzle>} made @param {(typeof LENGTHS)[number]} length @param {number} number @returns {Puzzle} */
export const puzzleFrom = ({ board, rule, length: moves }, length, number) => ({
  board,
  rule,
  played: [],
  label: { length, number, moves },
});

/** @param {unknown} value */
function count(value) {
  if (!Number.isSafeInteger(value) || Number(value) < 1) throw new Error("not a count");
  return Number(value);
}

/** @type {import("../state/work.js").Kind<Puzzle>} */
export const PUZZLE = {
  name: "omok/puzzle",
  example: () => puzzleFrom(pageOmokPuzzle({ collection: "short", number: 1 }), "short", 1),
  pack: ({ board, rule, ...extra }) => ({ linked: { board, rule }, extra }),
  unpack(linked, extra) {
    const [board, played] = [required(linked.board), /** @type {Point[]} */ (extra.played ?? [])];
    // This refuses moves that do not fit the board.
    pageReadBoard(withMoves(board, played));
    const { length, number, moves } = Object(extra.label);
    const label = extra.label
      ? { length: oneOf(LENGTHS, length), number: count(number), moves: count(moves) }
      : null;
    return { board, rule: required(linked.rule), played, label };
  },
};
