// A star puzzle in progress, the puzzle of the day, and what can be done to them.

import { addressOf } from "../../app/address.js";
import { t } from "../../locales/translate.js";
import {
  generateStar,
  pagePuzzleFacts,
  pageLinkedStar,
  pageStarSteps,
  pageStarLink,
} from "../../pkg/page_star.js";
import { required } from "../../state/record.js";
import { notify } from "../../state/notices.js";
import { setting } from "../../state/settings.js";
import { shelvedWith } from "../../state/shelf.js";
import { openStore } from "../../state/stores.js";
import { range } from "../../ui/dom.js";
import { ask } from "../../worker/client.js";
import { withValue } from "../examples.js";
import { dailyClues, dateOf, isDailyNew, markSolved, meetDaily, today } from "./daily.js";

/** @import { Difficulty, StarCells } from "../../pkg/page_star.js" */
/** @import { Day } from "./daily.js" */
/** `day` is given for a daily puzzle, and `pencil` has the marks in each cell. @typedef {{ clues: StarCells, filled: StarCells, day: Day | null, pencil: number[][] }} Puzzle */
/**
 * @typedef {object} Notes
 * @property {Difficulty} grade
 * @property {boolean} offersDaily
 * @property {import("./hint.js").Hint | null} hint
 * @property {number[] | null} mistakes Once the visitor has asked.
 */
/** @typedef {import("../../state/store.js").Store<Puzzle, Notes>} PuzzleStore */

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

/** @param {StarCells} clues @param {Day | null} day @returns {Puzzle} */
const unstarted = (clues, day = null) => ({
  clues,
  filled: clues,
  day,
  pencil: clues.cells.map(() => []),
});
/** @param {StarCells} a @param {StarCells} b */
const isSame = (a, b) => a.step === b.step && String(a.cells) === String(b.cells);

/** @param {Puzzle} puzzle */
const isSolved = ({ clues, filled }) =>
  !filled.cells.includes(null) && isSame(filled, pagePuzzleFacts(clues, clues).answer);

/** @type {import("../../state/store.js").Model<Puzzle, Notes>} */
export const PUZZLE = {
  name: "star/puzzle",
  example: () => unstarted(dailyClues(today()), today()),
  write: ({ clues, filled, day, pencil }) => ({
    link: pageStarLink(clues),
    extra: { cells: filled.cells, day, pencil },
  }),
  read({ link, extra }) {
    const clues = required(pageLinkedStar(String(link)));
    const filled = { ...clues, cells: Object(extra).cells ?? clues.cells };
    // This refuses a star that is no puzzle, and entries that do not fit it.
    pagePuzzleFacts(clues, filled);
    const { day, pencil: saved } = Object(extra);
    const values = range(1, clues.cells.length);
    const pencil = values.map((_, cell) =>
      values.filter((value) => saved?.[cell]?.includes(value)),
    );
    // A link names no day, and may be today's.
    if (day && !Number.isNaN(dateOf(day).getTime()))
      return { clues, filled, pencil, day: Number(day) };
    return { clues, filled, pencil, day: isSame(clues, dailyClues(today())) ? today() : null };
  },
  choices: () => ({}),
  isWorthKeeping: ({ clues, filled, pencil }) => !isSame(clues, filled) || pencil.flat().length > 0,
  notes: ({ clues }, earlier) => ({
    grade: pagePuzzleFacts(clues, clues).difficulty ?? "hard",
    offersDaily: earlier?.offersDaily ?? false,
    hint: null,
    mistakes: null,
  }),
  effect({ state: { work } }) {
    if (work.day && isSolved(work)) markSolved(work.day);
  },
};

/** @param {PuzzleStore} store @param {number} cell @param {number | null} value @param {string} [group] */
export function put(store, cell, value, group) {
  const { work } = store.state;
  if (work.clues.cells[cell] !== null) return notify(() => t("puzzle.fixed"));
  store.edit({ ...work, filled: withValue(work.filled, cell, value) }, group);
}

/** Adds or rubs out each of these marks; with `null`, rubs out all. @param {PuzzleStore} store @param {number} cell @param {number[] | null} values */
export function toggleMarks(store, cell, values) {
  const { work } = store.state;
  if (work.clues.cells[cell] !== null) return notify(() => t("puzzle.fixed"));
  const marks = range(1, work.pencil.length).filter(
    (value) => values && values.includes(value) !== work.pencil[cell].includes(value),
  );
  const filled = withValue(work.filled, cell, null);
  store.edit({ ...work, filled, pencil: work.pencil.with(cell, marks) });
}

/** @param {PuzzleStore} store */
export function startHint(store) {
  const { clues, filled } = store.state.work;
  store.task.run(
    () => t("puzzle.thinking"),
    async (signal) => {
      const remarks = await ask(signal, "pageHint", clues, filled);
      store.note({ hint: { remarks, at: 0, detail: null }, mistakes: null });
    },
  );
}

/** @param {PuzzleStore} store @param {number} at @param {number | null} detail */
export function showRemark(store, at, detail = null) {
  const { hint } = store.state.notes;
  if (hint) store.note({ hint: { ...hint, at, detail } });
}

/** Does what the hint comes to. @param {PuzzleStore} store */
export function applyHint(store) {
  const last = store.state.notes.hint?.remarks.at(-1);
  if (last) put(store, last.cells[0], last.value);
}

/** @param {PuzzleStore} store */
export function check(store) {
  const { clues, filled } = store.state.work;
  store.note({ hint: null, mistakes: pagePuzzleFacts(clues, filled).mistakes });
}

/** @param {PuzzleStore} store */
export const restart = (store) =>
  store.replace(unstarted(store.state.work.clues, store.state.work.day));

/** @param {PuzzleStore} store */
export const openNew = (store) => store.replace(unstarted(randomClues()));

/** A daily puzzle is always the visitor's own work, and goes on from where it was left. @param {Day} day */
export function openDaily(day = today()) {
  const [store, clues] = [openStore(PUZZLE), dailyClues(day)];
  if (day === today()) stopOffering(store);
  location.hash = addressOf(PUZZLE.name);
  if (isSame(clues, store.state.work.clues)) return;
  const begun = shelvedWith(store, pageStarLink(clues));
  if (begun) store.bringBack(begun);
  else store.replace(unstarted(clues, day));
  // The first releases stored no day.
  if (store.state.work.day !== day) store.amend({ ...store.state.work, day });
}

/** @param {PuzzleStore} store */
export function stopOffering(store) {
  meetDaily();
  store.note({ offersDaily: false });
}

/** On a new day, its puzzle takes the place of a solved one, and is offered beside an open one. @param {PuzzleStore} store */
export function greetTheDay(store) {
  const { work } = store.state;
  if (store.origin || !isDailyNew()) return;
  if (work.day === today()) return stopOffering(store);
  if (!isSolved(work)) return store.note({ offersDaily: true });
  openDaily();
  notify(() => t("puzzle.newDay"));
}
