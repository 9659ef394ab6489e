// For each collection, which puzzles are solved and which was last open.

import { pageCollections } from "../../pkg/page_core.js";
import { attempt } from "../../state/draft.js";
import { contentOf } from "../../state/record.js";
import { recordsOf, save } from "../../state/repository.js";

/** @import { Collection } from "../../pkg/page_core.js" */
/** @import { Label } from "./state.js" */
/** @typedef {{ last: number, solved: number[] }} Progress */

/** @param {Collection} collection */
export const countOf = (collection) =>
  pageCollections().find((listed) => listed.collection === collection)?.count ?? 0;

/** Two tabs or a restored file can leave several. @param {Collection} collection */
const savedProgress = (collection) =>
  recordsOf(`omok/progress/${collection}`).flatMap((record) => {
    const { last, solved } = attempt(() => contentOf(record)).value ?? {};
    return Array.isArray(solved)
      ? [{ record, last: Number(last), solved: solved.map(Number) }]
      : [];
  });

/** @param {Collection} collection @returns {Progress} */
export function progressOf(collection) {
  const saved = savedProgress(collection);
  return {
    last: Math.min(Math.max(Math.trunc(saved[0]?.last) || 1, 1), countOf(collection)),
    solved: [...new Set(saved.flatMap(({ solved }) => solved))],
  };
}

/** @param {Label} label @param {boolean} isSolved */
export function markOpened({ length: collection, number }, isSolved) {
  const before = progressOf(collection);
  const solved = [...new Set([...before.solved, ...(isSolved ? [number] : [])])];
  if (before.last === number && before.solved.length === solved.length) return;
  save(
    { view: `omok/progress/${collection}`, content: { last: number, solved } },
    savedProgress(collection).map(({ record }) => record),
  );
}
