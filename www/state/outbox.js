// Getting records stored. The one rule: an old copy goes only once the new one is safely written.
// A write waits here, and is tried again, until IndexedDB has it.

import { commit } from "./database.js";
import { append, isJournaled, strike } from "./journal.js";
import { redraw } from "./redraw.js";
import { announce } from "./tabs.js";

/** @import { Write } from "./database.js" */

const [FIRST_RETRY_MS, LAST_RETRY_MS] = [500, 30_000];

/** @type {Set<Write>} */
const waiting = new Set();
/** Keys that IndexedDB was never asked to store, or did not. Nothing need delete them there. @type {Set<string>} */
const unwritten = new Set();
/** @type {Promise<void> | null} */
let flushing = null;
let [hasFailed, retryMs, timer] = [false, FIRST_RETRY_MS, 0];

/** @param {Write} write */
const isAtRisk = ({ record }) => Boolean(record && !isJournaled(record.key));

/** Whether a reload would lose this record. @param {string} key */
export const isUnsaved = (key) =>
  [...waiting].some((write) => write.record?.key === key && isAtRisk(write));

/** Whether there is work that no storage would take. */
export const isSavingRefused = () => hasFailed && [...waiting].some(isAtRisk);

/** @param {string} id */
export const waitingBytes = (id) =>
  [...waiting].find(({ record, bytes }) => bytes && record?.library === id)?.bytes;

/** @param {BeforeUnloadEvent} event */
const holdPage = (event) => event.preventDefault();

function guardPage() {
  if ([...waiting].some(isAtRisk)) addEventListener("beforeunload", holdPage);
  else removeEventListener("beforeunload", holdPage);
}

/** A write takes over the duties of the waiting ones that it makes needless. @param {Write} write @returns {Write} */
function absorb({ record, bytes, supersedes }) {
  const all = new Set(supersedes);
  for (const old of waiting) {
    if (!old.record || !supersedes.includes(old.record.key)) continue;
    waiting.delete(old);
    if (old.record.library === record?.library) bytes ??= old.bytes;
    for (const key of old.supersedes) if (isJournaled(key) || !unwritten.delete(key)) all.add(key);
  }
  return { record, bytes, supersedes: [...all] };
}

/** @param {Write} given @param {boolean} isWholeWithoutBytes Whether any library that it names is stored already. */
export function send(given, isWholeWithoutBytes = true) {
  const write = absorb(given);
  const { record, supersedes } = write;
  if (record) unwritten.add(record.key);
  if (!record || (isWholeWithoutBytes && append({ record, supersedes }))) {
    strike(supersedes);
    announce(write);
  }
  return resume([write]);
}

/** Sends these to IndexedDB, and ends when every waiting write has had a try. @param {Write[]} writes */
export function resume(writes = []) {
  writes.forEach((write) => waiting.add(write));
  guardPage();
  return (flushing ??= flush());
}

/** @param {Write} write */
async function store(write) {
  const keys = write.record ? [write.record.key] : [];
  const wasAtRisk = isAtRisk(write);
  keys.forEach((key) => unwritten.delete(key));
  try {
    await commit(write, (id) => [...waiting].some(({ record }) => record?.library === id));
  } catch {
    return keys.forEach((key) => unwritten.add(key));
  }
  strike([...write.supersedes, ...keys]);
  write.supersedes.forEach((key) => unwritten.delete(key));
  // One that was superseded meanwhile is old news.
  if (waiting.delete(write) && wasAtRisk) announce(write);
}

async function flush() {
  clearTimeout(timer);
  // Changes that are made together are stored as one.
  await null;
  for (const write of waiting) await store(write);
  if (hasFailed || waiting.size > 0) redraw();
  [flushing, hasFailed] = [null, waiting.size > 0];
  retryMs = hasFailed ? Math.min(2 * retryMs, LAST_RETRY_MS) : FIRST_RETRY_MS;
  if (hasFailed) timer = window.setTimeout(resume, retryMs);
  guardPage();
}
