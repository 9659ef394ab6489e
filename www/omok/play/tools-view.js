// Changing the tree: comments, marks, set-up stones, variations, and turning.

import { t } from "../../locales/translate.js";
import { button, h, row, tool } from "../../ui/dom.js";
import { inputOf, menu, segments } from "../../ui/fields.js";
import { tools } from "../../ui/layout.js";
import { colorName, stoneAt } from "../stones.js";
import * as play from "./state.js";
import { standingOf, viewOf } from "./table.js";

/** @import { Color, Point } from "../../pkg/page_core.js" */
/** @import { Pen, PlayDesk } from "./state.js" */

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

/** @param {PlayDesk} desk */
export function commentBox(desk) {
  // A RenLib comment without a title begins with an empty line.
  const text = viewOf(desk.state.work).comment.replace(/^\n/, "");
  return h("textarea", {
    class: "comment",
    rows: Math.min(6, text.split("\n").length + Math.floor(text.length / 50)),
    value: text,
    placeholder: t("study.commentHere"),
    "aria-label": t("study.comment"),
    onInput: (/** @type {Event} */ event) => play.setWords(desk, "comment", inputOf(event).value),
  });
}

/** @param {PlayDesk} desk */
export function treeTools(desk) {
  const { work } = desk.state;
  const { line, steps } = viewOf(work);
  return tools(
    tool("promote", t("study.promote"), () => play.promote(desk), {
      enabled: line.slice(1).some((index) => index > 0),
    }),
    tool("clear", t("study.delete"), () => play.deleteFromHere(desk), {
      enabled: steps.length > 0,
    }),
    tool("mark", t("study.mark"), () => desk.choose({ tool: "triangle" })),
    menu("more", t("study.moreTools"), [
      [t("play.pass"), () => play.playLine(desk, ["pass"])],
      [t("study.setUp"), () => desk.choose({ tool: 1 })],
      ...TURNS.map(
        (symmetry) =>
          /** @type {[string, () => void]} */ ([
            t(`study.turn.${symmetry}`),
            () => play.apply(desk, { kind: "turn", symmetry }),
          ]),
      ),
    ]),
  );
}

/** @param {PlayDesk} desk */
const doneButton = (desk) =>
  button(t("study.done"), () => desk.choose({ tool: null }), { class: "primary" });

/** @param {PlayDesk} desk @param {Pen} pen */
function marking(desk, pen) {
  const nameOf = (/** @type {Pen} */ name) => [
    h("span", { "aria-hidden": true }, PENS[name]),
    h("span", { class: "unseen" }, t(`study.pen.${name}`)),
  ];
  const pens = /** @type {Pen[]} */ (Object.keys(PENS));
  const setLabel = (/** @type {string} */ label) => desk.choose({ label });
  return {
    board: {
      color: /** @type {const} */ (0),
      play: (/** @type {Point} */ point) => play.setMark(desk, point, pen),
    },
    sentence: { text: t("study.marking") },
    controls: h(
      "div",
      { class: "mode" },
      row(
        segments(t("study.mark"), pens, pen, nameOf, (tool) => desk.choose({ tool })),
        doneButton(desk),
      ),
      pen === "label" &&
        textField(t("study.labelText"), desk.state.choices.label, setLabel, {
          maxLength: 6,
          placeholder: "A, B, C…",
        }),
    ),
  };
}

/** @param {PlayDesk} desk @param {Color | 0} stone */
function settingUp(desk, stone) {
  const { work } = desk.state;
  const { board, turn } = standingOf(work);
  const nameOf = (/** @type {Color | 0} */ color) =>
    color ? [h("i", { class: "stone", "data-color": color }), colorName(color)] : t("erase");
  const toMove = (/** @type {Color} */ color) => t("study.toMove", { color: colorName(color) });
  /** @param {Point} point @param {Color | 0} chosen */
  function set(point, chosen) {
    if (stoneAt(board, point) !== chosen) play.setUp(desk, { point, stone: chosen });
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
        desk.choose({ tool }),
      ),
      row(
        segments(t("study.turn"), /** @type {const} */ ([1, 2]), turn, toMove, (color) =>
          play.setUp(desk, { turn: color }),
        ),
        doneButton(desk),
      ),
    ),
  };
}

/** While a tool is in hand: what a click does, what is said, and the controls. @param {PlayDesk} desk */
export function toolInHand(desk) {
  const { tool: held } = desk.state.choices;
  if (held === null) return null;
  return typeof held === "number" ? settingUp(desk, held) : marking(desk, held);
}
