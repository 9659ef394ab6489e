// A view's earlier work: what something else replaced, and what was done with someone's link.
// Each piece is a record of its own, so two tabs never write over each other's.

import { forget, load, namesIn, save } from "./storage.js";

/** @import { Saved } from "./storage.js" */
/** @typedef {{ name: string, at: number, record: Saved }} Kept */

const MAX_KEPT = 100;

/** The record for changes to a link. @param {string} view @param {string} code */
export const visitName = (view, code) => `${view}/kept/${code}`;

/** Storage of version 1 held the changes to one link only, under a name of its own. @param {string} view */
export function adoptOldVisit(view) {
  const record = load(`${view}/visit`, (saved) => saved);
  if (record && save(visitName(view, String(record.origin)), record)) forget(`${view}/visit`);
}

/** The newest first. @param {string} view @returns {Kept[]} */
export const shelfOf = (view) =>
  namesIn(`${view}/kept`)
    .flatMap((name) => load(name, (record) => ({ name, at: Number(record.at ?? 0), record })) ?? [])
    .sort((a, b) => b.at - a.at);

/** @param {Saved} record */
const contentOf = (record) =>
  JSON.stringify(
    Object.entries(record).filter(([key]) => !["version", "at", "origin"].includes(key)),
  );

/** @param {string} view @param {Saved} record */
export function shelve(view, record) {
  const earlier = shelfOf(view);
  const at = Math.max(Date.now(), (earlier[0]?.at ?? 0) + 1);
  if (!save(`${view}/kept/${at}`, { ...record, origin: null, at })) return;
  const isCopy = (/** @type {Kept} */ kept) =>
    !kept.record.origin && contentOf(kept.record) === contentOf(record);
  const dropped = [
    ...earlier.filter(isCopy),
    ...earlier.filter((kept) => !isCopy(kept)).slice(MAX_KEPT - 1),
  ];
  dropped.forEach(({ name }) => forget(name));
}
