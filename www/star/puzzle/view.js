import { addressOf } from "../../app/address.js";
import { say, t } from "../../locales/translate.js";
import { pagePuzzleFacts, pageStarFacts, pageStarSteps } from "../../pkg/page_star.js";
import { redraw } from "../../state/redraw.js";
import { openStore } from "../../state/stores.js";
import { earlierWork } from "../../ui/earlier-work.js";
import { linkTool, undoTools, visitBanner } from "../../ui/store-parts.js";
import { button, h, range, row, tool } from "../../ui/dom.js";
import { select, settingSelect } from "../../ui/fields.js";
import { savePng } from "../../ui/files.js";
import { fold, layout, lead, tools, verdict } from "../../ui/layout.js";
import { starPainter } from "../draw.js";
import { StarInput } from "../input.js";
import { Calendar, dayName } from "./calendar.js";
import { today } from "./daily.js";
import { hintButtons, hintDetails, hintScene, hintSentence } from "./hint.js";
import { fillSheet, removeSheet } from "./print.js";
import * as puzzle from "./state.js";

/** @import { PuzzleStore } from "./state.js" */

/** @param {import("../../pkg/page_star.js").StarCells} star */
const cellsLeft = (star) => star.cells.filter((value) => value === null).length;

/** @param {PuzzleStore["state"]} state @returns {import("../../ui/layout.js").Sentence} */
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

/** @param {import("./daily.js").Day | null} day */
const titleOf = (day) =>
  !day ? t("puzzle.one") : day === today() ? t("puzzle.daily") : dayName(day);

/** @param {PuzzleStore} store */
const dailyOffer = (store) =>
  store.state.notes.offersDaily &&
  h(
    "div",
    { class: "banner" },
    h("p", {}, t("puzzle.dailyWaits")),
    row(
      button(t("puzzle.openDaily"), () => puzzle.openDaily()),
      button(t("puzzle.notNow"), () => puzzle.stopOffering(store)),
    ),
  );

/** @param {PuzzleStore} store */
const sheetOf = (store) => [store.state.work.clues, ...range(1, 5).map(puzzle.randomClues)];

/** @type {import("../../ui/earlier-work.js").Preview} */
function preview(content) {
  const { clues, filled, day } = puzzle.PUZZLE.read(content);
  const count = cellsLeft(filled);
  const grade = pagePuzzleFacts(clues, clues).difficulty ?? "hard";
  const detail = `${titleOf(day)} · ${t("star.kept", { points: clues.points, count: clues.cells.length - cellsLeft(clues) })} · ${t(`grade.${grade}`)}`;
  const picture = starPainter({ star: filled, given: clues.cells, bare: true });
  return { name: t(count ? "puzzle.left" : "puzzle.solved", { count }), detail, picture };
}

/** @param {PuzzleStore} store @param {StarInput} input */
function pencilSwitch(store, input) {
  function toggle() {
    input.pencil = input.pencil ? null : (cell, values) => puzzle.toggleMarks(store, cell, values);
    redraw();
  }
  return button(t("puzzle.pencil"), toggle, { "aria-pressed": Boolean(input.pencil) });
}

/** @param {PuzzleStore} store @param {StarInput} input */
function draw(store, input) {
  const { clues, filled, day, pencil } = store.state.work;
  const { hint, mistakes, grade } = store.state.notes;
  const { faults, target } = pageStarFacts(filled);
  const plain = { star: filled, given: clues.cells, isPuzzle: true };
  const line = mistakes?.length ? null : faults[0]?.line;
  const marks = pencil.flatMap((values, cell) => (values.length > 0 ? { cell, values } : []));
  const scene = hint ? hintScene(plain, hint) : { ...plain, marks, wrong: mistakes ?? [], line };
  const isSolved = !cellsLeft(filled) && !faults.length;
  const heading = t("puzzle.lead", {
    title: titleOf(day),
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
      button(t("puzzle.daily"), () => puzzle.openDaily()),
      button(t("puzzle.print"), () => print()),
      button(t("savePng"), () => savePng("star.png", starPainter(plain))),
    ),
  ];
  return layout({
    top: visitBanner(store) ?? dailyOffer(store),
    hero: h("div", { class: "puzzle" }, input.picture(scene, isSolved)),
    panel: [
      verdict(sentence(store.state), store.task),
      input.keypad(scene),
      h(
        "div",
        { class: "actions" },
        hint
          ? hintButtons(store, hint)
          : [
              button(t("hint"), () => puzzle.startHint(store), {
                class: "primary",
                enabled: !isSolved,
              }),
            ],
        !hint && pencilSwitch(store, input),
        button(t("puzzle.check"), () => puzzle.check(store)),
        !hint && button(t("puzzle.new"), () => puzzle.openNew(store)),
      ),
      hint && Boolean(scene.marks?.length) && h("p", { class: "fine" }, t("puzzle.marksKey")),
      hint && hintDetails(store, hint),
      tools(
        undoTools(store),
        tool("restart", t("restart"), () => puzzle.restart(store)),
        linkTool(store),
      ),
      lead(heading),
      earlierWork(store, preview),
      fold(t("puzzle.more"), more, true),
      fold(t("puzzle.pastDays"), () => h(Calendar, { chosen: day, open: puzzle.openDaily })),
    ],
  });
}

/** @param {import("../../app/routes.js").Route} route @returns {import("../../app/routes.js").View} */
export function open(route) {
  const wantsDaily = route.code === "today";
  if (wantsDaily) {
    history.replaceState(null, "", addressOf(puzzle.PUZZLE.name));
    puzzle.openDaily();
  }
  const store = openStore(puzzle.PUZZLE, wantsDaily ? {} : route);
  const input = new StarInput(
    () => store.state.work.filled.cells,
    (cell, value, group) => puzzle.put(store, cell, value, group),
  );
  const shown = new AbortController();
  const { signal } = shown;
  // However printing starts, the sheet is made just then, and so starts with the puzzle on show.
  addEventListener("beforeprint", () => fillSheet(sheetOf(store)), { signal });
  signal.addEventListener("abort", removeSheet);
  // A tab may be left open overnight.
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || puzzle.greetTheDay(store),
    {
      signal,
    },
  );
  puzzle.greetTheDay(store);
  return { draw: () => draw(store, input), history: store, leave: () => shown.abort() };
}
