// Play's work: one version of a tree, and a place in it. Every change makes another table.

import { PageTree, pageStanding, writeGame } from "../../pkg/page_core.js";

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
 */
/** @typedef {Omit<Source, "bytes"> & { line: number[], shown: number }} Stored */
/**
 * @typedef {object} Table
 * @property {PageTree} tree
 * @property {number[]} line A game, and a child at each node. It goes on along first children.
 * @property {number} shown The depth on that line of the node that is on the board.
 * @property {Rule} rule For a game that names none. It is never written into a record.
 * @property {string} libEncoding
 * @property {string | null} draft The record's text as it was typed.
 * @property {Table} [typedOn] What there was before the draft was begun.
 * @property {Source | null} source
 * @property {boolean} [isGarbled]
 * @property {boolean} [isAnswerDue] The visitor has just moved, if only along a known line.
 * @property {Stored} [awaited] A big tree that is being fetched. Until then `tree` is its line alone.
 */

/** The longest code that local storage is given. Its room is shared by all earlier work. */
export const MAX_STORED = 20_000;

/** @template T @param {(table: Table) => T} compute @returns {(table: Table) => T} */
function remembered(compute) {
  const known = new WeakMap();
  return (table) => known.get(table) ?? known.set(table, compute(table)).get(table);
}

/** @param {Table} table */
export const spotOf = ({ line, shown, rule }) => ({ line, shown, rule });

/** @type {(table: Table) => TreeView} */
export const viewOf = remembered((table) => table.tree.view(spotOf(table)));

/** The shown node's own path. @param {Table} table */
export const pathOf = (table) => viewOf(table).line.slice(0, table.shown + 1);

/** The line's first position and its moves, as far as a depth. @param {Table} table */
export function courseOf(table, depth = table.shown) {
  const { game, start, firstTurn, counts } = viewOf(table);
  const moves = game.moves.slice(game.setupLength ?? 0, counts[depth]);
  return { board: start, turn: firstTurn, rule: game.rule, moves };
}

/** @type {(table: Table) => Standing} */
export const standingOf = remembered((table) => pageStanding(courseOf(table)));

/** The position on the board, for a search. @param {Table} table */
export function startOf(table) {
  const { board, turn } = standingOf(table);
  return { board, turn, rule: viewOf(table).game.rule };
}

/** @param {PageTree} tree @param {Rule} rule @returns {Table} */
export function tableOf(tree, rule) {
  const { line, shown, encoding, warnings, rule: linked } = tree.arrival();
  const isGarbled = warnings.some(({ code }) => code === "garbled");
  const rest = { libEncoding: encoding, draft: null, source: null, isGarbled };
  return { tree, line, shown, rule: linked ?? rule, ...rest };
}

/** @param {Uint8Array} bytes @param {string | null} encoding @returns {Source} */
const sourceOf = (bytes, encoding, isOwn = false) => {
  const id = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
  return { id, bytes, encoding, changes: [], isOwn };
};

/** Throws if it is no record. @param {RecordFile} record @param {Rule} rule @returns {Table} */
export function opened(record, rule) {
  const table = tableOf(PageTree.open(record, { rule }), rule);
  const source =
    typeof record === "string"
      ? sourceOf(new TextEncoder().encode(record), "UTF-8", true)
      : sourceOf(record, null);
  return { ...table, source };
}

/** A source's first tree is kept while it is in use, since another tab may change it often. */
let first = { key: "", tree: /** @type {WeakRef<PageTree> | null} */ (null) };

/** The table with its tree made again. @param {Table} table @param {Source} source @returns {Table} */
export function rebuilt(table, source) {
  const { id, bytes, encoding, changes } = source;
  const key = `${id} ${encoding}`;
  const known = first.key === key && first.tree?.deref();
  const start = known || PageTree.open(bytes, { rule: table.rule, encoding });
  first = { key, tree: new WeakRef(start) };
  const tree = changes.reduce((before, [path, edit]) => before.edit(path, edit), start);
  const { isGarbled, libEncoding } = tableOf(start, table.rule);
  return { ...table, tree, source, isGarbled, libEncoding, awaited: undefined };
}

/** Typing makes a change a key, and only the last of them matters. @param {Change[]} changes @param {Change} change */
function withChange(changes, change) {
  const [last, [path, { kind }]] = [changes.at(-1), change];
  const isTyping = ["comment", "black", "white", "result"].includes(kind);
  const supersedes = isTyping && last?.[1].kind === kind && String(last[0]) === String(path);
  return [...(supersedes ? changes.slice(0, -1) : changes), change];
}

/** Throws if the edit cannot be made. @param {Table} table @param {Edit} edit @returns {Table} */
export function edited(table, edit, path = pathOf(table)) {
  const tree = table.tree.edit(path, edit);
  const { line, shown } = tree.arrival();
  const hasMoved = String(line) !== String(path);
  const next = { ...table, ...(hasMoved && { line, shown }), isAnswerDue: false };
  if (tree.version() === table.tree.version()) return next;
  // What followed on the line is gone with these, though the shown node stays.
  if (edit.kind === "delete" || edit.kind === "set-up") Object.assign(next, { line, shown });
  Object.assign(next, { tree, draft: null });
  const { source } = table;
  const changes = source && withChange(source.changes, [path, edit]);
  const isBrief = changes && JSON.stringify(changes).length <= MAX_STORED;
  if (source && isBrief && (edit.kind !== "turn" || table.isGarbled))
    return { ...next, source: { ...source, changes } };
  // A turn copies the whole tree, which is not worth doing again at every visit.
  const fits = tree.link(spotOf(next), MAX_STORED).isWhole;
  return { ...next, source: fits ? null : sourceOf(tree.write("sgf").bytes, null, true) };
}

/** The current line as the record's box shows it. @param {Table} table */
export function textOf(table) {
  const { game, isRuleNamed } = viewOf(table);
  return writeGame({ ...game, rule: isRuleNamed ? game.rule : null }, "moves");
}

/** The table with its line made longer, if that is all that a text does. @param {Table} table @param {string} text @param {Table} typed The text's own table. */
export function continued(table, text, typed) {
  const [{ game, line }, { moves }] = [viewOf(table), viewOf(typed).game];
  const keepsMoves = game.moves.every((move, at) => move === moves[at]);
  if (table.awaited || !keepsMoves || !text.startsWith(textOf(table).trimEnd())) return null;
  const more = moves.slice(game.moves.length).map((move) => move ?? "pass");
  return more.length > 0 ? edited(table, { kind: "play", moves: more }, line) : table;
}
