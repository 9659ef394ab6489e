// The tree that is being studied, and what can be done to it.

import { say, t } from "../../locales/translate.js";
import { writeGame } from "../../pkg/page_core.js";
import { attempt } from "../../state/draft.js";
import { notify } from "../../state/notices.js";
import { askEngine } from "../../worker/engine.js";
import { stoneAt, withStone } from "../stones.js";
import { keptReviewing } from "./reviewing.js";
import { fetchAwaited, libraryOf, readStudy, writeStudy } from "./stored.js";
import { edited, opened, pathOf, standingOf, startOf, viewOf } from "./study.js";

/** @import { Color, Edit, Move, Point, Rule } from "../../pkg/page_core.js" */
/** @import { Study } from "./study.js" */
/** @typedef {"triangle" | "circle" | "square" | "cross" | "label"} Pen */
/**
 * @typedef {object} Choices
 * @property {Pen | Color | 0 | null} tool A mark or a set-up stone that a click makes, and not a move.
 * @property {string | null} chosenEncoding For a `.lib` that is saved, in place of the one that was read.
 * @property {string} label The next label's text. If it is empty, labels go A, B, C.
 */
/** @typedef {{ proof: import("../proof.js").Proof | null, hint: Move | null, reviewing: import("./reviewing.js").Reviewing | null }} Notes */
/** @typedef {import("../../state/store.js").Store<Study, Notes, Choices>} StudyStore */

/** Taking out this many characters at once is no slip of typing, and keeps the old text. */
const WHOLESALE = 30;
const THINKING_MS = 1000;
const EXAMPLE = "15x15 renju\nh8 i9 j8 i8 i7 g9 h6 k9 j9 j10";

/** @param {StudyStore["state"]} state */
export const mayMove = ({ work }) =>
  !work.awaited && !viewOf(work).fault && standingOf(work).endedAfter === null;

/** @type {import("../../state/store.js").Model<Study, Notes, Choices>} */
export const STUDY = {
  name: "omok/study",
  example: () => opened(EXAMPLE, "renju"),
  write: (study, { chosenEncoding }) => writeStudy(study, { chosenEncoding }),
  read: readStudy,
  library: libraryOf,
  bulk: ({ source }) => (source?.isLibrary ? source.base : null),
  choices({ extra }) {
    const { chosenEncoding } = Object(extra);
    return {
      chosenEncoding: chosenEncoding ? String(chosenEncoding) : null,
      tool: null,
      label: "",
    };
  },
  isWorthKeeping: ({ tree, awaited }) => Boolean(awaited) || tree.hasWork(),
  notes: (study, earlier) => ({
    proof: null,
    hint: null,
    reviewing: keptReviewing(earlier?.reviewing ?? null, study),
  }),
  effect(store) {
    const { awaited } = store.state.work;
    if (awaited) fetchAwaited(store, awaited);
  },
};

/** @param {StudyStore} store */
export function hint(store) {
  const { board, turn, rule } = startOf(store.state.work);
  const options = { color: turn, rule, timeLimitMs: THINKING_MS, seed: Date.now() };
  store.task.run(
    () => t("play.thinking"),
    async (signal) => {
      const { point } = await askEngine(signal, "chooseMove", board, options);
      store.note({ proof: null, hint: point ?? "pass" });
    },
    { timeLimitMs: THINKING_MS },
  );
}

/**
 * Makes a change, or says why it cannot be made.
 * @param {StudyStore} store @param {(study: Study) => Study} make
 * @param {{ group?: string, isLoss?: boolean }} options A loss makes the old tree earlier work.
 */
function change(store, make, { group, isLoss } = {}) {
  const { work } = store.state;
  if (work.awaited) return;
  const { value, error } = attempt(() => make(work));
  if (!value) notify(() => say(error));
  else if (value.tree === work.tree) store.amend(value);
  else if (isLoss) store.replace(value, group);
  else store.edit(value, group);
}

/** @param {StudyStore} store @param {Edit} edit */
export const apply = (store, edit) => change(store, (study) => edited(study, edit));

/** Keeps a line as a variation, and shows its first move. @param {StudyStore} store @param {Move[]} moves */
export function playLine(store, moves) {
  if (!mayMove(store.state) || stoneAt(standingOf(store.state.work).board, moves[0])) return;
  change(store, (study) => {
    const played = edited(study, { kind: "play", moves });
    // A move that the line has next leaves the rest of the line as it is.
    const followed = viewOf(study).line;
    const line = played.line.every((index, at) => index === followed[at]) ? followed : played.line;
    return { ...played, line, shown: study.shown + 1 };
  });
}

