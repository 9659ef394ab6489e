import { intro } from "../../app/intro.js";
import { say, t } from "../../locales/translate.js";
import { pageStarFacts } from "../../pkg/page_star.js";
import { Desk } from "../../state/desk.js";
import { setting } from "../../state/storage.js";
import { earlierWork, linkTool, undoTools, visitBanner } from "../../ui/desk-parts.js";
import { button, h, range, row, tool } from "../../ui/dom.js";
import { select, settingToggle } from "../../ui/fields.js";
import { pickFile, readText, savePng } from "../../ui/files.js";
import { fold, layout, lead, tools, verdict } from "../../ui/layout.js";
import { outputBox, textBox } from "../../ui/text-box.js";
import { starPainter } from "../draw.js";
import { exampleMenu, starWith } from "../examples.js";
import { StarInput, useLetters } from "../input.js";
import { countAnswers } from "./count.js";
import { CLUES, findNext, openStar, putClue, setText } from "./state.js";

/** @import { SolveDesk } from "./state.js" */

const showAnswer = setting("show-answer", [true, false], true);

/** @param {SolveDesk["state"]} state @returns {import("../../ui/layout.js").Sentence} */
function sentence({ work: { star }, notes: { textError, outcome, answers } }) {
  if (textError) return { text: say(textError), tone: "bad" };
  if (!outcome) return { text: t("star.searching") };
  if (outcome.status === "unknown") return { text: t("star.unknown") };
  if (outcome.status === "unsolvable") {
    return answers.length
      ? { text: t("star.noMore", { count: answers.length }) }
      : { text: t("star.unsolvable", { reason: say(outcome.reason) }), tone: "bad" };
  }
  if (!showAnswer.get() && star.cells.includes(null))
    return { text: t("star.solvable"), tone: "good" };
  const values = { target: pageStarFacts(star).target, count: answers.length };
  return { text: t(answers.length > 1 ? "star.another" : "star.solved", values), tone: "good" };
}

/** @param {SolveDesk["state"]} state */
function countText({ work: { star }, notes: { count } }) {
  if (count === null) return "";
  if (count === "cancelled") return t("count.cancelled");
  const isBlank = !star.cells.some(Boolean);
  const key = !count.isComplete ? "count.atLeast" : isBlank ? "count.blank" : "count.result";
  return t(key, { count: count.total, distinct: count.total / star.cells.length });
}

/** @type {import("../../ui/desk-parts.js").Preview} */
function preview(record) {
  const { star } = CLUES.read(record);
  const text = t("star.kept", { points: star.points, count: star.cells.filter(Boolean).length });
  return { text, painter: starPainter({ star, given: star.cells, bare: true }) };
}

/** @param {SolveDesk} desk @param {File} file */
const openFile = (desk, file) => readText(file, (text) => setText(desk, text));

/** @param {SolveDesk} desk @param {StarInput} input */
function draw(desk, input) {
  const { star, draft } = desk.state.work;
  const { answers, outcome, textError } = desk.state.notes;
  const answer = showAnswer.get() ? answers.at(-1) : undefined;
  const letters = useLetters.get() && star.cells.length <= 26;
  const scene = { star: answer ?? star, given: star.cells, letters };
  const judgesText = () => [
    row(
      textBox({
        label: t("text.input"),
        rows: 5,
        text: draft ?? pageStarFacts(star).text,
        error: textError,
        edit: (text, isPasted) => setText(desk, text, isPasted),
      }),
      outputBox(answer && !textError ? pageStarFacts(answer).text : ""),
    ),
    row(button(t("file.open"), () => pickFile((file) => openFile(desk, file)))),
  ];
  const more = () => [
    row(
      button(t("star.next"), () => findNext(desk), {
        enabled: Boolean(answer) && outcome?.status !== "unsolvable",
      }),
      button(t("count.start"), () => countAnswers(desk)),
    ),
    h("p", { role: "status", id: "count" }, countText(desk.state)),
  ];
  const options = () => [
    row(
      select(t("star.points"), range(5, 30), star.points, String, (points) =>
        openStar(desk, starWith(points)),
      ),
      button(t("savePng"), () => savePng("star.png", starPainter(scene))),
    ),
    row(
      settingToggle(t("star.showAnswer"), showAnswer),
      settingToggle(t("star.letters"), useLetters),
    ),
  ];
  return layout({
    top: visitBanner(desk) ?? intro(),
    hero: input.picture(scene),
    panel: [
      verdict(sentence(desk.state), desk.task),
      input.keypad(scene),
      tools(
        undoTools(desk),
        tool("clear", t("clear"), () => openStar(desk, starWith(star.points))),
        exampleMenu((example) => openStar(desk, example)),
        linkTool(desk),
      ),
      lead(t("star.lead")),
      earlierWork(desk, preview),
      fold(t("text.title"), judgesText, true),
      fold(t("star.answers"), more),
      fold(t("star.options"), options),
    ],
  });
}

/** @param {import("../../app/routes.js").Route} route @returns {import("../../app/routes.js").View} */
export function open(route) {
  const desk = Desk.open(CLUES, route);
  const input = new StarInput(
    () => desk.state.work.star.cells,
    (cell, value, group) => putClue(desk, cell, value, group),
  );
  return {
    draw: () => draw(desk, input),
    history: desk,
    paste: (text) => setText(desk, text),
    drop: (file) => openFile(desk, file),
  };
}
