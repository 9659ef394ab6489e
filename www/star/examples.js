// Stars to start from.

import { t } from "../locales/translate.js";
import { menu } from "../ui/fields.js";

/** @import { StarCells } from "../pkg/page_star.js" */

/** @param {number} points @param {Record<number, number | null>} given @returns {StarCells} */
export const starWith = (points, given = {}) => ({
  points,
  cells: Array.from({ length: 2 * points }, (_, cell) => given[cell] ?? null),
});

/** Step 2 goes without saying, as it does in Rust's results. @param {StarCells} star @param {number} step @returns {StarCells} */
export const withStep = ({ points, cells }, step) =>
  step === 2 ? { points, cells } : { points, step, cells };

/** @param {StarCells} star @param {number} cell @param {number | null} value @returns {StarCells} */
export const withValue = (star, cell, value) => ({ ...star, cells: star.cells.with(cell, value) });

export const EXAMPLES = {
  few: starWith(6, { 0: 7, 10: 3, 4: 10, 5: 2 }),
  blank: starWith(6),
  slowest: starWith(6, { 9: 1 }),
  twice: starWith(6, { 0: 5, 7: 5, 2: 9 }),
  unreachable: starWith(6, { 10: 1, 11: 2, 1: 4 }),
  nothing: starWith(6, { 0: 1, 2: 2, 4: 3, 6: 4 }),
  five: starWith(5),
  sharp: withStep(starWith(7, { 0: 1 }), 3),
  twelve: starWith(12, { 0: 1, 12: 24 }),
};

/** @param {(star: StarCells) => void} open @param {(star: StarCells) => boolean} fits */
export function exampleMenu(open, fits = () => true) {
  const names = /** @type {(keyof typeof EXAMPLES)[]} */ (Object.keys(EXAMPLES)).filter((name) =>
    fits(EXAMPLES[name]),
  );
  return menu(
    "examples",
    t("examples"),
    names.map((name) => [t(`star.example.${name}`), () => open(EXAMPLES[name])]),
  );
}
