// A hint as it is told: its sentence, its picture, and its buttons.

import { say, t } from "../../locales/translate.js";
import { button, h, iconButton } from "../../ui/dom.js";
import { withValue } from "../examples.js";
import { applyHint, showRemark } from "./state.js";

/** @import { Remark } from "../../pkg/page_core.js" */
/** @import { Scene } from "../draw.js" */
/** @import { PuzzleStore } from "./state.js" */
/** `at` is the remark being told, and `detail` the one of its consequences that was asked about. @typedef {{ remarks: Remark[], at: number, detail: number | null }} Hint */

/** @param {Hint} hint */
export function hintSentence({ remarks, at, detail }) {
  const { note, value, consequences } = remarks[at];
  if (detail !== null) return say(consequences[detail].note);
  const end = consequences.at(-1);
  if (!end) return say(note);
  const values = consequences.flatMap((step) => step.value ?? []).join(", ");
  const sentences = [
    say(note),
    consequences.slice(0, -1).some((step) => step.value === null) && t("puzzle.narrows"),
    values && t("puzzle.forces", { values }),
    say(end.note),
    t("puzzle.soNot", { value: value ?? "" }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** A guess is drawn with all that follows from it, up to the dead end or the detail. @param {Scene} scene @param {Hint} hint @returns {Scene} */
export function hintScene(scene, { remarks, at, detail }) {
  const remark = remarks[at];
  if (!remark.consequences.length)
    return { ...scene, isHint: true, marked: remark.cells, line: remark.line, marks: remark.marks };
  const followed = remark.consequences.slice(0, (detail ?? Infinity) + 1);
  // A step is drawn as things stand before it, so that it can be checked.
  const placings = [remark, ...followed.slice(0, -1)].filter(({ value }) => value !== null);
  const last = followed[followed.length - 1];
  const isAtEnd = followed.length === remark.consequences.length;
  return {
    ...scene,
    star: placings.reduce((star, { cells, value }) => withValue(star, cells[0], value), scene.star),
    supposed: placings.map(({ cells }) => cells[0]),
    isHint: true,
    marks: last.marks,
    marked: isAtEnd ? remark.cells : last.cells,
    wrong: isAtEnd ? last.cells : [],
    line: last.line,
    failing: isAtEnd ? last.line : null,
  };
}

/** @param {PuzzleStore} store @param {Hint} hint */
export function hintButtons(store, { remarks, at }) {
  const isLast = at + 1 === remarks.length;
  const apply = t(remarks.at(-1)?.value ? "puzzle.hintApply" : "puzzle.hintErase");
  const more = t("puzzle.hintMore", { number: at + 1, count: remarks.length });
  return [
    button(isLast ? apply : more, () => (isLast ? applyHint(store) : showRemark(store, at + 1)), {
      class: "primary",
    }),
    remarks.length > 1 && [
      iconButton("back", t("step.back"), () => showRemark(store, at - 1), { enabled: at > 0 }),
      iconButton("last", t("step.last"), () => showRemark(store, remarks.length - 1), {
        enabled: !isLast,
      }),
    ],
  ];
}

/** What follows from a guess, sentence by sentence; each can be shown on the picture. @param {PuzzleStore} store @param {Hint} hint */
export function hintDetails(store, { remarks, at, detail }) {
  const { consequences } = remarks[at];
  const placings = consequences.filter(({ value }) => value !== null);
  /** A forced value has the number of its cell's badge. @param {Remark} step */
  const badge = (step) => (step.value === null ? "" : `(${placings.indexOf(step) + 1}) `);
  /** @param {Remark} step @param {number} index */
  const item = (step, index) =>
    h(
      "li",
      {},
      button(
        badge(step) + say(step.note),
        () => showRemark(store, at, index === detail ? null : index),
        {
          class: "quiet",
          "aria-pressed": index === detail,
        },
      ),
    );
  return (
    consequences.length > 1 &&
    h(
      "div",
      { class: "steps" },
      h("p", { class: "fine" }, t("puzzle.hintDetails")),
      h("ul", {}, consequences.map(item)),
    )
  );
}
