// Records coming into Play and going out: files, pasted text and links.

import { say, t } from "../../locales/translate.js";
import { PageTree } from "../../pkg/page_core.js";
import { attempt, setTyped } from "../../state/draft.js";
import { dismissPassing, notify } from "../../state/notices.js";
import { linkTo } from "../../ui/desk-parts.js";
import { copy, download } from "../../ui/files.js";
import { holdComputer } from "./state.js";
import { continued, opened, rebuilt, spotOf, viewOf } from "./table.js";

/** @import { RecordFile, TreeFormat } from "../../pkg/page_core.js" */
/** @import { PlayDesk } from "./state.js" */
/** @import { Table } from "./table.js" */

/** Checked before a file is read; the module refuses the same. */
const MAX_FILE_MIB = 32;
/** Longer addresses are cut by chats and mail programs. */
const MAX_LINK = 4000;
const EXTENSIONS = { sgf: "sgf", lib: "lib", psq: "psq", moves: "txt" };

/** A record that names no rule is judged by the one in the menu. @param {PlayDesk} desk @param {RecordFile} record */
const read = (desk, record) => attempt(() => opened(record, viewOf(desk.state.work).game.rule));

/** Garbled text has a banner of its own. @param {Table} table */
function tellWarnings({ tree }) {
  for (const warning of tree.arrival().warnings)
    if (warning.code !== "garbled") notify(() => say(warning));
}

/** What is no record is refused, and the game stays. @param {PlayDesk} desk @param {RecordFile} record */
export function openRecord(desk, record) {
  const { value, error } = read(desk, record);
  if (!value) return notify(() => say(error));
  holdComputer(desk);
  desk.replace(value);
  dismissPassing();
  tellWarnings(value);
  const { gameCount, steps } = viewOf(value);
  const count = value.tree.countMoves();
  if (count > steps.length) notify(() => t("study.opened", { count, games: gameCount }));
}

/** @param {PlayDesk} desk @param {File} file */
export async function openFile(desk, file) {
  if (file.size > MAX_FILE_MIB << 20)
    return notify(() => t("study.tooLarge", { max: MAX_FILE_MIB }));
  const buffer = await file.arrayBuffer().catch(() => null);
  if (buffer) openRecord(desk, new Uint8Array(buffer));
  else notify(() => t("file.unreadable"));
}

/** While the text has an error, the last good tree stays. @param {PlayDesk} desk @param {string} draft @param {boolean} isPasted */
export function setText(desk, draft, isPasted) {
  const { work } = desk.state;
  const { value } = read(desk, draft);
  const typedOn = work.draft === null ? work : work.typedOn;
  const longer = value && typedOn && attempt(() => continued(typedOn, draft, value)).value;
  holdComputer(desk);
  setTyped(desk, { ...(longer ?? value ?? work), draft, typedOn }, isPasted);
  if (value && isPasted) tellWarnings(value);
}

/** Reads the file again, and makes the same changes to it. @param {PlayDesk} desk @param {string | null} encoding */
export function setEncoding(desk, encoding) {
  const { work } = desk.state;
  const { value, error } = attempt(() => {
    const table = work.source ? rebuilt(work, { ...work.source, encoding }) : work;
    // This throws if the line is no longer in the tree.
    viewOf(table);
    return table;
  });
  if (value) desk.edit(value);
  else notify(() => say(error));
}

/** @param {Table} table @param {TreeFormat} format */
export function save(table, format) {
  const { tree, libEncoding } = table;
  // A format that holds one line is given the one on screen, which is what the shortest link holds.
  const holdsTrees = format === "sgf" || format === "lib";
  const saved = (!holdsTrees && PageTree.linked(tree.link(spotOf(table), 0).code)) || tree;
  const { value, error } = attempt(() => saved.write(format, { libEncoding }));
  if (!value) return notify(() => say(error));
  download(`omok.${EXTENSIONS[format]}`, new Blob([new Uint8Array(value.bytes)]));
  for (const warning of value.warnings) notify(() => say(warning));
  if (!holdsTrees) notify(() => t("study.savedLine"));
}

/** @param {PlayDesk} desk */
export function copyLink(desk) {
  const { work } = desk.state;
  const { code, isWhole } = work.tree.link(spotOf(work), MAX_LINK);
  const told = isWhole && !work.awaited ? "copied" : "study.copiedLine";
  copy(linkTo(desk.kind.name, code), () => t(told));
}
