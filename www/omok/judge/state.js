// The board that the visitor has set up to be judged, and what can be done to it.

import { pageReadBoard, pageReadLink, pageWriteLink } from "../../pkg/page_core.js";
import { required } from "../../state/desk.js";
import { attempt, keptDraft, setTyped } from "../../state/draft.js";
import { EXAMPLES, isExample } from "../examples.js";
import { coordinates, stoneAt, withStone } from "../stones.js";

/** @import { Color, Point, Rule, Stones } from "../../pkg/page_core.js" */
/**
 * @typedef {object} Layout
 * @property {Stones} board
 * @property {Rule} rule
 * @property {string | null} draft The text as it was typed.
 */
/** `placed` is the last stone set. @typedef {{ textError: unknown, proof: import("../proof.js").Proof | null, placed?: Point }} Notes */
/** `ownRule` is the one that the visitor chose, as against an example's or a link's. @typedef {{ tool: Color | 0, ownRule: Rule }} Choices */
/** @typedef {import("../../state/desk.js").Desk<Layout, Notes, Choices>} JudgeDesk */

/** @type {import("../../state/desk.js").Kind<Layout, Notes, Choices>} */
export const LAYOUT = {
  name: "omok/judge",
  example: () => ({ ...EXAMPLES.rising, draft: null }),
  write: ({ board, rule, draft }, { ownRule }) => ({
    link: pageWriteLink({ board, rule }),
    extra: { draft: keptDraft(draft), ownRule },
  }),
  read({ link, extra }) {
    const { board, rule } = pageReadLink(String(link));
    return { board: required(board), rule: required(rule), draft: keptDraft(Object(extra).draft) };
  },
  choices: ({ extra }) => ({ tool: 1, ownRule: Object(extra).ownRule ?? "standard" }),
  isWorthKeeping: ({ board, draft }) =>
    draft !== null || (board.black.length + board.white.length > 0 && !isExample(board)),
  notes: ({ draft }) => ({
    textError: draft === null ? null : attempt(() => pageReadBoard(draft)).error,
    proof: null,
  }),
};

/** @param {JudgeDesk} desk @param {Point} point @param {Color | 0} stone */
export function setStone(desk, point, stone) {
  const { board, rule } = desk.state.work;
  if (stoneAt(board, point) === stone) return;
  desk.edit({ board: withStone(board, point, stone), rule, draft: null });
  desk.note({ placed: point });
}

/** A second use on the same point takes the stone off again. @param {JudgeDesk} desk @param {Point} point */
export function useTool(desk, point) {
  const { work, choices } = desk.state;
  setStone(desk, point, stoneAt(work.board, point) === choices.tool ? 0 : choices.tool);
}

/** @param {JudgeDesk} desk @param {Stones} board */
export const openBoard = (desk, board, rule = desk.state.work.rule) =>
  desk.replace({ board, rule, draft: null });

/** @param {JudgeDesk} desk @param {Rule} rule */
export function setRule(desk, rule) {
  desk.edit({ ...desk.state.work, rule });
  desk.choose({ ownRule: rule });
}

/** @param {JudgeDesk} desk @param {number} size */
export function resize(desk, size) {
  const { board, rule } = desk.state.work;
  const fits = (/** @type {Point} */ point) =>
    Math.max(...Object.values(coordinates(point))) < size;
  const resized = { size, black: board.black.filter(fits), white: board.white.filter(fits) };
  if ([...board.black, ...board.white].every(fits))
    desk.edit({ board: resized, rule, draft: null });
  else openBoard(desk, resized);
}

/**
 * A board's text names no rule, so a new one is judged by the visitor's own choice. While the text
 * has an error, the last good board stays.
 * @param {JudgeDesk} desk @param {string} draft
 */
export function setText(desk, draft, isPasted = true) {
  const { work, choices } = desk.state;
  const board = attempt(() => pageReadBoard(draft)).value ?? work.board;
  const isNew = isPasted || board.size !== work.board.size;
  setTyped(desk, { board, rule: isNew ? choices.ownRule : work.rule, draft }, isPasted);
}
