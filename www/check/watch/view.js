// The step that a replay is at: its line, its cells on the board or the star, and its variables.

import { say, t } from "../../locales/translate.js";
import { BoardInput } from "../../omok/input.js";
import { BLUE, RED } from "../../omok/draw.js";
import { coordinates, pointAt } from "../../omok/stones.js";
import { pageReadInput } from "../../pkg/page_check.js";
import { geometryOf, starPainter } from "../../star/draw.js";
import { Picture, asGrid, cellRows, locate } from "../../ui/canvas.js";
import { button, h, row } from "../../ui/dom.js";
import { playbackControls, speedSelect } from "../../ui/stepper.js";
import { block } from "../pictures.js";
import { codeLine } from "../repair-view.js";
import { storeOf } from "../state.js";
import { statementOf } from "../task.js";
import { playback, stopWatching, visit } from "./state.js";

/** @import { ReplayStep, Stones, Task } from "../../pkg/page_check.js" */
/** @import { Watching } from "./state.js" */

const LONG_VALUE = 8;

/** @param {Stones} board @param {ReplayStep} step @param {(cell: number) => void} touch */
function boardPicture(board, { read, written }, touch) {
  const { size } = board;
  /** @param {number[]} cells @param {string} stroke */
  const lit = (cells, stroke) =>
    cells.map((cell) => ({
      point: pointAt(cell % size, size - 1 - Math.floor(cell / size)),
      stroke,
    }));
  return h(BoardInput, {
    scene: { board, judgeCoordinates: true, lit: [...lit(read, BLUE), ...lit(written, RED)] },
    color: 0,
    play(point) {
      const { col, row } = coordinates(point);
      touch((size - 1 - row) * size + col);
    },
  });
}

/** @param {NonNullable<ReplayStep["star"]>} clues @param {ReplayStep} step @param {(cell: number) => void} touch */
function starPicture(clues, { star, read, written }, touch) {
  const scene = {
    star: star ?? clues,
    given: clues.cells,
    letters: true,
    marked: [...read, ...written],
    selected: written[0],
  };
  /** @param {MouseEvent} event */
  function onClick(event) {
    const { clientWidth } = /** @type {Element} */ (event.currentTarget);
    const cell = geometryOf(scene, clientWidth).cellAt(locate(event));
    if (cell !== null) touch(cell);
  }
  const labels = scene.star.cells.map((value) =>
    value ? String.fromCharCode(64 + value) : t("empty"),
  );
  return h(Picture, {
    painter: starPainter(scene),
    label: t("replay.title"),
    attributes: { class: "sky", ...asGrid(0), onClick },
    children: cellRows(labels, labels.length, touch),
  });
}

/** @param {Watching} watching @param {ReplayStep} step */
function remarks({ summary, unvisited }, step) {
  const { kept, total, isAbridged, isCutOff, diverges, firstVisit } = summary;
  return [
    t(firstVisit === null ? "replay.noBoard" : unvisited ? "replay.unvisited" : "replay.how"),
    diverges && t("replay.diverges"),
    isCutOff && t("replay.cutOff", { total }),
    isAbridged && t("replay.abridged", { kept }),
    t("replay.step", { number: step.number, total }),
  ].filter(Boolean);
}

/** @param {Task} task @param {Watching} watching @param {ReplayStep} step */
export function replayPanel(task, watching, step) {
  const [{ problem }, { printStep }] = [task, watching.summary];
  const { star, boards } = pageReadInput(task, watching.input);
  const { headings } = statementOf(task);
  const touch = (/** @type {number} */ cell) => visit(problem, watching, cell);
  const code = storeOf(problem).state.work.split("\n")[step.line - 1] ?? "";
  const values = h(
    "ul",
    { class: "values", tabIndex: 0, "aria-label": t("replay.values") },
    step.accesses
      .slice(0, 12)
      .map(([text, isWrite]) => h("li", { "data-kind": isWrite ? "write" : "read" }, text)),
    // Long values, such as tables, would push the rest out of sight.
    step.variables
      .toSorted(([, a], [, b]) => Number(a.length > LONG_VALUE) - Number(b.length > LONG_VALUE))
      .map(([name, value]) => h("li", {}, `${name} = ${value}`)),
  );
  return h(
    "section",
    { class: "replay panel", "aria-label": t("replay.title") },
    codeLine(step.line, code, "current"),
    h(
      "div",
      { class: "beside" },
      star ? starPicture(star, step, touch) : h("div", {}, boardPicture(boards[0], step, touch)),
      values,
    ),
    playbackControls(playback),
    row(
      button(t("replay.toPrint"), () => playback.pauseAt(printStep ?? 0), {
        enabled: printStep !== null,
      }),
      button(t("close"), () => stopWatching(problem)),
      speedSelect(playback),
    ),
    h("p", { class: "fine" }, remarks(watching, step).join(" ")),
    block(say(headings.output), step.output, say(headings.nothing)),
  );
}
