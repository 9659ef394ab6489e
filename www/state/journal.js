// A write-ahead log in localStorage. A page can be closed before IndexedDB answers, so a record is
// first put here, at once. Where IndexedDB is refused, it stays here.

import { attempt } from "./draft.js";
import { isRecord } from "./record.js";
import { releasedRecords } from "./released.js";

/** @typedef {{ record: import("./record.js").WorkRecord, supersedes: string[] }} Entry */

const PREFIX = "star-omok/journal/";
/** Where in localStorage each record stands. @type {Map<string, string>} */
const places = new Map();

/** What this page or an earlier one did not get into IndexedDB. @returns {Entry[]} */
export function readJournal() {
  const items = attempt(() => Object.entries(localStorage)).value ?? [];
  /** @type {[string, Entry][]} */
  const entries = releasedRecords(items).map(([place, record]) => [
    place,
    { record, supersedes: [] },
  ]);
  for (const [place, text] of items.filter(([place]) => place.startsWith(PREFIX))) {
    const { version, record, supersedes } = Object(attempt(() => JSON.parse(text)).value);
    if (version === 1 && isRecord(record) && Array.isArray(supersedes))
      entries.push([place, { record, supersedes }]);
  }
  for (const [place, { record }] of entries) places.set(record.key, place);
  return entries.map(([, entry]) => entry);
}

/** Tells whether it is there now, and reads back. @param {Entry} entry */
export function append({ record, supersedes }) {
  const [place, text] = [PREFIX + record.key, JSON.stringify({ version: 1, record, supersedes })];
  attempt(() => localStorage.setItem(place, text));
  if (attempt(() => localStorage.getItem(place)).value !== text) return false;
  places.set(record.key, place);
  return true;
}

/** @param {string} key */
export const isJournaled = (key) => places.has(key);

/** @param {string[]} keys */
export function strike(keys) {
  for (const key of keys) {
    attempt(() => localStorage.removeItem(places.get(key) ?? PREFIX + key));
    places.delete(key);
  }
}
