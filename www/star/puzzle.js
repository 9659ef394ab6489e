// A star puzzle in progress, and the puzzle of the day.

import { generateStar, pageHint } from "../pkg/star_omok.js";
import { required } from "../state/work.js";

/** @import { StarCells } from "../pkg/star_omok.js" */
/** @typedef {{ clues: StarCells, filled: StarCells }} Puzzle */

/** @param {Parameters<typeof generateStar>[0]} options @returns {Puzzle} */
export function newPuzzle(options) {
  const clues = generateStar(options);
  return { clues, filled: clues };
}

/** The same for everyone on the same local date. It grows harder from Monday to Sunday. */
export function dailyPuzzle(date = new Date()) {
  const seed = date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
  const week = /** @type {const} */ ([
    [8, "hard"],
    [6, "easy"],
    [8, "easy"],
    [6, "medium"],
    [7, "medium"],
    [8, "medium"],
    [6, "hard"],
  ]);
  const [points, difficulty] = week[date.getDay()];
  return newPuzzle({ points, seed, difficulty });
}

/** @type {import("../state/work.js").Kind<Puzzle>} */
export const PUZZLE = {
  name: "star/puzzle",
  example: dailyPuzzle,
  pack: ({ clues, filled }) => ({ linked: { star: clues }, extra: { cells: filled.cells } }),
  unpack({ star }, { cells }) {
    const clues = required(star);
    const filled = { ...clues, cells: /** @type {StarCells["cells"]} */ (cells ?? clues.cells) };
    // This refuses a star that is no puzzle, and entries that do not fit it.
    pageHint(clues, filled);
    return { clues, filled };
  },
};