/** Keeps a line from the game's start as a variation, and shows its end. @param {StudyStore} store @param {Move[]} moves */
export const playFromTheStart = (store, moves) =>
  change(store, (study) => {
    const start = { ...study, shown: viewOf(study).counts.lastIndexOf(0) };
    return moves.length > 0 ? edited(start, { kind: "play", moves }) : start;
  });

/** @param {StudyStore} store @param {Move[]} moves */
export const openOpening = (store, moves) =>
  store.replace(opened(writeGame({ size: 15, rule: "renju", moves }, "moves"), "renju"));

/** Keeps every line that was tried in the open proof, beside the line on show. @param {StudyStore} store */
export function keepProof(store) {
  const { work, notes } = store.state;
  if (!notes.proof) return;
  // A threat is what follows a pass.
  const before = notes.proof.start.turn === standingOf(work).turn ? [] : ["pass"];
  const lines = (notes.proof.tried ?? []).map((line) => [...before, ...line]);
  /** @param {Study} study @param {Move[]} moves */
  const keep = (study, moves) => edited(study, { kind: "annex", moves }, pathOf(work));
  change(store, (study) => ({ ...lines.reduce(keep, study), line: work.line, shown: work.shown }));
  notify(() => t("study.keptProof", { count: lines.length }));
}

/** @param {StudyStore} store @param {number} depth */
export function goTo(store, depth, line = store.state.work.line) {
  const { work } = store.state;
  if (work.awaited) return;
  const whole = viewOf(line === work.line ? work : { ...work, line, shown: 0 }).line;
  const shown = Math.max(0, Math.min(whole.length - 1, depth));
  store.amend({ ...work, line: whole, shown });
}

/** Shows a child of the line's node before `depth`. @param {StudyStore} store @param {number} depth @param {number} index */
export function goToBranch(store, depth, index) {
  const { line } = viewOf(store.state.work);
  goTo(store, depth, line[depth] === index ? line : [...line.slice(0, depth), index]);
}

/** Tells whether the shown move has such a neighbour. @param {StudyStore} store @param {number} by */
export function goToSibling(store, by) {
  const { work } = store.state;
  const { line, steps } = viewOf(work);
  const index = line[work.shown] + by;
  const exists = Boolean(steps[work.shown - 1]?.branches[index]);
  if (exists) goToBranch(store, work.shown, index);
  return exists;
}

/** @param {StudyStore} store */
export const promote = (store) =>
  change(store, (study) => ({
    ...edited(study, { kind: "promote" }, viewOf(study).line),
    shown: study.shown,
  }));

/** @param {StudyStore} store */
export function deleteFromHere(store) {
  const { next, comment, marks } = viewOf(store.state.work);
  const isLoss = next.length + comment.length + marks.length > 0;
  change(store, (study) => edited(study, { kind: "delete" }), { isLoss });
}

/** @param {StudyStore} store @param {"comment" | "black" | "white" | "result"} kind @param {string} text */
export function setWords(store, kind, text) {
  const isLoss = viewOf(store.state.work)[kind].length - text.length >= WHOLESALE;
  change(store, (study) => edited(study, { kind, text }), { group: kind, isLoss });
}

/** A second use on the same point takes the mark off. @param {StudyStore} store @param {Point} point @param {Pen} pen */
export function setMark(store, point, pen) {
  const { marks } = viewOf(store.state.work);
  const isThere = marks.some((mark) => mark.point === point && mark.kind === pen);
  const isFree = (/** @type {string} */ letter) => marks.every(({ label }) => label !== letter);
  const text = store.state.choices.label || ([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find(isFree) ?? "*");
  apply(store, { kind: "mark", point, mark: isThere ? null : pen, text });
}

/** Begins the game again from the position on the board, changed. @param {StudyStore} store @param {{ point?: Point, stone?: Color | 0, turn?: Color }} changed */
export function setUp(store, { point, stone = 0, turn }) {
  const { work } = store.state;
  const now = standingOf(work);
  const board = point ? withStone(now.board, point, stone) : now.board;
  const edit = /** @type {const} */ ({ kind: "set-up", board, turn: turn ?? now.turn });
  change(store, (study) => edited(study, edit), { isLoss: viewOf(work).steps.length > 0 });
}

/** @param {StudyStore} store */
export function newBoard(store, size = viewOf(store.state.work).variation.board.size) {
  const { rule } = viewOf(store.state.work).variation;
  store.replace(opened(writeGame({ size, rule, moves: [] }, "moves"), rule));
}

/** A record that names no rule is only judged by this one. @param {StudyStore} store @param {Rule} rule */
export function setRule(store, rule) {
  const { work } = store.state;
  if (viewOf(work).isRuleNamed) apply(store, { kind: "rule", rule });
  else store.edit({ ...work, rule });
}
