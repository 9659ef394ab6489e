// Boards and points as the page holds them. The rules are Rust's.

import { t } from "../locales/translate.js";
import { pageStanding } from "../pkg/star_omok.js";

/** @import { Color, Game, Point, Stones } from "../pkg/star_omok.js" */

/** @param {Color} color @returns {Color} */
export const opponent = (color) => (color === 1 ? 2 : 1);

/** Who plays the move with this index. @param {number} index @param {Color} first */
export const colorOfMove = (index, first = 1) => (index % 2 ? opponent(first) : first);

/** @param {number} color */
export const colorName = (color) => t(color === 1 ? "black" : "white");

/** From 0 at the bottom left. @param {Point} point */
export const coordinates = (point) => ({
  col: point.charCodeAt(0) - 97,
  row: Number(point.slice(1)) - 1,
});

/** @param {number} col @param {number} row */
export const pointAt = (col, row) => `${String.fromCharCode(97 + col)}${row + 1}`;

/** @param {number} size @returns {Stones} */
export const emptyBoard = (size) => ({ size, black: [], white: [] });

/** @param {Stones} board @param {Point} point */
export const stoneAt = (board, point) =>
  board.black.includes(point) ? 1 : board.white.includes(point) ? 2 : 0;

/** @param {Stones} board @param {Point} point @param {Color | 0} stone @returns {Stones} */
export function withStone(board, point, stone) {
  const of = (/** @type {Point[]} */ points, /** @type {Color} */ color) =>
    points.filter((other) => other !== point).concat(stone === color ? [point] : []);
  return { size: board.size, black: of(board.black, 1), white: of(board.white, 2) };
}

/** @param {Stones} board @param {Point[]} moves @param {Color} first @returns {Stones} */
export function withMoves(board, moves, first = 1) {
  const of = (/** @type {Color} */ color) =>
    moves.filter((move, index) => move !== "pass" && colorOfMove(index, first) === color);
  return { size: board.size, black: [...board.black, ...of(1)], white: [...board.white, ...of(2)] };
}

/** @param {Game} game @param {number} moves */
export const boardAfter = (game, moves) =>
  withMoves(emptyBoard(game.size), game.moves.slice(0, moves));

/** @param {Stones} board @param {{ rule: import("../pkg/star_omok.js").Rule, color: Color }} options */
export const suspectsOn = (board, { rule, color }) =>
  pageStanding({ board, rule, turn: color }).suspects;
