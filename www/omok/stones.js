// Boards and points as the page holds them. The rules are Rust's.

import { t } from "../locales/translate.js";

/** @import { Color, Point, Stones } from "../pkg/page_core.js" */

/** @param {number | null} color */
export const colorName = (color) => t(color === 1 ? "black" : "white");

/** @param {import("../pkg/page_core.js").Move} move */
export const moveName = (move) => (move === "pass" ? t("play.pass") : move);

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
