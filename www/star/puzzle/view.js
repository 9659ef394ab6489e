import { say, t } from "../../locales/translate.js";
import { pageStarFacts, pageStarSteps } from "../../pkg/page_star.js";
import { Desk } from "../../state/desk.js";
import { earlierWork, linkTool, undoTools, visitBanner } from "../../ui/desk-parts.js";
import { button, h, range, row, tool } from "../../ui/dom.js";
import { select, settingSelect } from "../../ui/fields.js";
import { savePng } from "../../ui/files.js";
import { fold, layout, lead, tools, verdict } from "../../ui/layout.js";
import { starPainter } from "../draw.js";
import { StarInput } from "../input.js";
import { hintButtons, hintDetails, hintScene, hintSentence } from "./hint.js";
import { fillSheet, removeSheet } from "./print.js";
import * as puzzle from "./state.js";

/** @import { PuzzleDesk } from "./state.js" */

/** @param {import("../../pkg/page_star.js").StarCells} star */
const cellsLeft = (star) => star.cells.filter((value) => value === null).length;

/** @param {PuzzleDesk["state"]} state @returns {import("../../ui/layout.js").Sentence} */
function sentence({ work: { filled }, notes: { hint, mistakes } }) {
  const [fault] = pageStarFacts(filled).faults;
  const count = cellsLeft(filled);
  if (hint) return { text: hintSentence(hint) };
  if (mistakes?.length)
    return { text: t("puzzle.mistakes", { count: mistakes.length }), tone: "bad" };
  if (fault) return { text: say(fault.numbers), tone: "bad" };
  if (!count) return { text: t("puzzle.solved"), tone: "good" };
  return mistakes
    ? { text: t("puzzle.soFarRight"), tone: "good" }
    : { text: t("puzzle.left", { count }) };
}

/** @param {PuzzleDesk} desk */
const dailyOffer = (desk) =>
  desk.state.notes.offersDaily &&
  h(
    "div",
    { class: "banner" },
    h("p", {}, t("puzzle.dailyWaits")),
    row(
      button(t("puzzle.openDaily"), () => puzzle.openDaily(desk)),
      button(t("puzzle.notNow"), () => puzzle.stopOffering(desk)),
    ),
  );

/** @param {PuzzleDesk} desk */
const sheetOf = (desk) => [desk.state.work.clues, ...range(1, 5).map(puzzle.randomClues)];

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
  const { faults, target } = pageStarFacts(filled);
  const plain = { star: filled, given: clues.cells, isPuzzle: true };
  const line = mistakes?.length ? null : faults[0]?.line;
  const scene = hint ? hintScene(plain, hint) : { ...plain, wrong: mistakes ?? [], line };
  const isSolved = !cellsLeft(filled) && !faults.length;
  const heading = t("puzzle.lead", {
    title: t(isDaily ? "puzzle.daily" : "puzzle.one"),
    grade: t(`grade.${grade}`),
    size: clues.cells.length,
    target,
  });
  const more = () => [
    row(
      settingSelect(t("star.points"), puzzle.points, String),
      select(
        t("star.pattern"),
        pageStarSteps(puzzle.points.get()),
        puzzle.fittingStep(),
        (step) => t("star.step", { step }),
        puzzle.step.set,
      ),
      settingSelect(t("grade"), puzzle.difficulty, (name) => t(`grade.${name}`)),
    ),
    row(
      button(t("puzzle.new"), () => puzzle.openNew(desk)),
      button(t("puzzle.daily"), () => puzzle.openDaily(desk)),
      button(t("puzzle.print"), () => print()),
      button(t("savePng"), () => savePng("star.png", starPainter(plain))),
    ),
  ];
  return layout({
    top: visitBanner(desk) ?? dailyOffer(desk),
    hero: h("div", { class: "puzzle" }, input.picture(scene, isSolved)),
    panel: [
      verdict(sentence(desk.state), desk.task),
      input.keypad(scene),
      h(
        "div",
        { class: "actions" },
        hint
          ? hintButtons(desk, hint)
          : [
              button(t("hint"), () => puzzle.startHint(desk), {
                class: "primary",
                enabled: !isSolved,
              }),
            ],
        button(t("puzzle.check"), () => puzzle.check(desk)),
      ),
      hint && hintDetails(desk, hint),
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
  const shown = new AbortController();
  const { signal } = shown;
  // However printing starts, the sheet is made just then, and so starts with the puzzle on show.
  addEventListener("beforeprint", () => fillSheet(sheetOf(desk)), { signal });
  signal.addEventListener("abort", removeSheet);
  // A tab may be left open overnight.
  document.addEventListener("visibilitychange", () => document.hidden || puzzle.greetTheDay(desk), {
    signal,
  });
  puzzle.greetTheDay(desk);
  return { draw: () => draw(desk, input), history: desk, leave: () => shown.abort() };
}
