// The star that the visitor is solving, and the examples to start from.

import { t } from "../locales/translate.js";
import { required } from "../state/work.js";
import { actionMenu } from "../ui/fields.js";
import { keptDraft } from "../ui/text-box.js";

/** @import { StarCells } from "../pkg/star_omok.js" */
/** `draft` is the text as it was typed. @typedef {{ star: StarCells, draft: string | null }} Clues */

/** @param {number} points @param {Record<number, number>} given @returns {StarCells} */
export const starWith = (points, given = {}) => ({
  points,
  cells: Array.from({ length: 2 * points }, (_, cell) => given[cell] ?? null),
});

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
  twelve: starWith(12, { 0: 1, 12: 24 }),
};

/** @type {import("../state/work.js").Kind<Clues>} */
export const CLUES = {
  name: "star/solve",
  example: () => ({ star: EXAMPLES.few, draft: null }),
  pack: ({ star, draft }) => ({ linked: { star }, extra: { draft: keptDraft(draft) } }),
  unpack: ({ star }, { draft }) => ({ star: required(star), draft: keptDraft(draft) }),
};

/** @param {(star: StarCells) => void} open @param {(star: StarCells) => boolean} fits */
export function exampleMenu(open, fits = () => true) {
  const names = /** @type {(keyof typeof EXAMPLES)[]} */ (Object.keys(EXAMPLES)).filter((name) =>
    fits(EXAMPLES[name]),
  );
  return actionMenu(
    t("examples"),
    names,
    (name) => t(`star.example.${name}`),
    (name) => open(EXAMPLES[name]),
  );
}
