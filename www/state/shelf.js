// A view's earlier work: all its records but the one on show. Deleting one can be undone for as
// long as the page is open.

import { attempt } from "./draft.js";
import { contentOf } from "./record.js";
import { redraw } from "./redraw.js";
import { bytesOf, putBack, recordsOf, remove } from "./repository.js";

/** @import { WorkRecord } from "./record.js" */
/** @typedef {{ model: { name: string }, origin: string | null, record: WorkRecord | null }} Shown */

/** Each with its library's bytes. @type {Map<WorkRecord, Uint8Array | undefined>} */
const deleted = new Map();

/** The latest first. The visitor's own present work is no earlier work, even beside a link. @param {Shown} store */
export function shelfOf({ model, origin, record: shown }) {
  const records = recordsOf(model.name);
  const own = origin && records.find((record) => !record.origin);
  return records.filter((record) => record.key !== shown?.key && record !== own);
}

/** The latest earlier work that has this code. @param {Shown} store @param {string} link */
export const shelvedWith = (store, link) =>
  shelfOf(store).find((record) => attempt(() => contentOf(record).link).value === link);

/** @param {Shown} store */
export const deletedFrom = ({ model }) =>
  [...deleted.keys()].filter(({ view }) => view === model.name);

/** @param {WorkRecord} record */
export async function discard(record) {
  deleted.set(record, record.library ? await bytesOf(record.library) : undefined);
  remove(record);
}

/** @param {WorkRecord} record */
export function undoDiscard(record) {
  if (deleted.has(record)) putBack(record, deleted.get(record));
  deleted.delete(record);
  redraw();
}
