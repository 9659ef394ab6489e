// A table as a stored record. A small tree is all in the record's link. A big one is a library in
// IndexedDB and the changes made since, so that saving a change is quick and cannot be cut off.

import { t } from "../../locales/translate.js";
import { PageTree } from "../../pkg/page_core.js";
import { required } from "../../state/desk.js";
import { keptDraft } from "../../state/draft.js";
import { notify } from "../../state/notices.js";
import { namesIn, oneOf, reportUnavailable, storedText } from "../../state/storage.js";
import { range } from "../../ui/dom.js";
import { fetchLibrary, storeLibrary, sweepLibraries } from "./libraries.js";
import { MAX_STORED, rebuilt, spotOf, tableOf, viewOf } from "./table.js";

/** @import { Saved } from "../../state/storage.js" */
/** @import { Stored, Table } from "./table.js" */

export const NAME = "omok/play";
/** A tree without a source came in a link, and so fits in one. */
const MAX_CODE = 1 << 20;

/** @param {Table} table @param {object} choices @returns {Saved} */
export function writeTable(table, choices) {
  const { tree, source, awaited, line, shown, libEncoding } = table;
  const { code, isWhole } = tree.link(spotOf(table), source ? MAX_STORED : MAX_CODE);
  const extra = { ...choices, libEncoding, draft: keptDraft(table.draft) };
  if (isWhole || !source) return { version: 2, link: code, library: awaited, extra };
  const { bytes, ...rest } = source;
  storeLibrary(source.id, bytes).catch(reportUnavailable);
  // The text of a tree this big would take the room that the library was to save.
  return {
    version: 2,
    link: code,
    library: { ...rest, line, shown },
    extra: { ...extra, draft: null },
  };
}

/** @param {Saved} record @returns {Table} */
export function readTable({ link, library, extra }) {
  const table = tableOf(required(PageTree.linked(String(link)) ?? null), "standard");
  // Version 1 kept the move that was shown beside its link, which held a whole game.
  const { shown = table.shown, libEncoding = table.libEncoding, draft } = Object(extra);
  return {
    ...table,
    shown: oneOf(range(0, table.line.length - 1), shown),
    libEncoding: String(libEncoding),
    draft: keptDraft(draft),
    awaited: /** @type {Stored | undefined} */ (library),
  };
}

/** Puts the whole tree in the place of its line. @param {import("./state.js").PlayDesk} desk @param {Stored} awaited */
export async function fetchAwaited(desk, awaited) {
  const isStillAwaited = () => desk.state.work.awaited === awaited;
  try {
    const { line, shown, ...source } = awaited;
    const bytes = await fetchLibrary(source.id);
    if (!isStillAwaited()) return;
    const { work } = desk.state;
    const whole = rebuilt({ ...work, line, shown }, { ...source, bytes });
    // This throws if the line is not in the tree.
    viewOf(whole);
    desk.complete({ ...whole, libEncoding: work.libEncoding });
  } catch {
    if (!isStillAwaited()) return;
    notify(
      () => t("study.libraryLost"),
      () => null,
    );
    desk.replace({ ...desk.state.work, awaited: undefined });
  }
}

/** Deletes the libraries that no work, present or earlier, is made from. */
export function tidyLibraries() {
  const names = [NAME, `${NAME}/unreadable`, ...namesIn(NAME)];
  const isNamed = (/** @type {string} */ id) =>
    names.some((name) => storedText(name)?.includes(id));
  // Without IndexedDB there is nothing to delete.
  sweepLibraries(isNamed).catch(() => {});
}
