// The tree that is being played or studied, and what can be done to it.

import { say, t } from "../../locales/translate.js";
import { writeGame } from "../../pkg/page_core.js";
import { attempt } from "../../state/draft.js";
import { notify } from "../../state/notices.js";
import { oneOf } from "../../state/storage.js";
import { ask } from "../../worker/client.js";
import { stoneAt, withStone } from "../stones.js";
import { keptReview } from "./reviewing.js";
import { NAME, fetchAwaited, readTable, writeTable } from "./stored.js";
import { edited, opened, pathOf, standingOf, startOf, viewOf } from "./table.js";

/** @import { Color, Edit, Move, Point, Rule, Level } from "../../pkg/page_core.js" */
/** @import { Table } from "./table.js" */
/** @typedef {"triangle" | "circle" | "square" | "cross" | "label"} Pen */
/**
 * @typedef {object} Choices
 * @property {Level | "human"} opponent
 * @property {Color} side
 * @property {boolean} isHeld A record has come in, to which the computer adds nothing unasked.
 * @property {Pen | Color | 0 | null} tool A mark or a set-up stone that a click makes, and not a move.
 * @property {string} label The next label's text. If it is empty, labels go A, B, C.
 */
/** @typedef {{ proof: import("../proof.js").Proof | null, hint: Move | null, reviewed: import("./reviewing.js").Reviewed | null }} Notes */
/** @typedef {import("../../state/desk.js").Desk<Table, Notes, Choices>} PlayDesk */

export const OPPONENTS = /** @type {const} */ ([
  "human",
  "beginner",
  "easy",
  "casual",
  "medium",
  "strong",
  "hard",
]);
const THINKING_MS = 1000;
const EXAMPLE = "15x15 renju\nh8 i9 j8 i8 i7 g9 h6 k9 j9 j10";

/** @param {Table} table */
const isOpen = (table) =>
  !table.awaited && !viewOf(table).fault && standingOf(table).endedAfter === null;

/** Whether the stones to move are the computer's. @param {PlayDesk["state"]} state */
export const isComputersSide = ({ work, choices }) =>
  choices.opponent !== "human" &&
  choices.tool === null &&
  isOpen(work) &&
  standingOf(work).turn !== choices.side;

/** @param {PlayDesk["state"]} state */
export function isComputersTurn(state) {
  const { work, choices } = state;
  const isAtEnd = () => !choices.isHeld && viewOf(work).next.length === 0;
  return isComputersSide(state) && (work.isAnswerDue || isAtEnd());
}

/** @param {PlayDesk} desk */
export function holdComputer(desk) {
  const { opponent, isHeld } = desk.state.choices;
  if (opponent !== "human" && !isHeld) desk.choose({ isHeld: true });
}

/** @param {PlayDesk} desk */
export const askComputer = (desk) => desk.amend({ ...desk.state.work, isAnswerDue: true });

/** @param {PlayDesk["state"]} state */
export const mayMove = (state) => isOpen(state.work) && !isComputersTurn(state);

/** @type {import("../../state/desk.js").Kind<Table, Notes, Choices>} */
export const TABLE = {
  name: NAME,
  example: () => opened(EXAMPLE, "renju"),
  write: (table, { opponent, side, isHeld }) => writeTable(table, { opponent, side, isHeld }),
  read: readTable,
  choices({ extra }) {
    const { opponent = "human", side = 1, isHeld } = Object(extra);
    return {
      opponent: oneOf(OPPONENTS, opponent),
      side: oneOf(/** @type {const} */ ([1, 2]), side),
      isHeld: isHeld === true,
      tool: null,
      label: "",
    };
  },
  isWorthKeeping: ({ tree, awaited }) => Boolean(awaited) || tree.hasWork(),
  notes: (table, earlier) => ({
    proof: null,
    hint: null,
    reviewed: keptReview(earlier?.reviewed ?? null, table),
  }),
  follow(desk) {
    const { work, choices } = desk.state;
    if (work.awaited) fetchAwaited(desk, work.awaited);
    // Its move joins the visitor's, so that one undo takes back both.
    else if (isComputersTurn(desk.state) && choices.opponent !== "human")
      think(desk, choices.opponent, (move) =>
        desk.amend(edited(work, { kind: "play", moves: [move] })),
      );
  },
};

/** @param {PlayDesk} desk @param {Level} level @param {(move: Move) => void} use */
function think(desk, level, use) {
  const { board, turn, rule } = startOf(desk.state.work);
  const options = { color: turn, rule, level, timeLimitMs: THINKING_MS, seed: Date.now() };
  desk.task.run(
    () => t("play.thinking"),
    async (signal) => use((await ask(signal, "chooseMove", board, options)).point ?? "pass"),
    // If the computer is stopped in mid-thought, the visitor takes over its stones.
    {
      timeLimitMs: THINKING_MS,
      cancelled: () => isComputersTurn(desk.state) && desk.choose({ opponent: "human" }),
    },
  );
}

/** @param {PlayDesk} desk */
export const hint = (desk) => think(desk, "hard", (move) => desk.note({ proof: null, hint: move }));

/**
 * Makes a change, or says why it cannot be made.
 * @param {PlayDesk} desk @param {(table: Table) => Table} make
 * @param {{ group?: string, isLoss?: boolean }} options A loss puts the old work on the shelf.
 */
