// A star puzzle in progress, the puzzle of the day, and what can be done to them.

import { t } from "../../locales/translate.js";
import {
  generateStar,
  pagePuzzleFacts,
  pageLinkedStar,
  pageStarSteps,
  pageStarLink,
} from "../../pkg/page_star.js";
import { required } from "../../state/desk.js";
import { notify } from "../../state/notices.js";
import { setting } from "../../state/storage.js";
import { range } from "../../ui/dom.js";
import { ask } from "../../worker/client.js";
import { withValue } from "../examples.js";
import { dailyClues, isDailyNew, meetDaily } from "./daily.js";

/** @import { Difficulty, StarCells } from "../../pkg/page_star.js" */
/** @typedef {{ clues: StarCells, filled: StarCells }} Puzzle */
/**
 * @typedef {object} Notes
 * @property {Difficulty} grade
 * @property {boolean} isDaily
 * @property {boolean} offersDaily
 * @property {import("./hint.js").Hint | null} hint
 * @property {number[] | null} mistakes Once the visitor has asked.
 */
/** @typedef {import("../../state/desk.js").Desk<Puzzle, Notes>} PuzzleDesk */

export const points = setting("puzzle-points", range(6, 10), 6);
export const difficulty = setting(
  "puzzle-difficulty",
  /** @type {Difficulty[]} */ (["easy", "medium", "hard"]),
  "medium",
);

export const step = setting("puzzle-step", [2, 3, 4], 2);

/** The chosen step, or the usual one where the points do not allow it. */
export const fittingStep = () =>
  pageStarSteps(points.get()).includes(step.get()) ? step.get() : 2;

export const randomClues = () =>
  generateStar({
    points: points.get(),
    step: fittingStep(),
    difficulty: difficulty.get(),
    seed: Math.floor(Math.random() * 2 ** 32),
  });

/** @param {StarCells} clues @returns {Puzzle} */
const unstarted = (clues) => ({ clues, filled: clues });
/** @param {StarCells} a @param {StarCells} b */
const isSame = (a, b) => a.step === b.step && String(a.cells) === String(b.cells);

/** @type {import("../../state/desk.js").Kind<Puzzle, Notes>} */
export const PUZZLE = {
  name: "star/puzzle",
  example: () => unstarted(dailyClues()),
  write: ({ clues, filled }) => ({
    link: pageStarLink(clues),
    extra: { cells: filled.cells },
  }),
  read({ link, extra }) {
    const clues = required(pageLinkedStar(String(link)));
    const filled = { ...clues, cells: Object(extra).cells ?? clues.cells };
    // This refuses a star that is no puzzle, and entries that do not fit it.
    pagePuzzleFacts(clues, filled);
    return { clues, filled };
  },
  choices: () => ({}),
  isWorthKeeping: ({ clues, filled }) => !isSame(clues, filled),
  notes: ({ clues }, earlier) => ({
    grade: pagePuzzleFacts(clues, clues).difficulty ?? "hard",
    isDaily: isSame(clues, dailyClues()),
    offersDaily: earlier?.offersDaily ?? false,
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

/** @param {PuzzleDesk} desk */
export function startHint(desk) {
  const { clues, filled } = desk.state.work;
  desk.task.run(
    () => t("puzzle.thinking"),
    async (signal) => {
      const remarks = await ask(signal, "pageHint", clues, filled);
      desk.note({ hint: { remarks, at: 0, detail: null }, mistakes: null });
    },
  );
}

/** @param {PuzzleDesk} desk @param {number} at @param {number | null} detail */
export function showRemark(desk, at, detail = null) {
  const { hint } = desk.state.notes;
  if (hint) desk.note({ hint: { ...hint, at, detail } });
}

/** Does what the hint comes to. @param {PuzzleDesk} desk */
export function applyHint(desk) {
  const last = desk.state.notes.hint?.remarks.at(-1);
  if (last) put(desk, last.cells[0], last.value);
}

/** @param {PuzzleDesk} desk */
export function check(desk) {
  const { clues, filled } = desk.state.work;
  desk.note({ hint: null, mistakes: pagePuzzleFacts(clues, filled).mistakes });
}

/** @param {PuzzleDesk} desk */
export const restart = (desk) => desk.replace(unstarted(desk.state.work.clues));

/** @param {PuzzleDesk} desk */
export const openNew = (desk) => desk.replace(unstarted(randomClues()));

/** It goes on from where it was left. @param {PuzzleDesk} desk */
export function openDaily(desk) {
  const clues = dailyClues();
  stopOffering(desk);
  if (isSame(clues, desk.state.work.clues)) return;
  const begun = desk.shelf.find(({ record }) => record.link === pageStarLink(clues));
  if (begun) desk.bringBack(begun);
  else desk.replace(unstarted(clues));
}

/** @param {PuzzleDesk} desk */
export function stopOffering(desk) {
  meetDaily();
  desk.note({ offersDaily: false });
}

/** On a new day, its puzzle takes the place of a solved one, and is offered beside an open one. @param {PuzzleDesk} desk */
export function greetTheDay(desk) {
  const { clues, filled } = desk.state.work;
  const isDaily = isSame(clues, dailyClues());
  desk.note({ isDaily });
  if (desk.origin || !isDailyNew()) return;
  if (isDaily) return stopOffering(desk);
  if (!isSame(filled, pagePuzzleFacts(clues, clues).answer))
    return desk.note({ offersDaily: true });
  openDaily(desk);
  notify(() => t("puzzle.newDay"));
}
