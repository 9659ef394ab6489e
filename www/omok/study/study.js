// Study's work: one version of a tree, and a place in it. Every change makes another study.

import { PageTree, pageStanding } from "../../pkg/page_core.js";
import { uniqueKey } from "../../state/record.js";

/** @import { Edit, RecordFile, Rule, Standing, TreeView } from "../../pkg/page_core.js" */
/** @typedef {[path: number[], edit: Edit]} Change */
/**
 * What a tree can be made from again, which is how a big one is stored.
 * @typedef {object} Source
 * @property {string} id
 * @property {Uint8Array} bytes
 * @property {string | null} encoding The one that the visitor chose to read them in.
 * @property {Change[]} changes Those made since.
 * @property {boolean} [isOwn] Whether the page wrote the bytes, so that their encoding is certain.
 * @property {boolean} isLibrary Whether it was too big for a stored link from the start.
 * @property {PageTree} base The tree that the bytes hold.
 */
/** @typedef {Omit<Source, "bytes" | "base" | "isLibrary"> & { line: number[], shown: number }} Stored */
/**
 * @typedef {object} Study
 * @property {PageTree} tree
 * @property {number[]} line A game, and a child at each node. It goes on along first children.
 * @property {number} shown The depth on that line of the node that is on the board.
 * @property {Rule} rule For a game that names none. It is never written into a record.
 * @property {string} libEncoding
 * @property {string} title The name of the file that it came from, if any.
 * @property {string | null} draft The record's text as it was typed.
 * @property {Study} [typedOn] What there was before the draft was begun.
 * @property {Source | null} source
 * @property {boolean} [isGarbled]
 * @property {Stored} [awaited] A big tree that is being fetched. Until then `tree` is its line alone.
 */

/** A file whose code is longer is stored as a library, since every step would write the code anew. */
export const MAX_STORED = 20_000;
/** What a link can hold at most. */
export const MAX_CODE = 1 << 20;

/** @template T @param {(study: Study) => T} compute @returns {(study: Study) => T} */
function remembered(compute) {
  const known = new WeakMap();
  return (study) => known.get(study) ?? known.set(study, compute(study)).get(study);
}

/** @param {Study} study */
export const cursorOf = ({ line, shown, rule }) => ({ line, shown, rule });

/** @type {(study: Study) => TreeView} */
export const viewOf = remembered((study) => study.tree.view(cursorOf(study)));

/** The shown node's own path. @param {Study} study */
export const pathOf = (study) => viewOf(study).line.slice(0, study.shown + 1);

/** The line's first position and its moves, as far as a depth. @param {Study} study */
export function variationOf(study, depth = study.shown) {
  const { variation, counts } = viewOf(study);
  return { ...variation, moves: variation.moves.slice(0, counts[depth]) };
}

/** @type {(study: Study) => Standing} */
export const standingOf = remembered((study) => pageStanding(variationOf(study)));

/** The position on the board, for a search. @param {Study} study */
export function startOf(study) {
  const { board, turn } = standingOf(study);
  return { board, turn, rule: viewOf(study).variation.rule };
}

/** @param {PageTree} tree @param {Rule} rule @returns {Study} */
export function studyOf(tree, rule) {
  const { line, shown, encoding, warnings, rule: linked } = tree.arrival();
  const isGarbled = warnings.some(({ code }) => code === "garbled");
  const rest = { libEncoding: encoding, title: "", draft: null, source: null, isGarbled };
  return { tree, line, shown, rule: linked ?? rule, ...rest };
}

/** @param {Study} study @param {Uint8Array} bytes @param {boolean} isOwn @returns {Study} */
function withSource(study, bytes, isOwn) {
  const [base, encoding] = [study.tree, isOwn ? "UTF-8" : null];
  const isLibrary = !base.link(cursorOf(study), MAX_STORED).isWhole;
  const source = { id: uniqueKey(), bytes, encoding, changes: [], isOwn, isLibrary, base };
  return { ...study, source };
}

/** Throws if it is no record. @param {RecordFile} record @param {Rule} rule */
export function opened(record, rule) {
  const study = studyOf(PageTree.open(record, { rule }), rule);
  return typeof record === "string"
    ? withSource(study, new TextEncoder().encode(record), true)
    : withSource(study, record, false);
}

/** The same study on a source with no changes. Throws unless that reads back as the same tree. @param {Study} study */
export function snapshot(study) {
  const { bytes } = study.tree.write("sgf");
  const tree = PageTree.open(bytes, { rule: study.rule });
  if (!tree.isCopyOf(study.tree)) throw new Error("the tree does not read back");
  return withSource({ ...study, tree }, bytes, true);
}

/** The last base is found again while it is in use, since another tab may change its tree often. */
let last = { key: "", base: /** @type {WeakRef<PageTree> | null} */ (null) };

/** The study with its tree made again. @param {Study} study @param {Omit<Source, "base">} source @returns {Study} */
export function rebuilt(study, source) {
  const { id, bytes, encoding, changes } = source;
  const key = `${id} ${encoding}`;
  const known = last.key === key && last.base?.deref();
  const base = known || PageTree.open(bytes, { rule: study.rule, encoding: encoding ?? undefined });
  last = { key, base: new WeakRef(base) };
  const tree = changes.reduce((before, [path, edit]) => {
    const after = before.edit(path, edit);
    if (before !== base) before.free();
    return after;
  }, base);
  const { isGarbled, libEncoding } = studyOf(base, study.rule);
  return {
    ...study,
    tree,
    source: { ...source, base },
    isGarbled,
    libEncoding,
    awaited: undefined,
  };
}

/** Typing makes a change a key, and only the last of them matters. @param {Change[]} changes @param {Change} change */
function withChange(changes, change) {
  const [last, [path, { kind }]] = [changes.at(-1), change];
  const isTyping = ["comment", "black", "white", "result"].includes(kind);
  const supersedes = isTyping && last?.[1].kind === kind && String(last[0]) === String(path);
  return [...(supersedes ? changes.slice(0, -1) : changes), change];
}

/** Throws if the edit cannot be made. @param {Study} study @param {Edit} edit @returns {Study} */
export function edited(study, edit, path = pathOf(study)) {
  const tree = study.tree.edit(path, edit);
  const { line, shown } = tree.arrival();
  const hasMoved = String(line) !== String(path);
  const next = { ...study, ...(hasMoved && { line, shown }) };
  if (tree.isSameVersion(study.tree)) return next;
  // What followed on the line is gone with these, though the shown node stays.
  if (edit.kind === "delete" || edit.kind === "set-up") Object.assign(next, { line, shown });
  Object.assign(next, { tree, draft: null });
  const { source } = study;
  if (source)
    return { ...next, source: { ...source, changes: withChange(source.changes, [path, edit]) } };
  // A tree that came in a link has no source, until it outgrows a link.
  return tree.link(cursorOf(next), MAX_CODE).isWhole ? next : snapshot(next);
}

/** The study with its line made longer, if that is all that a text does. @param {Study} study @param {string} text @param {Study} typed The text's own study. */
export function continued(study, text, typed) {
  const { line, text: before } = viewOf(study);
  if (study.awaited || !text.startsWith(before.trimEnd())) return null;
  // A text lists set-up stones as moves, so the line is compared as its own text reads.
  const [old, moves] = [opened(before, study.rule), typed].map(
    (one) => viewOf(one).variation.moves,
  );
  if (old.some((move, at) => move !== moves[at])) return null;
  const more = moves.slice(old.length);
  return more.length > 0 ? edited(study, { kind: "play", moves: more }, line) : study;
}