function change(desk, make, { group, isLoss } = {}) {
  const { work } = desk.state;
  if (work.awaited) return;
  const { value, error } = attempt(() => make(work));
  if (!value) notify(() => say(error));
  else if (value.tree === work.tree) desk.amend(value);
  else if (isLoss) desk.replace(value);
  else desk.edit(value, group);
}

/** @param {PlayDesk} desk @param {Edit} edit */
export const apply = (desk, edit) => change(desk, (table) => edited(table, edit));

/** Keeps a line as a variation, and shows its first move. @param {PlayDesk} desk @param {Move[]} moves */
export function playLine(desk, moves) {
  if (!mayMove(desk.state) || stoneAt(standingOf(desk.state.work).board, moves[0])) return;
  change(desk, (table) => {
    const played = edited(table, { kind: "play", moves });
    // A move that the line has next leaves the rest of the line as it is.
    const followed = viewOf(table).line;
    const line = played.line.every((index, at) => index === followed[at]) ? followed : played.line;
    return { ...played, line, shown: table.shown + 1, isAnswerDue: true };
  });
}

/** Keeps every line that was tried in the open proof. @param {PlayDesk} desk */
export function keepProof(desk) {
  const { work, notes } = desk.state;
  if (!notes.proof) return;
  // A threat is what follows a pass.
  const before = notes.proof.start.turn === standingOf(work).turn ? [] : ["pass"];
  const lines = notes.proof.branches.map(({ line }) => [...before, ...line]);
  /** @param {Table} table @param {Move[]} moves */
  const keep = (table, moves) => edited(table, { kind: "play", moves }, pathOf(work));
  change(desk, (table) => ({ ...lines.reduce(keep, table), shown: work.shown }));
}

/** @param {PlayDesk} desk @param {number} depth */
export function goTo(desk, depth, line = desk.state.work.line) {
  const { work } = desk.state;
  if (work.awaited) return;
  const whole = viewOf(line === work.line ? work : { ...work, line, shown: 0 }).line;
  const shown = Math.max(0, Math.min(whole.length - 1, depth));
  desk.amend({ ...work, line: whole, shown, isAnswerDue: false });
}

/** Shows a child of the line's node before `depth`. @param {PlayDesk} desk @param {number} depth @param {number} index */
export function goToBranch(desk, depth, index) {
  const { line } = viewOf(desk.state.work);
  goTo(desk, depth, line[depth] === index ? line : [...line.slice(0, depth), index]);
}

/** Tells whether the shown move has such a neighbour. @param {PlayDesk} desk @param {number} by */
export function goToSibling(desk, by) {
  const { work } = desk.state;
  const { line, steps } = viewOf(work);
  const index = line[work.shown] + by;
  const exists = Boolean(steps[work.shown - 1]?.branches[index]);
  if (exists) goToBranch(desk, work.shown, index);
  return exists;
}

/** @param {PlayDesk} desk */
export const promote = (desk) =>
  change(desk, (table) => ({
    ...edited(table, { kind: "promote" }, viewOf(table).line),
    shown: table.shown,
  }));

/** @param {PlayDesk} desk */
export function deleteFromHere(desk) {
  const { next, comment, marks } = viewOf(desk.state.work);
  const isLoss = next.length + comment.length + marks.length > 0;
  change(desk, (table) => edited(table, { kind: "delete" }), { isLoss });
}

/** @param {PlayDesk} desk @param {"comment" | "black" | "white" | "result"} kind @param {string} text */
export const setWords = (desk, kind, text) =>
  change(desk, (table) => edited(table, { kind, text }), { group: kind });

/** A second use on the same point takes the mark off. @param {PlayDesk} desk @param {Point} point @param {Pen} pen */
export function setMark(desk, point, pen) {
  const { marks } = viewOf(desk.state.work);
  const isThere = marks.some((mark) => mark.point === point && mark.kind === pen);
  const isFree = (/** @type {string} */ letter) => marks.every(({ label }) => label !== letter);
  const text = desk.state.choices.label || ([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find(isFree) ?? "*");
  apply(desk, { kind: "mark", point, mark: isThere ? null : pen, text });
}

/** Begins the game again from the position on the board, changed. @param {PlayDesk} desk @param {{ point?: Point, stone?: Color | 0, turn?: Color }} changed */
export function setUp(desk, { point, stone = 0, turn }) {
  const { work } = desk.state;
  const now = standingOf(work);
  const board = point ? withStone(now.board, point, stone) : now.board;
  const edit = /** @type {const} */ ({ kind: "set-up", board, turn: turn ?? now.turn });
  change(desk, (table) => edited(table, edit), { isLoss: viewOf(work).steps.length > 0 });
}

/** @param {PlayDesk} desk */
export function newGame(desk, size = viewOf(desk.state.work).game.size) {
  const { rule } = viewOf(desk.state.work).game;
  desk.replace(opened(writeGame({ size, rule, moves: [] }, "moves"), rule));
  if (desk.state.choices.isHeld) desk.choose({ isHeld: false });
}

/** A record that names no rule is only judged by this one. @param {PlayDesk} desk @param {Rule} rule */
export function setRule(desk, rule) {
  const { work } = desk.state;
  if (viewOf(work).isRuleNamed) apply(desk, { kind: "rule", rule });
  else desk.edit({ ...work, rule });
}
