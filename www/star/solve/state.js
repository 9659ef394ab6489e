// The star that the visitor is solving, and what can be done to it.

import { t } from "../../locales/translate.js";
import { pageReadLink, pageReadStar, pageWriteLink, solveStar } from "../../pkg/page_star.js";
import { required } from "../../state/desk.js";
import { attempt, keptDraft, setTyped } from "../../state/draft.js";
import { ask } from "../../worker/client.js";
import { EXAMPLES, withValue } from "../examples.js";

/** @import { StarCells, StarSolution } from "../../pkg/page_star.js" */
/** `draft` is the text as it was typed. @typedef {{ star: StarCells, draft: string | null }} Clues */
/**
 * @typedef {object} Notes
 * @property {unknown} textError
 * @property {StarCells[]} answers Those found so far; the last is the one shown.
 * @property {Pick<StarSolution, "status" | "reason"> | null} outcome Of the last search; null while the first runs.
 * @property {{ total: number, isComplete: boolean } | "cancelled" | null} count
 */
/** @typedef {import("../../state/desk.js").Desk<Clues, Notes>} SolveDesk */

const TIME_LIMIT_MS = 20_000;
/** Most stars take far less than a frame, and then need no worker. */
const QUICK_MS = 8;

/** @type {import("../../state/desk.js").Kind<Clues, Notes>} */
export const CLUES = {
  name: "star/solve",
  example: () => ({ star: EXAMPLES.few, draft: null }),
  write: ({ star, draft }) => ({
    link: pageWriteLink({ star }),
    extra: { draft: keptDraft(draft) },
  }),
  read: ({ link, extra }) => ({
    star: required(pageReadLink(String(link)).star),
    draft: keptDraft(Object(extra).draft),
  }),
  choices: () => ({}),
  isWorthKeeping: ({ star, draft }) =>
    draft !== null || (star.cells.some(Boolean) && !isExample(star)),
  notes: ({ draft }) => ({
    textError: draft === null ? null : attempt(() => pageReadStar(draft)).error,
    answers: [],
    outcome: null,
    count: null,
  }),
  follow(desk) {
    const quick = solveStar(desk.state.work.star, { timeLimitMs: QUICK_MS });
    if (quick.status === "unknown") findNext(desk);
    else accept(desk, quick);
  },
};

/** @param {StarCells} star */
export const isExample = (star) =>
  Object.values(EXAMPLES).some((example) => JSON.stringify(example) === JSON.stringify(star));

/** @param {SolveDesk} desk @param {Pick<StarSolution, "status" | "reason" | "cells">} outcome */
function accept(desk, outcome) {
  const { work, notes } = desk.state;
  const found = outcome.cells ? [{ ...work.star, cells: outcome.cells }] : [];
  desk.note({ outcome, answers: [...notes.answers, ...found] });
}

/** @param {SolveDesk} desk */
export function findNext(desk) {
  const options = { seen: desk.state.notes.answers, timeLimitMs: TIME_LIMIT_MS };
  desk.task.run(
    () => t("star.searching"),
    async (signal) =>
      accept(desk, await ask(signal, "pageNextStar", desk.state.work.star, options)),
    {
      timeLimitMs: TIME_LIMIT_MS,
      cancelled: () => accept(desk, { status: "unknown", reason: null, cells: null }),
    },
  );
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
