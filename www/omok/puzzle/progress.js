// For each collection, which puzzles are solved and which was last open.

import { pageCollections } from "../../pkg/page_core.js";
import { readProgress, writeProgress } from "../../state/progress.js";

/** @import { Collection } from "../../pkg/page_core.js" */

/** @param {Collection} collection */
export const countOf = (collection) =>
  pageCollections().find((listed) => listed.collection === collection)?.count ?? 0;

/** @param {Collection} collection */
export function progressOf(collection) {
  const { last, solved } = readProgress(`omok/progress/${collection}`);
  return { last: Math.min(Math.max(last, 1), countOf(collection)), solved };
}

/** @param {import("./state.js").Label} label @param {boolean} isSolved */
export const markOpened = ({ length: collection, number }, isSolved) =>
  writeProgress(`omok/progress/${collection}`, number, isSolved);
