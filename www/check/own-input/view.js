// The panel for an input of one's own.

import { pictureTool } from "../../app/pictures.js";
import { t } from "../../locales/translate.js";
import { BoardInput } from "../../omok/input.js";
import { colorName, emptyBoard, stoneAt, withStone } from "../../omok/stones.js";
import { pageWriteInput } from "../../pkg/page_check.js";
import { starWith } from "../../star/examples.js";
import { StarInput } from "../../star/input.js";
import { attempt } from "../../state/draft.js";
import { earlierWork } from "../../ui/earlier-work.js";
import { undoTools } from "../../ui/store-parts.js";
import { button, h, row, tool } from "../../ui/dom.js";
import { segments } from "../../ui/fields.js";
import { tools } from "../../ui/layout.js";
import { textBox } from "../../ui/text-box.js";
import { painterOf } from "../pictures.js";
import { taskOf } from "../task.js";
import { JUDGES_SIZE, draw, inputStoreOf, openInput, readInput } from "./state.js";

/** @import { Color, InputFigure, Point, Problem } from "../../pkg/page_check.js" */

/** @param {Problem} problem @returns {InputFigure} */
const blank = (problem) =>
  problem === "star"
    ? { star: starWith(6), boards: [] }
    : { star: null, boards: [emptyBoard(JUDGES_SIZE)] };

/** @param {Problem} problem */
const pictured = (problem) => readInput(problem).value ?? blank(problem);

const clues = () => pictured("star").star ?? starWith(6);

const starInput = new StarInput(
  () => clues().cells,
  (cell, value, group) => {
    const cells = clues().cells.with(cell, value);
    draw("star", { star: { ...clues(), cells }, boards: [] }, group);
  },
);

function starDrawing() {
  const scene = { star: clues(), given: clues().cells, letters: true };
  return [starInput.picture(scene), starInput.keypad(scene)];
}

/** Of several boards, the first is drawn on. */
function boardDrawing() {
  const store = inputStoreOf("omok");
  const [[board, ...others], { tool }] = [pictured("omok").boards, store.state.choices];
  /** @param {Point} point @param {Color | 0} stone */
  const set = (point, stone) =>
    draw("omok", { star: null, boards: [withStone(board, point, stone), ...others] });
  return [
    h(BoardInput, {
      scene: { board, judgeCoordinates: true },
      color: tool,
      play: (point) => set(point, stoneAt(board, point) === tool ? 0 : tool),
      set,
    }),
    segments(
      t("judge.tool"),
      /** @type {const} */ ([1, 2, 0]),
      tool,
      (stone) => (stone ? colorName(stone) : t("erase")),
      (stone) => store.choose({ tool: stone }),
    ),
  ];
}

/** @param {Problem} problem @param {import("../../ui/dom.js").Child} action What to do with the input. */
export function ownInput(problem, action) {
  const store = inputStoreOf(problem);
  const { work, choices } = store.state;
  const clear = () => openInput(problem, pageWriteInput(taskOf(problem), blank(problem)));
  const text = textBox({
    label: t("check.ownText"),
    rows: problem === "star" ? 5 : 19,
    text: work,
    error: readInput(problem).error,
    edit: (typed, isPasted) =>
      isPasted ? store.replace(typed, "typing") : store.edit(typed, "typing"),
  });
  /** @type {import("../../ui/earlier-work.js").Preview} */
  const preview = ({ text }) => ({
    name: t("check.ownInput"),
    picture:
      attempt(() => painterOf(taskOf(problem), String(text))).value ?? String(text).slice(0, 400),
  });
  const { counterexample } = choices;
  return h(
    "section",
    { class: "own-input", id: "own-input", "aria-label": t("check.ownInput") },
    h(
      "div",
      { class: "pair-up" },
      h("div", { class: "panel" }, problem === "star" ? starDrawing() : boardDrawing()),
      h(
        "div",
        { class: "panel" },
        text,
        tools(
          undoTools(store),
          tool("clear", t("clear"), clear),
          problem === "omok" && pictureTool(),
        ),
        counterexample &&
          row(button(t("check.useCounterexample"), () => openInput(problem, counterexample))),
      ),
    ),
    earlierWork(store, preview),
    action,
  );
}
