// The board that the visitor has set up to be judged, and what can be done to it.

import { t } from "../../locales/translate.js";
import { pageLinkedBoard, pageReadBoard, pageWriteLink } from "../../pkg/page_core.js";
import { required } from "../../state/record.js";
import { attempt, keptDraft, setTyped } from "../../state/draft.js";
import { notify } from "../../state/notices.js";
import { EXAMPLES, isExample } from "../examples.js";
import { coordinates, stoneAt, withStone } from "../stones.js";

/** @import { Color, Point, Rule, Stones } from "../../pkg/page_core.js" */
/**
 * @typedef {object} Layout
 * @property {Stones} board
 * @property {Rule} rule
 * @property {Rule} ownRule The one that the visitor chose, as against an example's or a link's.
 * @property {string | null} draft The text as it was typed.
 */
/** `placed` is the last stone set. @typedef {{ textError: unknown, proof: import("../proof.js").Proof | null, placed?: Point }} Notes */
/** @typedef {{ tool: Color | 0 }} Choices */
/** @typedef {import("../../state/store.js").Store<Layout, Notes, Choices>} JudgeStore */

/** @type {import("../../state/store.js").Model<Layout, Notes, Choices>} */
export const LAYOUT = {
  name: "omok/judge",
  example: () => ({ ...EXAMPLES.rising, ownRule: "standard", draft: null }),
  write: ({ board, rule, ownRule, draft }) => ({
    link: pageWriteLink({ board, rule }),
    extra: { draft: keptDraft(draft), ownRule },
  }),
  read({ link, extra }) {
    const { draft, ownRule = "standard" } = Object(extra);
    return { ...required(pageLinkedBoard(String(link))), ownRule, draft: keptDraft(draft) };
  },
  choices: () => ({ tool: 1 }),
  isWorthKeeping: ({ board, draft }) =>
    draft !== null || (board.black.length + board.white.length > 0 && !isExample(board)),
  notes: ({ draft }) => ({
    textError: draft === null ? null : attempt(() => pageReadBoard(draft)).error,
    proof: null,
  }),
};

/** @param {JudgeStore} store @param {Point} point @param {Color | 0} stone */
export function setStone(store, point, stone) {
  const { work } = store.state;
  if (stoneAt(work.board, point) === stone) return;
  store.edit({ ...work, board: withStone(work.board, point, stone), draft: null });
  store.note({ placed: point });
}

/** A second use on the same point takes the stone off again. @param {JudgeStore} store @param {Point} point */
export function useTool(store, point) {
  const { work, choices } = store.state;
  setStone(store, point, stoneAt(work.board, point) === choices.tool ? 0 : choices.tool);
}

/** @param {JudgeStore} store @param {Stones} board */
export const openBoard = (store, board, rule = store.state.work.rule) =>
  store.replace({ ...store.state.work, board, rule, draft: null });

/** @param {JudgeStore} store @param {Rule} rule */
export const setRule = (store, rule) => store.edit({ ...store.state.work, rule, ownRule: rule });

/** @param {JudgeStore} store @param {number} size */
export function resize(store, size) {
  const { board } = store.state.work;
  const fits = (/** @type {Point} */ point) =>
    Math.max(...Object.values(coordinates(point))) < size;
  const resized = { size, black: board.black.filter(fits), white: board.white.filter(fits) };
  if ([...board.black, ...board.white].every(fits))
    store.edit({ ...store.state.work, board: resized, draft: null });
  else openBoard(store, resized);
}

/**
 * A new text that names no rule is judged by the visitor's own choice. While the text
 * has an error, the last good board stays.
 * @param {JudgeStore} store @param {string} draft
 */
export function setText(store, draft, isPasted = true) {
  const { work } = store.state;
  const {
    board = work.board,
    rule,
    hasMoreGames,
  } = attempt(() => pageReadBoard(draft)).value ?? {};
  if (hasMoreGames) notify(() => t("judge.firstGame"));
  const isNew = isPasted || board.size !== work.board.size;
  setTyped(
    store,
    { ...work, board, rule: rule ?? (isNew ? work.ownRule : work.rule), draft },
    isPasted,
  );
}
