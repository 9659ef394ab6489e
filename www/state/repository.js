// Every record of work, held in memory so that a view can read and save without waiting.
//
// Nothing is ever written over. A view shows its latest record, and the others are its earlier
// work. Two tabs that change the same work therefore leave two records, and lose neither.

import { t } from "../locales/translate.js";
import { readLibrary, readRecords } from "./database.js";
import { readJournal } from "./journal.js";
import { notifyOnce } from "./notices.js";
import { isUnsaved, resume, send, waitingBytes } from "./outbox.js";
import { isRecord, rehomed, uniqueKey } from "./record.js";
import { redraw } from "./redraw.js";
import { listen } from "./tabs.js";

/** @import { Content, Library, WorkRecord } from "./record.js" */

/** @type {Map<string, WorkRecord>} */
const records = new Map();
/** @type {((view: string) => void)[]} */
const watchers = [];

/** @param {import("./tabs.js").News} news */
function apply({ record, supersedes }) {
  supersedes.forEach((key) => records.delete(key));
  if (record) records.set(record.key, record);
  redraw();
}

async function load() {
  // The journal comes first, since another tab may move a record from it to the database meanwhile.
  const journal = readJournal();
  const stored = await readRecords().catch(() => {
    notifyOnce("unloaded", () => t("storage.unloaded"));
    return /** @type {unknown[]} */ ([]);
  });
  for (const record of [...stored.filter(isRecord), ...journal.map(({ record }) => record)])
    records.set(record.key, rehomed(record));
  for (const { supersedes } of journal) apply({ supersedes });
  resume(
    journal.map(({ record, supersedes }) =>
      records.has(record.key)
        ? { record, supersedes }
        : { supersedes: [record.key, ...supersedes] },
    ),
  );
}

/** Nothing else here may be used before this. */
export const loaded = load();

listen(async (news) => {
  await loaded;
  const record = news.record && rehomed(news.record);
  apply({ ...news, record });
  for (const watcher of watchers) if (record) watcher(record.view);
});

/** @param {(view: string) => void} watcher Hears of records that no store of this tab has made. */
export const watch = (watcher) => void watchers.push(watcher);

export const allRecords = () => [...records.values()];

/** Whether it is neither superseded nor deleted. @param {WorkRecord | null} record */
export const isPresent = (record) => record !== null && records.has(record.key);

/** The latest first. @param {string} view */
export const recordsOf = (view) =>
  allRecords()
    .filter((record) => record.view === view)
    .sort((a, b) => b.at - a.at || (a.key < b.key ? -1 : 1));

/** @param {string} id */
export const bytesOf = async (id) => waitingBytes(id) ?? readLibrary(id);

/** @param {WorkRecord} record @param {string[]} supersedes @param {Uint8Array} [bytes] */
function add(record, supersedes, bytes) {
  const hasLibrary = (/** @type {WorkRecord} */ other) =>
    other.library === record.library && !isUnsaved(other.key);
  const isWhole = !record.library || allRecords().some(hasLibrary);
  apply({ record, supersedes });
  return send({ record, supersedes, bytes }, isWhole);
}

/**
 * Adds a view's latest record. Its `tried` ends once storage has taken or refused it.
 * @param {{ view: string, origin?: string | null, content: Content, library?: Library | null }} work
 * @param {WorkRecord[]} superseded
 */
export function save({ view, origin = null, content, library }, superseded = []) {
  // A clock that was set back must not hide the newest work.
  const at = Math.max(Date.now(), (recordsOf(view)[0]?.at ?? 0) + 1);
  const text = JSON.stringify({ version: 1, ...content });
  const record = { key: uniqueKey(), view, origin, at, content: text, library: library?.id };
  const keys = superseded.map(({ key }) => key);
  return { record, tried: add(record, keys, library?.bytes) };
}

/** Adds a record as it once was. @param {WorkRecord} record @param {Uint8Array} [bytes] */
export function putBack(record, bytes) {
  const tried = add({ ...record, key: uniqueKey() }, [], bytes);
  for (const watcher of watchers) watcher(record.view);
  return tried;
}

/** @param {WorkRecord} record */
export function remove({ key }) {
  apply({ supersedes: [key] });
  send({ supersedes: [key] });
}
