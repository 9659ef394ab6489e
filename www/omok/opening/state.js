// An opening under a tournament rule, and what can be done to it.

import { t } from "../../locales/translate.js";
import {
  pageLinkedOpening,
  pageOpening,
  pageOpeningLink,
  pageOpeningRules,
} from "../../pkg/page_core.js";
import { attempt } from "../../state/draft.js";
import { oneOf, required } from "../../state/record.js";
import { ask } from "../../worker/client.js";
import { OPPONENTS } from "../play/state.js";

/** @import { Opening, Procedure, Rule, Seat } from "../../pkg/page_core.js" */
/** `seat` is the visitor's, against the computer. @typedef {{ opponent: (typeof OPPONENTS)[number], seat: Seat }} Choices */
/** @typedef {{ refusal: unknown, hasEngineFailed: boolean }} Notes */
/** @typedef {import("../../state/store.js").Store<Opening, Notes, Choices>} OpeningStore */

export const SEATS = /** @type {const} */ (["first", "second"]);
const THINKING_MS = 1500;

/** The rules of play that go with it, the usual one first. @param {Procedure} procedure */
export const rulesFor = (procedure) =>
  pageOpeningRules().flatMap((known) => (known.procedure === procedure ? known.rules : []));

/** @param {Opening} opening @param {string[]} actions @returns {Opening} */
const after = (opening, actions) => ({ ...opening, actions: [...opening.actions, ...actions] });

/** @param {OpeningStore["state"]} state */
export function isComputersTurn({ work, choices }) {
  const { task, actor } = pageOpening(work);
  return task !== null && choices.opponent !== "human" && actor !== choices.seat;
}

/** @type {import("../../state/store.js").Model<Opening, Notes, Choices>} */
export const OPENING = {
  name: "omok/opening",
  example: () => ({ procedure: "swap2", rule: "standard", actions: [] }),
  write: (opening, choices) => ({ link: pageOpeningLink(opening), extra: choices }),
  read: ({ link }) => required(pageLinkedOpening(String(link))),
  choices({ extra }) {
    const { opponent = "human", seat = "first" } = Object(extra);
    return { opponent: oneOf(OPPONENTS, opponent), seat: oneOf(SEATS, seat) };
  },
  isWorthKeeping: ({ actions }) => actions.length > 0,
  notes: () => ({ refusal: null, hasEngineFailed: false }),
  effect(store) {
    if (!isComputersTurn(store.state)) return;
    const { work } = store.state;
    const options = { seed: Date.now(), timeLimitMs: THINKING_MS };
    store.task.run(
      () => t("opening.thinking"),
      // Its actions join the visitor's last, so that one undo takes back both.
      async (signal) =>
        store.amend(after(work, await ask(signal, "pageOpeningTurn", work, options))),
      {
        timeLimitMs: THINKING_MS,
        cancelled: () => store.choose({ opponent: "human" }),
        failed: () => store.note({ hasEngineFailed: true }),
      },
    );
  },
};

/** @param {OpeningStore} store @param {string} action */
export function act(store, action) {
  if (isComputersTurn(store.state)) return;
  const next = after(store.state.work, [action]);
  const { error } = attempt(() => pageOpening(next));
  if (error) store.note({ refusal: error });
  else store.edit(next);
}

/** @param {OpeningStore} store */
export function restart(store, procedure = store.state.work.procedure) {
  const { work } = store.state;
  const rule = procedure === work.procedure ? work.rule : rulesFor(procedure)[0];
  store.replace({ procedure, rule, actions: [] });
}

/** @param {OpeningStore} store @param {Rule} rule */
export const setRule = (store, rule) => store.edit({ ...store.state.work, rule });
