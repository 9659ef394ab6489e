// A star puzzle in progress, the puzzle of the day, and what can be done to them.

import { t } from "../../locales/translate.js";
import {
  generateStar,
  pageHint,
  pagePuzzleFacts,
  pageReadLink,
  pageWriteLink,
} from "../../pkg/page_star.js";
import { required } from "../../state/desk.js";
import { notify } from "../../state/notices.js";
import { setting } from "../../state/storage.js";
import { range } from "../../ui/dom.js";
import { withValue } from "../examples.js";

/** @import { Difficulty, Remark, StarCells } from "../../pkg/page_star.js" */
/** @typedef {{ clues: StarCells, filled: StarCells }} Puzzle */
/**
 * @typedef {object} Notes
 * @property {Difficulty} grade
 * @property {boolean} isDaily
 * @property {{ remarks: Remark[], told: number } | null} hint
 * @property {number[] | null} mistakes Once the visitor has asked.
 */
/** @typedef {import("../../state/desk.js").Desk<Puzzle, Notes>} PuzzleDesk */

export const points = setting("puzzle-points", range(6, 10), 6);
export const difficulty = setting(
  "puzzle-difficulty",
  /** @type {Difficulty[]} */ (["easy", "medium", "hard"]),
  "medium",
);

/** From Sunday on. It grows harder from Monday to Sunday. */
const WEEK = /** @type {const} */ ([
  [8, "hard"],
  [6, "easy"],
  [8, "easy"],
  [6, "medium"],
  [7, "medium"],
  [8, "medium"],
  [6, "hard"],
]);

/** The same for everyone on the same local date. */
function dailyClues(date = new Date()) {
  const seed = date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
  const [points, difficulty] = WEEK[date.getDay()];
  return generateStar({ points, seed, difficulty });
}

export const randomClues = () =>
  generateStar({
    points: points.get(),
    difficulty: difficulty.get(),
    seed: Math.floor(Math.random() * 2 ** 32),
  });

/** @param {StarCells} clues @returns {Puzzle} */
const unstarted = (clues) => ({ clues, filled: clues });
/** @param {StarCells} a @param {StarCells} b */
const isSame = (a, b) => String(a.cells) === String(b.cells);

/** @type {import("../../state/desk.js").Kind<Puzzle, Notes>} */
export const PUZZLE = {
  name: "star/puzzle",
  example: () => unstarted(dailyClues()),
  write: ({ clues, filled }) => ({
    link: pageWriteLink({ star: clues }),
    extra: { cells: filled.cells },
  }),
  read({ link, extra }) {
    const clues = required(pageReadLink(String(link)).star);
    const filled = { ...clues, cells: Object(extra).cells ?? clues.cells };
    // This refuses a star that is no puzzle, and entries that do not fit it.
    pageHint(clues, filled);
    return { clues, filled };
  },
  choices: () => ({}),
  isWorthKeeping: ({ clues, filled }) => !isSame(clues, filled),
  notes: ({ clues }) => ({
    grade: pagePuzzleFacts(clues).difficulty ?? "hard",
    isDaily: isSame(clues, dailyClues()),
    hint: null,
    mistakes: null,
  }),
};

/** @param {PuzzleDesk} desk @param {number} cell @param {number | null} value @param {string} [group] */
export function put(desk, cell, value, group) {
  const { clues, filled } = desk.state.work;
  if (clues.cells[cell] !== null) return notify(() => t("puzzle.fixed"));
  desk.edit({ clues, filled: withValue(filled, cell, value) }, group);
}

/** Each press tells one more step, and the press after the last fills the cell in. @param {PuzzleDesk} desk */
export function hint(desk) {
  const { clues, filled } = desk.state.work;
  const { remarks, told } = desk.state.notes.hint ?? { ...pageHint(clues, filled), told: 0 };
  const last = remarks.at(-1);
  if (told < remarks.length) desk.note({ hint: { remarks, told: told + 1 }, mistakes: null });
  else if (last) put(desk, last.cells[0], last.value);
}

/** @param {PuzzleDesk} desk */
export function check(desk) {
  const { clues, filled } = desk.state.work;
  desk.note({ hint: null, mistakes: pageHint(clues, filled).mistakes });
}

/** @param {PuzzleDesk} desk */
export const restart = (desk) => desk.replace(unstarted(desk.state.work.clues));

/** @param {PuzzleDesk} desk */
export const openNew = (desk) => desk.replace(unstarted(randomClues()));

/** It goes on from where it was left. @param {PuzzleDesk} desk */
export function openDaily(desk) {
  const clues = dailyClues();
  if (isSame(clues, desk.state.work.clues)) return;
  const begun = desk.shelf.find(({ record }) => record.link === pageWriteLink({ star: clues }));
  if (begun) desk.bringBack(begun);
  else desk.replace(unstarted(clues));
}
