// The collection of games on this device: loading it, adding to it, and what is asked of it.

import { say, t } from "../../locales/translate.js";
import { PageCollection, PageImport } from "../../pkg/page_core.js";
import { redraw } from "../../state/redraw.js";
import { setting } from "../../state/settings.js";
import { Task } from "../../state/task.js";
import { runImport } from "../../worker/client.js";
import { clearStored, readStored, replaceStored } from "./database.js";

/** @import { Color } from "../../pkg/page_core.js" */
/** @import { Entry } from "../../ui/folders.js" */
/** An import, and the collection before and after it. @typedef {{ entries: Entry[], encoding: string | null, kept: number, revision: string | undefined }} Import */
/**
 * @typedef {object} State
 * @property {PageCollection | null | undefined} collection `undefined` until the stored one is read.
 * @property {(() => string) | null} problem Why the last thing that was tried failed.
 * @property {Omit<Awaited<ReturnType<typeof runImport>>, "bytes"> & Import | null} imported
 * @property {string} player
 * @property {Color | null} color
 * @property {number} listed
 * @property {boolean} isClearing Whether the visitor is being asked to confirm.
 */

export const PAGE = 10;
export const isOpen = setting("collection-open", [true, false], false);
export const task = new Task();
/** @type {State} */
export let state = {
  collection: undefined,
  problem: null,
  imported: null,
  player: "",
  color: null,
  listed: PAGE,
  isClearing: false,
};

/** @param {Partial<State>} changed */
export function change(changed) {
  state = { ...state, ...changed };
  redraw();
}

/** The old one is freed first, so that the new one takes its memory. @param {Uint8Array | undefined} bytes */
function show(bytes) {
  state.collection?.free();
  change({ collection: null });
  if (bytes) change({ collection: PageCollection.open(bytes) });
}

/** @param {unknown} error */
const fail = (error) =>
  change({
    problem: () =>
      say(error, error instanceof DOMException ? "collection.noStorage" : "task.failed"),
  });

/** It is read only once its panel is open, so no other visit waits for it. */
export async function load() {
  if (state.collection !== undefined) return;
  try {
    const stored = await readStored();
    if (state.collection === undefined) show(stored?.bytes);
  } catch (error) {
    change({ collection: null });
    fail(error);
  }
}

/** A file that was picked is taken whatever its name; one in a folder, only by its ending. @param {Entry} entry */
const isWanted = ({ path }) =>
  !path.includes("/") || /\.zip$/i.test(path) || PageImport.isRecordName(path);

/**
 * All of it is added, or nothing is.
 * @param {Entry[] | Promise<Entry[]>} found @param {string | null} encoding
 * @param {Import} [replaced] The last import, if this one takes its place.
 */
export function addGames(found, encoding = null, replaced) {
  isOpen.set(true);
  change({ problem: null, imported: null, isClearing: false });
  const otherTab = () => change({ problem: () => t("collection.otherTab") });
  /** @param {AbortSignal} signal @param {import("../../state/task.js").Report} report */
  async function add(signal, report) {
    const [entries, stored] = [(await found).filter(isWanted), await readStored()];
    if (replaced && replaced.revision !== stored?.revision) return otherTab();
    const { bytes, ...imported } = await runImport(
      signal,
      { stored: stored?.bytes, entries, kept: replaced?.kept, encoding: encoding ?? undefined },
      ({ games, fraction }) => report(fraction, () => t("collection.progress", { count: games })),
    );
    const isChanged = imported.added > 0 || replaced;
    const revision = isChanged ? await replaceStored(bytes, stored?.revision) : stored?.revision;
    if (revision === null) return otherTab();
    if (isChanged) {
      show(bytes);
      navigator.storage?.persist?.().catch(() => {});
    }
    const kept = imported.total - imported.added;
    change({ imported: { ...imported, entries, encoding, kept, revision } });
  }
  task.run(
    () => t("collection.progress", { count: 0 }),
    (signal, report) => add(signal, report).catch((error) => signal.aborted || fail(error)),
  );
}

/** Adds the games of a saved collection that this one lacks, and counts them. @param {Uint8Array} saved @returns {Promise<number>} */
export async function restore(saved) {
  const stored = await readStored();
  const given = { stored: stored?.bytes, entries: [], saved };
  const { bytes, added } = await runImport(new AbortController().signal, given, () => {});
  if (added === 0) return 0;
  if (!(await replaceStored(bytes, stored?.revision))) return restore(saved);
  change({ imported: null });
  if (state.collection !== undefined) show(bytes);
  return added;
}

export async function clear() {
  task.stop();
  change({ problem: null, imported: null, isClearing: false, player: "", color: null });
  await clearStored().then(() => show(undefined), fail);
}
