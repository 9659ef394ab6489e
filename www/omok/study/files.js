// Records coming into Study and going out: files, pasted text and links.

import { isPicture, readPicture } from "../../app/pictures.js";
import { say, t } from "../../locales/translate.js";
import { PageTree } from "../../pkg/page_core.js";
import { attempt, setTyped } from "../../state/draft.js";
import { dismiss, dismissPassing, notify } from "../../state/notices.js";
import { linkTo } from "../../ui/store-parts.js";
import { button } from "../../ui/dom.js";
import { copy, download, readBytes } from "../../ui/files.js";
import { entriesOf, isZip } from "../../ui/folders.js";
import { addGames } from "../collection/state.js";
import { withFindings } from "./reviewing.js";
import { libraryOf } from "./stored.js";
import { continued, opened, rebuilt, cursorOf, viewOf } from "./study.js";

/** @import { RecordFile, Format } from "../../pkg/page_core.js" */
/** @import { StudyStore } from "./state.js" */
/** @import { Study } from "./study.js" */

/** Longer addresses are cut by chats and mail programs. */
const MAX_LINK = 4000;
/** In bytes: some thousands of games. */
const MAX_RIF = 1 << 20;
const EXTENSIONS = { sgf: "sgf", lib: "lib", psq: "psq", moves: "txt" };

/** A record that names no rule is judged by the one in the menu. @param {StudyStore} store @param {RecordFile} record */
const read = (store, record) =>
  attempt(() => opened(record, viewOf(store.state.work).variation.rule));

/** Garbled text has a banner of its own. @param {Study} study */
function tellWarnings({ tree }) {
  for (const warning of tree.arrival().warnings)
    if (warning.code !== "garbled") notify(() => say(warning));
}

/** What is no record is refused, and the game stays. @param {StudyStore} store @param {RecordFile} record */
export async function openRecord(store, record, title = "") {
  const { value, error } = read(store, record);
  if (!value) return notify(() => say(error));
  if (libraryOf(value)) await store.replaceOnceSaved({ ...value, title });
  else store.replace({ ...value, title });
  if (store.state.choices.chosenEncoding) store.choose({ chosenEncoding: null });
  dismissPassing();
  tellWarnings(value);
  const { gameCount, steps } = viewOf(value);
  const count = value.tree.summary().moves;
  if (count > steps.length) notify(() => t("study.opened", { count, games: gameCount }));
}

/** A zip, or RenjuNet's database, which is more than one tree can hold. @param {File} file */
const isCollection = (file) => isZip(file) || (/\.rif$/i.test(file.name) && file.size > MAX_RIF);

/** @param {StudyStore} store @param {File} file */
export async function openFile(store, file) {
  if (isPicture(file)) return readPicture(file);
  if (isCollection(file)) return addGames(entriesOf([file]));
  const bytes = await readBytes(file);
  if (bytes) openRecord(store, bytes, file.name);
}

/** While the text has an error, the last good tree stays. @param {StudyStore} store @param {string} draft @param {boolean} isPasted */
export function setText(store, draft, isPasted) {
  const { work } = store.state;
  const { value } = read(store, draft);
  const typedOn = work.draft === null ? work : work.typedOn;
  const longer = value && typedOn && attempt(() => continued(typedOn, draft, value)).value;
  setTyped(store, { ...(longer ?? value ?? work), draft, typedOn }, isPasted);
  if (value && isPasted) tellWarnings(value);
}

/** Reads the file again, and makes the same changes to it. @param {StudyStore} store @param {string | null} encoding */
export function setEncoding(store, encoding) {
  const { work } = store.state;
  const { value, error } = attempt(() => {
    const study = work.source ? rebuilt(work, { ...work.source, encoding }) : work;
    // This throws if the line is no longer in the tree.
    viewOf(study);
    return study;
  });
  if (value) store.edit(value);
  else notify(() => say(error));
}

/** @param {StudyStore["state"]} state */
export const libEncodingOf = ({ work, choices }) => choices.chosenEncoding ?? work.libEncoding;

/** @param {StudyStore} store @param {Format} format */
export function save(store, format) {
  const [study, libEncoding] = [store.state.work, libEncodingOf(store.state)];
  const { tree } = study;
  // A format that holds one line is given the one on screen, which is what the shortest link holds.
  const holdsTrees = format === "sgf" || format === "lib";
  const saved = () =>
    (!holdsTrees && PageTree.linked(tree.link(cursorOf(study), 0).code)) || withFindings(study);
  const { value, error } = attempt(() => saved().write(format, { libEncoding }));
  if (!value) return notify(() => say(error));
  download(`omok.${EXTENSIONS[format]}`, new Blob([new Uint8Array(value.bytes)]));
  for (const warning of value.warnings) {
    const { other } = warning.values;
    const offer = () =>
      button(t("study.saveIn", { encoding: other }), () => {
        dismiss({ text: () => say(warning) });
        store.choose({ chosenEncoding: other });
        save(store, format);
      });
    notify(() => say(warning), warning.code === "unencodable" ? offer : undefined);
  }
  if (!holdsTrees) notify(() => t("study.savedLine"));
}

/** @param {StudyStore} store */
export function copyLink(store) {
  const { work } = store.state;
  const { code, isWhole } = work.tree.link(cursorOf(work), MAX_LINK);
  const told = isWhole && !work.awaited ? "copied" : "study.copiedLine";
  copy(linkTo(store.model.name, code), () => t(told));
}
