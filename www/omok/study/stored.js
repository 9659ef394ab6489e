// A study as stored content. A small tree is all in its link. A big one is its file's bytes, which
// are written once, and the changes made since; so saving a change is quick whatever its size.

import { t } from "../../locales/translate.js";
import { PageTree } from "../../pkg/page_core.js";
import { attempt, keptDraft } from "../../state/draft.js";
import { notify } from "../../state/notices.js";
import { oneOf, required } from "../../state/record.js";
import { bytesOf } from "../../state/repository.js";
import { range } from "../../ui/dom.js";
import { MAX_CODE, MAX_STORED, rebuilt, snapshot, cursorOf, studyOf, viewOf } from "./study.js";

/** @import { Content } from "../../state/record.js" */
/** @import { Stored, Study } from "./study.js" */

/** @param {Study} study */
const linkOf = (study) =>
  study.tree.link(cursorOf(study), study.source?.isLibrary ? MAX_STORED : MAX_CODE);

/** The source, if a link would not do. @param {Study} study @param {boolean} isLinkWhole */
const neededSource = ({ source, isGarbled }, isLinkWhole) =>
  source && (!isLinkWhole || isGarbled) ? source : null;

/** @param {Study} study */
export const libraryOf = (study) => study.awaited ?? neededSource(study, linkOf(study).isWhole);

/** @param {Study} study @param {object} choices @returns {Content} */
export function writeStudy(study, choices) {
  const { awaited, line, shown, libEncoding, title } = study;
  const { code, isWhole } = linkOf(study);
  const source = neededSource(study, isWhole);
  // The text of a tree this big would take the room that the library was to save.
  const extra = { ...choices, libEncoding, title, draft: source ? null : keptDraft(study.draft) };
  if (!source) return { version: 2, link: code, library: awaited, extra };
  const { id, encoding, changes, isOwn } = source;
  return { version: 2, link: code, library: { id, encoding, changes, isOwn, line, shown }, extra };
}

/** @param {Content} content @returns {Study} */
export function readStudy({ link, library, extra }) {
  const study = studyOf(required(PageTree.linked(String(link))), "standard");
  // Version 1 kept the move that was shown beside its link, which held a whole game.
  const { shown = study.shown, libEncoding = study.libEncoding, title = "", draft } = Object(extra);
  return {
    ...study,
    shown: oneOf(range(0, study.line.length - 1), shown),
    libEncoding: String(libEncoding),
    title: String(title),
    draft: keptDraft(draft),
    awaited: /** @type {Stored | undefined} */ (library),
  };
}

/** Puts the whole tree in the place of its line. @param {import("./state.js").StudyStore} store @param {Stored} awaited */
export async function fetchAwaited(store, awaited) {
  const { line, shown, ...source } = awaited;
  const bytes = await bytesOf(source.id).catch(() => undefined);
  const { work } = store.state;
  if (work.awaited !== awaited) return;
  const { value: whole } = attempt(() => {
    const file = { ...source, bytes: required(bytes), isLibrary: true };
    const study = rebuilt({ ...work, line, shown }, file);
    // This throws if the line is not in the tree.
    viewOf(study);
    return { ...study, libEncoding: work.libEncoding };
  });
  if (!whole) {
    notify(
      () => t("study.libraryLost"),
      () => null,
    );
    return store.replace({ ...work, awaited: undefined });
  }
  const isLong = JSON.stringify(source.changes).length > MAX_STORED;
  const compact = isLong && !whole.isGarbled && attempt(() => snapshot(whole)).value;
  if (compact) store.amend(compact);
  else store.complete(whole);
}
