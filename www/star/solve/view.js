import { intro } from "../../app/intro.js";
import { say, t } from "../../locales/translate.js";
import { pageStarFacts, pageStarSteps } from "../../pkg/page_star.js";
import { Desk } from "../../state/desk.js";
import { setting } from "../../state/storage.js";
import { earlierWork, linkTool, undoTools, visitBanner } from "../../ui/desk-parts.js";
import { button, h, iconButton, range, row, tool } from "../../ui/dom.js";
import { select, settingToggle } from "../../ui/fields.js";
import { pickFile, readText, savePng } from "../../ui/files.js";
import { fold, layout, lead, taskBar, tools, verdict } from "../../ui/layout.js";
import { outputBox, textBox } from "../../ui/text-box.js";
import { starPainter, valueName } from "../draw.js";
import { exampleMenu } from "../examples.js";
import { StarInput, useLetters } from "../input.js";
import { countAnswers, countText } from "./count.js";
import * as solve from "./state.js";

/** @import { SolveDesk } from "./state.js" */

const showAnswer = setting("show-answer", [true, false], true);

/** @param {SolveDesk["state"]} state @param {boolean} letters @returns {import("../../ui/layout.js").Sentence} */
function sentence(
  { work: { star }, notes: { textError, status, blame, answers, shown } },
  letters,
) {
  if (textError) return { text: say(textError), tone: "bad" };
  if (blame) {
    const reason = say(letters ? blame.fault.letters : blame.fault.numbers);
    return { text: t("star.unsolvable", { reason }), tone: "bad" };
  }
  if (!answers.length) return { text: t(status ? "star.unknown" : "star.searching") };
  if (!showAnswer.get() && star.cells.includes(null))
    return { text: t("star.solvable"), tone: "good" };
  const values = { target: pageStarFacts(star).target, number: shown + 1, count: answers.length };
  const isLast = shown + 1 === answers.length;
  if (isLast && status === "unknown") return { text: t("star.nextUnknown", values) };
  if (isLast && status === "unsolvable") return { text: t("star.noMore", values) };
  return { text: t(shown ? "star.another" : "star.solved", values), tone: "good" };
}

/** The verdict, between the buttons that browse the answers. @param {SolveDesk} desk @param {boolean} letters */
function browser(desk, letters) {
  const { answers, shown, status, count } = desk.state.notes;
  const canBrowse = showAnswer.get() && answers.length > 0;
  const hasNext = shown + 1 < answers.length || (status !== "unsolvable" && !desk.task.isRunning);
  return h(
    "div",
    { class: "answers" },
    verdict(sentence(desk.state, letters), count?.state === "running" ? undefined : desk.task),
    canBrowse && [
      iconButton("back", t("star.previous"), () => solve.showPrevious(desk), {
        enabled: shown > 0,
      }),
      iconButton("next", t("star.next"), () => solve.showNext(desk), { enabled: hasNext }),
    ],
  );
}

/** @param {SolveDesk} desk @param {boolean} letters */
function remedies(desk, letters) {
  const [{ cells }, { blame, textError }] = [desk.state.work.star, desk.state.notes];
  if (!blame?.drops.length || textError) return null;
  /** A value that stands twice is told apart by its place. @param {number} cell */
  function name(cell) {
    const value = valueName(Number(cells[cell]), letters);
    if (cells.indexOf(cells[cell]) === cells.lastIndexOf(cells[cell])) return value;
    return t(cell % 2 ? "star.atCorner" : "star.atTip", { value, number: (cell >> 1) + 1 });
  }
  const offer = (/** @type {number[]} */ set) =>
    button(t("star.drop", { values: set.map(name).join(", ") }), () => solve.dropClues(desk, set));
  return h(
    "div",
    { class: "banner" },
    h(
      "p",
      {},
      blame.isSmallest && `${t("star.fewest")} `,
      t(blame.drops.length > 1 ? "star.dropAny" : "star.dropThis"),
    ),
    row(blame.drops.map(offer)),
  );
}

/** @type {import("../../ui/desk-parts.js").Preview} */
function preview(record) {
  const { star } = solve.CLUES.read(record);
  const text = t("star.kept", { points: star.points, count: star.cells.filter(Boolean).length });
  return { text, painter: starPainter({ star, given: star.cells, bare: true }) };
}

/** @param {SolveDesk} desk @param {File} file */
const openFile = (desk, file) => readText(file, (text) => solve.setText(desk, text));

/** @param {SolveDesk} desk @param {StarInput} input */
function draw(desk, input) {
  const { star, draft } = desk.state.work;
  const { answers, shown, blame, count, textError } = desk.state.notes;
  const answer = showAnswer.get() ? answers.at(shown) : undefined;
  const letters = useLetters.get() && star.cells.length <= 26;
  const line = blame?.fault.line;
  const wrong = line === null ? blame?.fault.cells : [];
  const scene = { star: answer ?? star, given: star.cells, letters, line, wrong };
  const judgesText = () => [
    row(
      textBox({
        label: t("text.input"),
        rows: 5,
        text: draft ?? pageStarFacts(star).text,
        error: textError,
        edit: (text, isPasted) => solve.setText(desk, text, isPasted),
      }),
      outputBox(answer && !textError ? pageStarFacts(answer).text : ""),
    ),
    row(button(t("file.open"), () => pickFile((file) => openFile(desk, file)))),
  ];
  const counting = () => [
    row(button(t("count.start"), () => countAnswers(desk), { enabled: !desk.task.isRunning })),
    count?.state === "running" && taskBar(desk.task),
    h("p", { role: "status", id: "count" }, countText(desk.state)),
  ];
  const options = () => [
    row(
      select(t("star.points"), range(5, 30), star.points, String, (points) =>
        solve.reshape(desk, { points }),
      ),
      select(
        t("star.pattern"),
        pageStarSteps(star.points),
        star.step ?? 2,
        (step) => t("star.step", { step }),
        (step) => solve.reshape(desk, { step }),
      ),
    ),
    h("p", { class: "fine" }, t("star.stepHow")),
    row(
      settingToggle(t("star.showAnswer"), showAnswer),
      settingToggle(t("star.letters"), useLetters),
      button(t("savePng"), () => savePng("star.png", starPainter(scene))),
    ),
  ];
  return layout({
    top: visitBanner(desk) ?? intro(),
    hero: input.picture(scene, answer),
    panel: [
      browser(desk, letters),
      input.keypad(scene),
      remedies(desk, letters),
      tools(
        undoTools(desk),
        tool("clear", t("clear"), () => solve.clear(desk)),
        exampleMenu((example) => solve.openStar(desk, example)),
        linkTool(desk),
      ),
      lead(t("star.lead")),
      earlierWork(desk, preview),
      fold(t("text.title"), judgesText, true),
      fold(t("count.title"), counting),
      fold(t("star.options"), options),
    ],
  });
}

/** @param {import("../../app/routes.js").Route} route @returns {import("../../app/routes.js").View} */
export function open(route) {
  const desk = Desk.open(solve.CLUES, route);
  const input = new StarInput(
    () => desk.state.work.star.cells,
    (cell, value, group) => solve.putClue(desk, cell, value, group),
  );
  return {
    draw: () => draw(desk, input),
    history: desk,
    paste: (text) => solve.setText(desk, text),
    drop: (file) => openFile(desk, file),
  };
}
