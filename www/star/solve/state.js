// The star that the visitor is solving, and what can be done to it.

import { t } from "../../locales/translate.js";
import {
  pageStarConflict,
  pageNextStar,
  pageLinkedStar,
  pageReadStar,
  pageStarSteps,
  pageStarLink,
} from "../../pkg/page_star.js";
import { required } from "../../state/record.js";
import { attempt, keptDraft, setTyped } from "../../state/draft.js";
import { ask } from "../../worker/client.js";
import { EXAMPLES, starWith, withStep, withValue } from "../examples.js";

/** @import { StarConflict, NextStar, StarCells, StarStatus } from "../../pkg/page_star.js" */
/** `draft` is the text as it was typed. @typedef {{ star: StarCells, draft: string | null }} Clues */
/**
 * @typedef {object} Notes
 * @property {unknown} textError
 * @property {StarCells[]} answers Those found so far.
 * @property {number} shown The place among them of the one in the picture.
 * @property {StarStatus | null} status Of the last search; null while the first runs.
 * @property {StarConflict | null} conflict Why there is no answer.
 * @property {import("./count.js").Count | null} count
 * @property {StarCells | null} reshaped The star before its points or its step were changed.
 */
/** @typedef {import("../../state/store.js").Store<Clues, Notes>} SolveStore */

const TIME_LIMIT_MS = 20_000;
const CONFLICT_MS = 4000;
/** Most stars take far less than a frame, and then need no worker. */
const QUICK_MS = 8;

/** @type {import("../../state/store.js").Model<Clues, Notes>} */
export const CLUES = {
  name: "star/solve",
  example: () => ({ star: EXAMPLES.few, draft: null }),
  write: ({ star, draft }) => ({
    link: pageStarLink(star),
    extra: { draft: keptDraft(draft) },
  }),
  read: ({ link, extra }) => ({
    star: required(pageLinkedStar(String(link))),
    draft: keptDraft(Object(extra).draft),
  }),
  choices: () => ({}),
  isWorthKeeping: ({ star, draft }) =>
    draft !== null || (star.cells.some(Boolean) && !isExample(star)),
  notes: ({ draft }) => ({
    textError: draft === null ? null : attempt(() => pageReadStar(draft)).error,
    answers: [],
    shown: 0,
    status: null,
    conflict: null,
    count: null,
    reshaped: null,
  }),
  effect: findNext,
};

/** What Solve showed last, which may be a link's star. @type {{ store: SolveStore | null }} */
export const lastOpened = { store: null };

/** @param {StarCells} star */
export const isExample = (star) =>
  Object.values(EXAMPLES).some((example) => JSON.stringify(example) === JSON.stringify(star));

/** @param {SolveStore} store @param {NextStar} found */
function accept(store, { status, answer }) {
  const answers = [...store.state.notes.answers, ...(answer ? [answer] : [])];
  store.note({ status, answers, shown: Math.max(answers.length - 1, 0) });
  if (status === "unsolvable" && !answers.length) explain(store);
}

/** @param {SolveStore} store */
function findNext(store) {
  const [{ star }, seen] = [store.state.work, store.state.notes.answers];
  const quick = pageNextStar(star, { seen, timeLimitMs: QUICK_MS });
  if (quick.status !== "unknown") return accept(store, quick);
  const timeLimitMs = TIME_LIMIT_MS;
  store.task.run(
    () => t("star.searching"),
    async (signal) => accept(store, await ask(signal, "pageNextStar", star, { seen, timeLimitMs })),
    { timeLimitMs, cancelled: () => accept(store, quick) },
  );
}

/** What a moment finds is true, and a worker then looks for something better. @param {SolveStore} store */
function explain(store) {
  const { star } = store.state.work;
  const conflict = pageStarConflict(star, { timeLimitMs: QUICK_MS });
  store.note({ conflict });
  if (conflict.complete) return;
  const options = { timeLimitMs: CONFLICT_MS };
  store.task.run(
    () => t("star.explaining"),
    async (signal) =>
      store.note({ conflict: await ask(signal, "pageStarConflict", star, options) }),
    options,
  );
}

/** @param {SolveStore} store */
export const showPrevious = (store) => store.note({ shown: store.state.notes.shown - 1 });

/** @param {SolveStore} store */
export function showNext(store) {
  const { answers, shown } = store.state.notes;
  if (shown + 1 < answers.length) store.note({ shown: shown + 1 });
  else findNext(store);
}

/** @param {SolveStore} store @param {number[]} cells */
export function dropClues(store, cells) {
  const star = cells.reduce((fewer, cell) => withValue(fewer, cell, null), store.state.work.star);
  store.edit({ star, draft: null });
}

/**
 * Keeps the clues that fit. A run of changes starts from the same star, so going back to its size
 * brings them all back.
 * @param {SolveStore} store @param {{ points?: number, step?: number }} change
 */
export function reshape(store, change) {
  const { work, notes } = store.state;
  const reshaped = { ...(notes.reshaped ?? work.star), ...(change.step && { step: change.step }) };
  const points = change.points ?? work.star.points;
  const step = pageStarSteps(points).findLast((step) => step <= (reshaped.step ?? 2)) ?? 2;
  const fitting = reshaped.cells.map((value) => (value && value <= 2 * points ? value : null));
  const next = { star: withStep(starWith(points, fitting), step), draft: null };
  if (notes.reshaped) store.edit(next, "reshaping");
  else store.replace(next, "reshaping");
  store.note({ reshaped });
}

/** @param {SolveStore} store */
export function clear(store) {
  const { star } = store.state.work;
  openStar(store, { ...star, cells: star.cells.map(() => null) });
}

/** @param {SolveStore} store @param {number} cell @param {number | null} value @param {string} [group] */
export const putClue = (store, cell, value, group) =>
  store.edit({ star: withValue(store.state.work.star, cell, value), draft: null }, group);

/** @param {SolveStore} store @param {StarCells} star */
export const openStar = (store, star) => store.replace({ star, draft: null });

/** While the text has an error, the last good star stays. @param {SolveStore} store @param {string} draft */
export function setText(store, draft, isPasted = true) {
  const star = attempt(() => pageReadStar(draft)).value ?? store.state.work.star;
  setTyped(store, { star, draft }, isPasted);
}
