// Changing the tree: comments, marks, set-up stones, variations, and turning.

import { t } from "../../locales/translate.js";
import { button, h, row, tool } from "../../ui/dom.js";
import { inputOf, menu, segments } from "../../ui/fields.js";
import { tools } from "../../ui/layout.js";
import { puzzleAt } from "../puzzle/answer.js";
import { colorName, stoneAt } from "../stones.js";
import { goToPuzzle, playFromHere } from "./own-game.js";
import * as actions from "./state.js";
import { standingOf, startOf, viewOf } from "./study.js";

/** @import { Color, Point } from "../../pkg/page_core.js" */
/** @import { Pen, StudyStore } from "./state.js" */

/** @type {Record<Pen, string>} */
const PENS = { triangle: "△", circle: "○", square: "□", cross: "✕", label: "A" };
const TURNS = /** @type {const} */ (["clockwise", "left-right", "top-bottom"]);

/** @param {string} label @param {string} value @param {(text: string) => void} set @param {import("../../ui/dom.js").Attributes} more */
export const textField = (label, value, set, more = {}) =>
  h(
    "label",
    { class: "field" },
    h("span", {}, label),
    h("input", {
      type: "text",
      value,
      autocomplete: "off",
      onInput: (/** @type {Event} */ event) => set(inputOf(event).value),
      ...more,
    }),
  );

/** @param {StudyStore} store */
export function commentBox(store) {
  // A RenLib comment without a title begins with an empty line.
  const text = viewOf(store.state.work).comment.replace(/^\n/, "");
  return h("textarea", {
    class: "comment",
    rows: Math.min(6, text.split("\n").length + Math.floor(text.length / 50)),
    value: text,
    placeholder: t("study.commentHere"),
    "aria-label": t("study.comment"),
    onInput: (/** @type {Event} */ event) =>
      actions.setWords(store, "comment", inputOf(event).value),
  });
}

/** @param {StudyStore} store */
export function treeTools(store) {
  const { work } = store.state;
  const { line, steps } = viewOf(work);
  return tools(
    tool("promote", t("study.promote"), () => actions.promote(store), {
      enabled: line.slice(1).some((index) => index > 0),
    }),
    tool("clear", t("study.delete"), () => actions.deleteFromHere(store), {
      enabled: steps.length > 0,
    }),
    tool("mark", t("study.mark"), () => store.choose({ tool: "triangle" })),
    menu("more", t("study.moreTools"), [
      [t("study.playFromHere"), () => playFromHere(store)],
      [t("study.makePuzzle"), () => goToPuzzle(store, (signal) => puzzleAt(signal, startOf(work)))],
      [t("play.pass"), () => actions.playLine(store, ["pass"])],
      [t("study.setUp"), () => store.choose({ tool: 1 })],
      ...TURNS.map(
        (symmetry) =>
          /** @type {[string, () => void]} */ ([
            t(`study.turn.${symmetry}`),
            () => actions.apply(store, { kind: "turn", symmetry }),
          ]),
      ),
    ]),
  );
}

/** @param {StudyStore} store */
const doneButton = (store) =>
  button(t("study.done"), () => store.choose({ tool: null }), { class: "primary" });

/** @param {StudyStore} store @param {Pen} pen */
function marking(store, pen) {
  const nameOf = (/** @type {Pen} */ name) => [
    h("span", { "aria-hidden": true }, PENS[name]),
    h("span", { class: "unseen" }, t(`study.pen.${name}`)),
  ];
  const pens = /** @type {Pen[]} */ (Object.keys(PENS));
  const setLabel = (/** @type {string} */ label) => store.choose({ label });
  return {
    board: {
      color: /** @type {const} */ (0),
      play: (/** @type {Point} */ point) => actions.setMark(store, point, pen),
    },
    sentence: { text: t("study.marking") },
    controls: h(
      "div",
      { class: "mode" },
      row(
        segments(t("study.mark"), pens, pen, nameOf, (tool) => store.choose({ tool })),
        doneButton(store),
      ),
      pen === "label" &&
        textField(t("study.labelText"), store.state.choices.label, setLabel, {
          maxLength: 6,
          placeholder: "A, B, C…",
        }),
    ),
  };
}

/** @param {StudyStore} store @param {Color | 0} stone */
function settingUp(store, stone) {
  const { work } = store.state;
  const { board, turn } = standingOf(work);
  const nameOf = (/** @type {Color | 0} */ color) =>
    color ? [h("i", { class: "stone", "data-color": color }), colorName(color)] : t("erase");
  const toMove = (/** @type {Color} */ color) => t("study.toMove", { color: colorName(color) });
  /** @param {Point} point @param {Color | 0} chosen */
  function set(point, chosen) {
    if (stoneAt(board, point) !== chosen) actions.setUp(store, { point, stone: chosen });
  }
  return {
    board: {
      color: stone,
      set,
      play: (/** @type {Point} */ point) => set(point, stoneAt(board, point) === stone ? 0 : stone),
    },
    sentence: { text: t(viewOf(work).steps.length ? "study.settingUpAnew" : "study.settingUp") },
    controls: h(
      "div",
      { class: "mode" },
      segments(t("judge.tool"), /** @type {const} */ ([1, 2, 0]), stone, nameOf, (tool) =>
        store.choose({ tool }),
      ),
      row(
        segments(t("study.turn"), /** @type {const} */ ([1, 2]), turn, toMove, (color) =>
          actions.setUp(store, { turn: color }),
        ),
        doneButton(store),
      ),
    ),
  };
}

/** While a tool is in hand: what a click does, what is said, and the controls. @param {StudyStore} store */
export function toolInHand(store) {
  const { tool: held } = store.state.choices;
  if (held === null) return null;
  return typeof held === "number" ? settingUp(store, held) : marking(store, held);
}
