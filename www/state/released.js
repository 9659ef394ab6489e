// The first two releases kept work in localStorage, under its view's name. It is read as part of
// the journal, and so moves to IndexedDB by the same safe steps.

import { attempt } from "./draft.js";

/** @import { WorkRecord } from "./record.js" */

const NAME = /^star-omok\/((?:star|omok)\/.+?)(\/kept\/[^/]+|\/visit)?(\/unreadable)?$/;
/** It is looked for in the text, so that a damaged record keeps its library too. */
const LIBRARY = /"library":\{"id":"([\w-]+)"/;

/** @param {[string, string][]} items All of localStorage. @returns {[place: string, WorkRecord][]} */
export function releasedRecords(items) {
  const found = items.flatMap(([place, text]) => {
    const [, view, shelved, unreadable] = NAME.exec(place) ?? [];
    if (!view) return [];
    const parsed = attempt(() => JSON.parse(text)).value;
    const { origin, at, ...fields } = Object(parsed);
    /** @type {WorkRecord} */
    const record = {
      key: `${place} ${at}`,
      view,
      origin: typeof origin === "string" ? origin : null,
      at: Number.isSafeInteger(at) ? at : 0,
      content: parsed ? JSON.stringify(fields) : text,
      library: LIBRARY.exec(text)?.[1],
    };
    return [{ place, record, isShown: !shelved && !unreadable }];
  });
  // The work on show was told by its name, and must now be the latest.
  for (const { record } of found.filter(({ isShown }) => isShown)) {
    const sameView = found.filter((other) => other.record.view === record.view);
    record.at = 1 + Math.max(...sameView.map((other) => other.record.at));
  }
  return found.map(({ place, record }) => [place, record]);
}
