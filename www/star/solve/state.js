// The star that the visitor is solving, and what can be done to it.

import { t } from "../../locales/translate.js";
import {
  pageBlameStar,
  pageNextStar,
  pageLinkedStar,
  pageReadStar,
  pageStarSteps,
  pageStarLink,
} from "../../pkg/page_star.js";
import { required } from "../../state/desk.js";
import { attempt, keptDraft, setTyped } from "../../state/draft.js";
import { ask } from "../../worker/client.js";
import { EXAMPLES, starWith, withStep, withValue } from "../examples.js";

/** @import { Blame, NextStar, StarCells, StarStatus } from "../../pkg/page_star.js" */
/** `draft` is the text as it was typed. @typedef {{ star: StarCells, draft: string | null }} Clues */
/**
 * @typedef {object} Notes
 * @property {unknown} textError
 * @property {StarCells[]} answers Those found so far.
 * @property {number} shown The place among them of the one in the picture.
 * @property {StarStatus | null} status Of the last search; null while the first runs.
 * @property {Blame | null} blame Why there is no answer.
 * @property {import("./count.js").Count | null} count
 * @property {StarCells | null} reshaped The star before its points or its step were changed.
 */
/** @typedef {import("../../state/desk.js").Desk<Clues, Notes>} SolveDesk */

const TIME_LIMIT_MS = 20_000;
const BLAME_MS = 4000;
/** Most stars take far less than a frame, and then need no worker. */
const QUICK_MS = 8;

/** @type {import("../../state/desk.js").Kind<Clues, Notes>} */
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
    blame: null,
    count: null,
    reshaped: null,
  }),
  follow: findNext,
};

/** @param {StarCells} star */
export const isExample = (star) =>
  Object.values(EXAMPLES).some((example) => JSON.stringify(example) === JSON.stringify(star));

/** @param {SolveDesk} desk @param {NextStar} found */
function accept(desk, { status, answer }) {
  const answers = [...desk.state.notes.answers, ...(answer ? [answer] : [])];
  desk.note({ status, answers, shown: Math.max(answers.length - 1, 0) });
  if (status === "unsolvable" && !answers.length) explain(desk);
}

/** @param {SolveDesk} desk */
function findNext(desk) {
  const [{ star }, seen] = [desk.state.work, desk.state.notes.answers];
  const quick = pageNextStar(star, { seen, timeLimitMs: QUICK_MS });
  if (quick.status !== "unknown") return accept(desk, quick);
  const timeLimitMs = TIME_LIMIT_MS;
  desk.task.run(
    () => t("star.searching"),
    async (signal) => accept(desk, await ask(signal, "pageNextStar", star, { seen, timeLimitMs })),
    { timeLimitMs, cancelled: () => accept(desk, quick) },
  );
}

/** What a moment finds is true, and a worker then looks for something better. @param {SolveDesk} desk */
function explain(desk) {
  const { star } = desk.state.work;
  const blame = pageBlameStar(star, { timeLimitMs: QUICK_MS });
  desk.note({ blame });
  if (blame.complete) return;
  const options = { timeLimitMs: BLAME_MS };
  desk.task.run(
    () => t("star.blaming"),
    async (signal) => desk.note({ blame: await ask(signal, "pageBlameStar", star, options) }),
    options,
  );
}

/** @param {SolveDesk} desk */
export const showPrevious = (desk) => desk.note({ shown: desk.state.notes.shown - 1 });

/** @param {SolveDesk} desk */
export function showNext(desk) {
  const { answers, shown } = desk.state.notes;
  if (shown + 1 < answers.length) desk.note({ shown: shown + 1 });
  else findNext(desk);
}

/** @param {SolveDesk} desk @param {number[]} cells */
export function dropClues(desk, cells) {
  const star = cells.reduce((fewer, cell) => withValue(fewer, cell, null), desk.state.work.star);
  desk.edit({ star, draft: null });
}

/**
 * Keeps the clues that fit. A run of changes starts from the same star, so going back to its size
 * brings them all back.
 * @param {SolveDesk} desk @param {{ points?: number, step?: number }} change
 */
export function reshape(desk, change) {
  const { work, notes } = desk.state;
  const reshaped = { ...(notes.reshaped ?? work.star), ...(change.step && { step: change.step }) };
  const points = change.points ?? work.star.points;
  const step = pageStarSteps(points).findLast((step) => step <= (reshaped.step ?? 2)) ?? 2;
  const fitting = reshaped.cells.map((value) => (value && value <= 2 * points ? value : null));
  const next = { star: withStep(starWith(points, fitting), step), draft: null };
  if (notes.reshaped) desk.edit(next, "reshaping");
  else desk.replace(next, "reshaping");
  desk.note({ reshaped });
}

/** @param {SolveDesk} desk */
export function clear(desk) {
  const { star } = desk.state.work;
  openStar(desk, { ...star, cells: star.cells.map(() => null) });
}

/** @param {SolveDesk} desk @param {number} cell @param {number | null} value @param {string} [group] */
export const putClue = (desk, cell, value, group) =>
  desk.edit({ star: withValue(desk.state.work.star, cell, value), draft: null }, group);

/** @param {SolveDesk} desk @param {StarCells} star */
export const openStar = (desk, star) => desk.replace({ star, draft: null });

/** While the text has an error, the last good star stays. @param {SolveDesk} desk @param {string} draft */
export function setText(desk, draft, isPasted = true) {
  const star = attempt(() => pageReadStar(draft)).value ?? desk.state.work.star;
  setTyped(desk, { star, draft }, isPasted);
}
