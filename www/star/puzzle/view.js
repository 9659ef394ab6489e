import { say, t } from "../../locales/translate.js";
import { pageStarFacts } from "../../pkg/page_star.js";
import { Desk } from "../../state/desk.js";
import { earlierWork, linkTool, undoTools, visitBanner } from "../../ui/desk-parts.js";
import { button, h, range, row, tool } from "../../ui/dom.js";
import { settingSelect } from "../../ui/fields.js";
import { savePng } from "../../ui/files.js";
import { fold, layout, lead, tools, verdict } from "../../ui/layout.js";
import { starPainter } from "../draw.js";
import { StarInput } from "../input.js";
import { printSheet, removeSheet } from "./print.js";
import * as puzzle from "./state.js";

/** @import { PuzzleDesk } from "./state.js" */

/** @param {import("../../pkg/page_star.js").StarCells} star */
const cellsLeft = (star) => star.cells.filter((value) => value === null).length;

/** @param {PuzzleDesk["state"]} state @returns {import("../../ui/layout.js").Sentence} */
function sentence({ work: { filled }, notes: { hint, mistakes } }) {
  const [conflict] = pageStarFacts(filled).conflicts;
  const count = cellsLeft(filled);
  if (hint) return { text: say(hint.remarks[hint.told - 1].note) };
  if (mistakes?.length)
    return { text: t("puzzle.mistakes", { count: mistakes.length }), tone: "bad" };
  if (conflict) return { text: say(conflict), tone: "bad" };
  if (!count) return { text: t("puzzle.solved"), tone: "good" };
  return mistakes
    ? { text: t("puzzle.soFarRight"), tone: "good" }
    : { text: t("puzzle.left", { count }) };
}

/** @param {import("./state.js").Notes["hint"]} hint */
function hintLabel(hint) {
  if (!hint) return t("hint");
  if (hint.told < hint.remarks.length) return t("puzzle.hintMore");
  return t(hint.remarks[hint.told - 1].value ? "puzzle.hintApply" : "puzzle.hintErase");
}

/** @type {import("../../ui/desk-parts.js").Preview} */
function preview(record) {
  const { clues, filled } = puzzle.PUZZLE.read(record);
  const count = cellsLeft(filled);
  const painter = starPainter({ star: filled, given: clues.cells, bare: true });
  return { text: t(count ? "puzzle.left" : "puzzle.solved", { count }), painter };
}

/** @param {PuzzleDesk} desk @param {StarInput} input */
function draw(desk, input) {
  const { clues, filled } = desk.state.work;
  const { hint, mistakes, grade, isDaily } = desk.state.notes;
  const told = hint?.remarks.slice(0, hint.told) ?? [];
  const marks = { marked: told.at(-1)?.cells, line: told.at(-1)?.line, wrong: mistakes ?? [] };
  const scene = { star: filled, given: clues.cells, ...marks };
  const heading = t("puzzle.lead", {
    title: t(isDaily ? "puzzle.daily" : "puzzle.one"),
    grade: t(`grade.${grade}`),
    size: clues.cells.length,
    target: pageStarFacts(filled).target,
  });
  const more = () => [
    row(
      settingSelect(t("star.points"), puzzle.points, String),
      settingSelect(t("grade"), puzzle.difficulty, (name) => t(`grade.${name}`)),
    ),
    row(
      button(t("puzzle.new"), () => puzzle.openNew(desk)),
      button(t("puzzle.daily"), () => puzzle.openDaily(desk)),
      button(t("puzzle.print"), () => printSheet([clues, ...range(1, 5).map(puzzle.randomClues)])),
      button(t("savePng"), () => savePng("star.png", starPainter(scene))),
    ),
  ];
  return layout({
    top: visitBanner(desk),
    hero: input.picture(scene),
    panel: [
      verdict(sentence(desk.state)),
      input.keypad(scene),
      h(
        "div",
        { class: "actions" },
        button(hintLabel(hint), () => puzzle.hint(desk), { class: "primary" }),
        button(t("puzzle.check"), () => puzzle.check(desk)),
      ),
      told.length > 1 &&
        h(
          "ol",
          { class: "steps" },
          told.slice(0, -1).map(({ note }) => h("li", {}, say(note))),
        ),
      tools(
        undoTools(desk),
        tool("restart", t("restart"), () => puzzle.restart(desk)),
        linkTool(desk),
      ),
      lead(heading),
      earlierWork(desk, preview),
      fold(t("puzzle.more"), more, true),
    ],
  });
}

/** @param {import("../../app/routes.js").Route} route @returns {import("../../app/routes.js").View} */
export function open(route) {
  const desk = Desk.open(puzzle.PUZZLE, route);
  const input = new StarInput(
    () => desk.state.work.filled.cells,
    (cell, value, group) => puzzle.put(desk, cell, value, group),
  );
  return { draw: () => draw(desk, input), history: desk, leave: removeSheet };
}
