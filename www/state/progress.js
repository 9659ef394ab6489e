// For a series of numbered puzzles, which are solved and which was last open.

import { attempt } from "./draft.js";
import { contentOf } from "./record.js";
import { recordsOf, save } from "./repository.js";

/** Two tabs or a restored file can leave several records, which all count. @param {string} series */
const saved = (series) =>
  recordsOf(series).flatMap((record) => {
    const { last, solved } = attempt(() => contentOf(record)).value ?? {};
    return Array.isArray(solved)
      ? [{ record, last: Number(last), solved: solved.map(Number) }]
      : [];
  });

/** @param {string} series */
export function readProgress(series) {
  const all = saved(series);
  const solved = [...new Set(all.flatMap(({ solved }) => solved))];
  return { last: Math.trunc(all[0]?.last) || 1, solved };
}

/** @param {string} series @param {number} last @param {boolean} isSolved */
export function writeProgress(series, last, isSolved) {
  const before = readProgress(series);
  const solved = [...new Set([...before.solved, ...(isSolved ? [last] : [])])];
  if (before.last === last && before.solved.length === solved.length) return;
  const superseded = saved(series).map(({ record }) => record);
  save({ view: series, content: { last, solved } }, superseded);
}
