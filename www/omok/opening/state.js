// An opening under a tournament rule, and what can be done to it.

import { t } from "../../locales/translate.js";
import { pageOpening, pageOpeningRules } from "../../pkg/page_core.js";
import { attempt } from "../../state/draft.js";
import { oneOf } from "../../state/storage.js";
import { ask } from "../../worker/client.js";
import { OPPONENTS } from "../play/state.js";

/** @import { Opening, Procedure, Rule, Seat } from "../../pkg/page_core.js" */
/** `seat` is the visitor's, against the computer. @typedef {{ opponent: (typeof OPPONENTS)[number], seat: Seat }} Choices */
/** @typedef {{ refusal: unknown }} Notes */
/** @typedef {import("../../state/desk.js").Desk<Opening, Notes, Choices>} OpeningDesk */

export const SEATS = /** @type {const} */ (["first", "second"]);
const THINKING_MS = 1500;
const CODE_VERSION = "1o";

/** The rules of play that go with it, the usual one first. @param {Procedure} procedure */
export const rulesFor = (procedure) =>
  pageOpeningRules().flatMap((known) => (known.procedure === procedure ? known.rules : []));

/** @param {Opening} opening @param {string[]} actions @returns {Opening} */
const after = (opening, actions) => ({ ...opening, actions: [...opening.actions, ...actions] });

/** @param {OpeningDesk["state"]} state */
export function isComputersTurn({ work, choices }) {
  const { task, actor } = pageOpening(work);
  return task !== null && choices.opponent !== "human" && actor !== choices.seat;
}

/** @type {import("../../state/desk.js").Kind<Opening, Notes, Choices>} */
export const OPENING = {
  name: "omok/opening",
  example: () => ({ procedure: "swap2", rule: "standard", actions: [] }),
  // The rules come last, so that a link that was cut short is refused.
  write: ({ procedure, rule, actions }, choices) => ({
    link: [CODE_VERSION, ...actions, rule, procedure].join("_"),
    extra: choices,
  }),
  read({ link }) {
    const [version, ...actions] = String(link).split("_");
    const [rule, procedure] = actions.splice(-2);
    oneOf([CODE_VERSION], version);
    const opening = /** @type {Opening} */ ({ procedure, rule, actions });
    pageOpening(opening);
    return opening;
  },
  choices({ extra }) {
    const { opponent = "human", seat = "first" } = Object(extra);
    return { opponent: oneOf(OPPONENTS, opponent), seat: oneOf(SEATS, seat) };
  },
  isWorthKeeping: ({ actions }) => actions.length > 0,
  notes: () => ({ refusal: null }),
  follow(desk) {
    if (!isComputersTurn(desk.state)) return;
    const { work } = desk.state;
    const options = { seed: Date.now(), timeLimitMs: THINKING_MS };
    desk.task.run(
      () => t("opening.thinking"),
      // Its actions join the visitor's last, so that one undo takes back both.
      async (signal) =>
        desk.amend(after(work, await ask(signal, "pageOpeningTurn", work, options))),
      { timeLimitMs: THINKING_MS, cancelled: () => desk.choose({ opponent: "human" }) },
    );
  },
};

/** @param {OpeningDesk} desk @param {string} action */
export function act(desk, action) {
  if (isComputersTurn(desk.state)) return;
  const next = after(desk.state.work, [action]);
  const { error } = attempt(() => pageOpening(next));
  if (error) desk.note({ refusal: error });
  else desk.edit(next);
}

/** @param {OpeningDesk} desk */
export function restart(desk, procedure = desk.state.work.procedure) {
  const { work } = desk.state;
  const rule = procedure === work.procedure ? work.rule : rulesFor(procedure)[0];
  desk.replace({ procedure, rule, actions: [] });
}

/** @param {OpeningDesk} desk @param {Rule} rule */
export const setRule = (desk, rule) => desk.edit({ ...desk.state.work, rule });
