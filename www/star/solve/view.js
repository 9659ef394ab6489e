import { intro } from "../../app/intro.js";
import { say, t } from "../../locales/translate.js";
import { pageReadStar, pageStarFacts, pageStarSteps } from "../../pkg/page_star.js";
import { attempt } from "../../state/draft.js";
import { openStore } from "../../state/stores.js";
import { setting } from "../../state/settings.js";
import { earlierWork } from "../../ui/earlier-work.js";
import { linkTool, undoTools, visitBanner } from "../../ui/store-parts.js";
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

/** @import { SolveStore } from "./state.js" */

const showAnswer = setting("show-answer", [true, false], true);

/** @param {SolveStore["state"]} state @param {boolean} letters @returns {import("../../ui/layout.js").Sentence} */
function sentence(
  { work: { star }, notes: { textError, status, conflict, answers, shown } },
  letters,
) {
  if (textError) return { text: say(textError), tone: "bad" };
  if (conflict) {
    const reason = say(letters ? conflict.fault.letters : conflict.fault.numbers);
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

/** The verdict, between the buttons that browse the answers. @param {SolveStore} store @param {boolean} letters */
function browser(store, letters) {
  const { answers, shown, status, count } = store.state.notes;
  const canBrowse = showAnswer.get() && answers.length > 0;
  const hasNext = shown + 1 < answers.length || (status !== "unsolvable" && !store.task.isRunning);
  return h(
    "div",
    { class: "answers" },
    verdict(sentence(store.state, letters), count?.state === "running" ? undefined : store.task),
    canBrowse && [
      iconButton("back", t("star.previous"), () => solve.showPrevious(store), {
        enabled: shown > 0,
      }),
      iconButton("next", t("star.next"), () => solve.showNext(store), { enabled: hasNext }),
    ],
  );
}

/** @param {SolveStore} store @param {boolean} letters */
function remedies(store, letters) {
  const [{ cells }, { conflict, textError }] = [store.state.work.star, store.state.notes];
  if (!conflict?.drops.length || textError) return null;
  /** A value that stands twice is told apart by its place. @param {number} cell */
  function name(cell) {
    const value = valueName(Number(cells[cell]), letters);
    if (cells.indexOf(cells[cell]) === cells.lastIndexOf(cells[cell])) return value;
    return t(cell % 2 ? "star.atCorner" : "star.atTip", { value, number: (cell >> 1) + 1 });
  }
  const offer = (/** @type {number[]} */ set) =>
    button(t("star.drop", { values: set.map(name).join(", ") }), () => solve.dropClues(store, set));
  return h(
    "div",
    { class: "banner" },
    h(
      "p",
      {},
      conflict.isSmallest && `${t("star.fewest")} `,
      t(conflict.drops.length > 1 ? "star.dropAny" : "star.dropThis"),
    ),
    row(conflict.drops.map(offer)),
  );
}

/** @type {import("../../ui/earlier-work.js").Preview} */
function preview(content) {
  const { star } = solve.CLUES.read(content);
  const name = t("star.kept", { points: star.points, count: star.cells.filter(Boolean).length });
  return { name, picture: starPainter({ star, given: star.cells, bare: true }) };
}

/** @param {SolveStore} store @param {File} file */
const openFile = (store, file) => readText(file, (text) => solve.setText(store, text));

/** @param {SolveStore} store @param {StarInput} input */
function draw(store, input) {
  const { star, draft } = store.state.work;
  const { answers, shown, conflict, count, textError } = store.state.notes;
  const answer = showAnswer.get() && !textError ? answers.at(shown) : undefined;
  const letters = useLetters.get() && star.cells.length <= 26;
  const line = conflict?.fault.line;
  const wrong = line === null ? conflict?.fault.cells : [];
  const scene = { star: answer ?? star, given: star.cells, letters, line, wrong };
  const judgesText = () => [
    row(
      textBox({
        label: t("text.input"),
        rows: 5,
        text: draft ?? pageStarFacts(star).text,
        error: textError,
        isWhole: (text) => !attempt(() => pageReadStar(text)).error,
        edit: (text, isPasted) => solve.setText(store, text, isPasted),
      }),
      outputBox(
        answer ? pageStarFacts(answer).text : "",
        shown > 0 ? t("star.otherOutput", { number: shown + 1 }) : undefined,
      ),
    ),
    row(button(t("file.open"), () => pickFile((file) => openFile(store, file)))),
  ];
  const counting = () => [
    row(
      button(t("count.start"), () => countAnswers(store), {
        enabled: !store.task.isRunning && !textError,
      }),
    ),
    count?.state === "running" && taskBar(store.task),
    h("p", { role: "status", id: "count" }, countText(store.state)),
  ];
  const options = () => [
    row(
      select(t("star.points"), range(5, 30), star.points, String, (points) =>
        solve.reshape(store, { points }),
      ),
      select(
        t("star.pattern"),
        pageStarSteps(star.points),
        star.step ?? 2,
        (step) => t("star.step", { step }),
        (step) => solve.reshape(store, { step }),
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
    top: visitBanner(store) ?? intro(),
    hero: input.picture(scene, answer),
    panel: [
      browser(store, letters),
      input.keypad(scene),
      remedies(store, letters),
      tools(
        undoTools(store),
        tool("clear", t("clear"), () => solve.clear(store)),
        exampleMenu((example) => solve.openStar(store, example)),
        linkTool(store),
      ),
      lead(t("star.lead")),
      earlierWork(store, preview),
      fold(t("text.title"), judgesText, true),
      fold(t("count.title"), counting),
      fold(t("star.options"), options),
    ],
  });
}

/** @param {import("../../app/routes.js").Route} route @returns {import("../../app/routes.js").View} */
export function open(route) {
  const store = openStore(solve.CLUES, route);
  solve.lastOpened.store = store;
  const input = new StarInput(
    () => store.state.work.star.cells,
    (cell, value, group) => solve.putClue(store, cell, value, group),
  );
  return {
    draw: () => draw(store, input),
    history: store,
    paste: (text) => solve.setText(store, text),
    drop: (file) => openFile(store, file),
  };
}
