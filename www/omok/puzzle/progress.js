// For each collection, which puzzles are solved and which was last open.

import { pageCollections } from "../../pkg/page_core.js";
import { load, save } from "../../state/storage.js";

/** @import { Collection } from "../../pkg/page_core.js" */
/** @import { Label } from "./state.js" */
/** @typedef {{ last: number, solved: number[] }} Progress */

/** Where storage is blocked, it lasts as long as the page. @type {Map<Collection, Progress>} */
const unsaved = new Map();

/** @param {Collection} collection */
export const countOf = (collection) =>
  pageCollections().find((shelf) => shelf.collection === collection)?.count ?? 0;

/** @param {Collection} collection @returns {Progress} */
export const progressOf = (collection) =>
  load(`omok/progress/${collection}`, ({ last, solved }) => ({
    last: Math.min(Math.max(Math.trunc(Number(last)) || 1, 1), countOf(collection)),
    solved: /** @type {number[]} */ (solved).map(Number),
  })) ??
  unsaved.get(collection) ?? { last: 1, solved: [] };

/** @param {Collection} collection @param {Progress} progress */
function keep(collection, progress) {
  if (!save(`omok/progress/${collection}`, progress)) unsaved.set(collection, progress);
}

/** @param {Label} label */
export const markOpened = ({ length, number }) =>
  keep(length, { ...progressOf(length), last: number });

/** @param {Label} label */
export function markSolved({ length, number }) {
  const { last, solved } = progressOf(length);
  keep(length, { last, solved: [...new Set([...solved, number])] });
}
