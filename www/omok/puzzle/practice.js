// Puzzles from the visitor's own games, and the day on which each returns.

import { attempt } from "../../state/draft.js";
import { contentOf } from "../../state/record.js";
import { recordsOf, save } from "../../state/repository.js";

/**
 * @typedef {object} OwnPuzzle
 * @property {string} link Its code.
 * @property {number} stage How often in a row it was solved when due.
 * @property {number | null} due The midnight from which it is due, unless it is done with.
 */

const VIEW = "omok/progress/own";
/** The days that it stays away at each stage. */
const INTERVALS = [1, 7, 30];

/** The latest first. Two tabs or a restored file can leave several records of one puzzle. */
const saved = () =>
  recordsOf(VIEW).flatMap((record) => {
    const { link, stage, due } = attempt(() => contentOf(record)).value ?? {};
    const puzzle = {
      link: String(link),
      stage: Number(stage),
      due: typeof due === "number" ? due : null,
    };
    return link ? [{ record, puzzle }] : [];
  });

/** @param {string} link @returns {OwnPuzzle | undefined} */
export const ownPuzzle = (link) => saved().find(({ puzzle }) => puzzle.link === link)?.puzzle;

/** Those that are still to return, the soonest first. */
export function ownPuzzles() {
  const latest = new Map(
    saved()
      .reverse()
      .map(({ puzzle }) => [puzzle.link, puzzle]),
  );
  const returning = [...latest.values()].filter(({ due }) => due !== null);
  return returning.sort((a, b) => Number(a.due) - Number(b.due));
}

/** @param {OwnPuzzle | undefined} puzzle */
export const isDue = (puzzle) => (puzzle?.due ?? Infinity) <= Date.now();

export const duePuzzles = () => ownPuzzles().filter(isDue);

/** @param {string} link @param {number} stage */
function schedule(link, stage) {
  const now = new Date();
  const day = new Date(now.getFullYear(), now.getMonth(), now.getDate() + INTERVALS[stage]);
  const due = stage < INTERVALS.length ? day.getTime() : null;
  const superseded = saved().flatMap(({ record, puzzle }) =>
    puzzle.link === link ? [record] : [],
  );
  save({ view: VIEW, content: { link, stage, due } }, superseded);
}

/** One that is known already keeps its day. @param {string} link */
export const addOwnPuzzle = (link) => void (ownPuzzle(link) ?? schedule(link, 0));

/** @param {string} link */
export const retire = (link) => schedule(link, INTERVALS.length);

/** Only the first try on a day that it is due counts. @param {string} link @param {boolean} isSolved */
export function recordTry(link, isSolved) {
  const puzzle = ownPuzzle(link);
  if (puzzle && isDue(puzzle)) schedule(link, isSolved ? puzzle.stage + 1 : 0);
}
