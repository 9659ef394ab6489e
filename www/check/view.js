// A problem's page: its statement, beside the editor and what the judge makes of the code in it.

import { fetchAsset, loadStyle } from "../app/assets.js";
import { say, t } from "../locales/translate.js";
import { pageLanguageOf } from "../pkg/page_check.js";
import { attempt } from "../state/draft.js";
import { notify, notifyOnce } from "../state/notices.js";
import { earlierWork } from "../ui/earlier-work.js";
import { button, h, tool } from "../ui/dom.js";
import { select } from "../ui/fields.js";
import { pickFile } from "../ui/files.js";
import { Reveal, fold, taskBar, tools, verdict } from "../ui/layout.js";
import { crashedLastTime } from "./crash-note.js";
import { Editor } from "./editor.js";
import { otherWays, outputChecker } from "./elsewhere.js";
import {
  inputStoreOf,
  isMeantAsInput,
  openBoard,
  openInput,
  readInput,
} from "./own-input/state.js";
import { ownInput } from "./own-input/view.js";
import { entriesOf, isZip, manyIn } from "../ui/folders.js";
import { gradebooks, judgeAll } from "./gradebook/state.js";
import { gradebookOffer, gradebookPanel } from "./gradebook/view.js";
import { openSource } from "./open-file.js";
import { hintedLines } from "./repair-view.js";
import { isNotJudged, report, verdictOf } from "./result.js";
import * as code from "./state.js";
import { statement } from "./statement.js";
import { statementOf, taskOf } from "./task.js";
import { playback, watch } from "./watch/state.js";
import { replayPanel } from "./watch/view.js";

/** @import { CheckResult, Problem } from "../pkg/page_check.js" */

/** @param {Problem} problem @param {string | null | undefined} name */
const titleOf = (problem, name) =>
  statementOf(taskOf(problem)).languages.find(({ language }) => language === name)?.title ??
  t("check.otherLanguage");

/** The slot for other languages holds any of them. @param {Problem} problem */
function toldLanguage(problem) {
  const [{ work }, slot] = [code.storeOf(problem).state, code.language.get()];
  return slot === "other" ? attempt(() => pageLanguageOf(work, "")).value : slot;
}

/** @param {Problem} problem */
const canRun = (problem) =>
  code.runsHere(code.language.get()) && code.storeOf(problem).state.work.trim() !== "";

/** @param {Problem} problem @returns {import("../ui/layout.js").Sentence} */
function sentence(problem) {
  const [{ state, task, model }, slot] = [code.storeOf(problem), code.language.get()];
  const result = code.resultOf(problem);
  if (!code.runsHere(slot)) {
    const told = toldLanguage(problem);
    const key =
      slot !== "other" ? "check.notInFile" : told ? "check.cannotRun" : "check.runElsewhere";
    return { text: t(key, { language: titleOf(problem, told) }) };
  }
  if (result === "stopped") return { text: t("check.stopped") };
  if (result) return verdictOf(result);
  if (task.isRunning) return { text: t("check.running") };
  if (!state.work.trim()) return { text: t("check.empty") };
  return { text: t(state.work === model.example() ? "check.starter" : "check.ready") };
}

/** @param {Problem} problem @param {string} text */
function openText(problem, text, fileName = "") {
  if (isMeantAsInput(problem, text)) openInput(problem, text);
  else code.openProgram(problem, text, fileName);
}

/** @param {Problem} problem @param {File} file */
const openFile = (problem, file) =>
  isZip(file)
    ? judgeAll(problem, entriesOf([file]))
    : openSource(file, (text) => openText(problem, text, file.name));

/** Programs begin alike, so one is named by its first line that the present one lacks, or else its longest. @param {string} present @returns {import("../ui/earlier-work.js").Preview} */
const programPreview = (present) => (content) => {
  const text = String(content.text).trim();
  const lines = text.split("\n").map((line) => line.trim());
  const longest = lines.reduce((best, line) => (line.length > best.length ? line : best));
  return {
    name: (lines.find((line) => !present.includes(line)) ?? longest).slice(0, 80),
    detail: t("check.lines", { count: lines.length }),
    picture: text.slice(0, 1000),
  };
};

/** @param {Problem} problem */
async function paste(problem) {
  try {
    const text = await navigator.clipboard.readText();
    if (text.trim()) openText(problem, text);
  } catch {
    notify(() => t("check.pasteByHand"));
  }
}

/** @param {Problem} problem */
function toolbar(problem) {
  const store = code.storeOf(problem);
  return tools(
    select(
      t("check.language"),
      code.language.choices,
      code.language.get(),
      (slot) => titleOf(problem, slot),
      (slot) => code.chooseLanguage(problem, slot),
    ),
    tool("paste", t("check.paste"), () => paste(problem)),
    tool("open", t("check.openFile"), () => pickFile((file) => openFile(problem, file))),
    tool("examples", t("check.example"), () => store.replace(store.model.example())),
    tool("clear", t("clear"), () => store.replace("")),
  );
}

/** @param {Problem} problem @param {code.Slot} from */
const toldBanner = (problem, from) =>
  h(
    "div",
    { class: "told", role: "status" },
    h("span", {}, t("check.told", { language: titleOf(problem, toldLanguage(problem)) })),
    button(t("check.overrule", { language: titleOf(problem, from) }), () =>
      code.overrule(problem, from),
    ),
  );

/** @param {Problem} problem @param {boolean} isOpen */
const showOwnInput = (problem, isOpen) => inputStoreOf(problem).choose({ isOpen });

/** @param {Problem} problem */
function actions(problem) {
  const [{ isOpen }, enabled] = [inputStoreOf(problem).state.choices, canRun(problem)];
  const start = (/** @type {boolean} */ samples) => () => {
    showOwnInput(problem, false);
    code.check(problem, { samples });
  };
  return h(
    "div",
    { class: "actions" },
    button(t("check.runSamples"), start(true), { enabled }),
    button(t("check.ownInput"), () => showOwnInput(problem, !isOpen), { "aria-expanded": isOpen }),
    button(t("check.judge"), start(false), { class: "primary", enabled }),
  );
}

/** @param {Problem} problem */
function ownInputPanel(problem) {
  const input = inputStoreOf(problem).state.work;
  const enabled = canRun(problem) && !readInput(problem).error;
  const run = [
    button(t("replay.onOwn"), () => watch(problem, input), { enabled }),
    button(t("check.runOwn"), () => code.check(problem, { input }), { class: "primary", enabled }),
  ];
  const checker = () => outputChecker(taskOf(problem));
  return ownInput(
    problem,
    code.runsHere(code.language.get())
      ? [fold(t("elsewhere.paste"), checker), h("div", { class: "actions" }, run)]
      : checker(),
  );
}

/** @param {Problem} problem @param {CheckResult | null} result @param {number | null} litLine */
function workbench(problem, result, litLine) {
  const store = code.storeOf(problem);
  const { movedFrom, revealed } = store.state.notes;
  const { isOpen } = inputStoreOf(problem).state.choices;
  const hinted = (result ? hintedLines(result, revealed) : []).map((line) => ({
    line,
    severity: /** @type {const} */ ("warning"),
    text: result?.hint,
  }));
  return h(
    "div",
    { class: "panel", id: "workbench" },
    toolbar(problem),
    movedFrom && toldLanguage(problem) && toldBanner(problem, movedFrom),
    h(Editor, {
      key: store.model.name,
      text: store.state.work,
      language: code.language.get(),
      marks: [...hinted, ...(result?.findings ?? [])].flatMap(({ line, severity, text }) =>
        line ? [{ line, severity, message: say(text) }] : [],
      ),
      litLine,
      changed: (text, inserted) => code.type(problem, text, inserted),
    }),
    actions(problem),
    isOpen && ownInputPanel(problem),
    h(Reveal, { selector: "#own-input", moment: isOpen }),
  );
}

/** @param {Problem} problem @param {boolean} hasVerdict Then it stays in sight beside the bar. @param {import("../ui/dom.js").Child} content */
function outcome(problem, hasVerdict, content) {
  const { task, state } = code.storeOf(problem);
  const { toDownload, watching } = state.notes;
  const language = titleOf(problem, code.language.get());
  return h(
    "div",
    { class: "panel", id: "outcome" },
    verdict(sentence(problem), hasVerdict ? undefined : task),
    hasVerdict && taskBar(task),
    toDownload &&
      h(
        "p",
        { class: "fine" },
        t("check.toDownload", { language, size: Math.round(toDownload / 1e6) }),
      ),
    content,
    h(Reveal, { selector: "#outcome .status", moment: task.isRunning && !hasVerdict }),
    h(Reveal, {
      selector: "#outcome",
      moment: watching?.replay ?? (hasVerdict && state.work),
      block: "start",
    }),
  );
}

/** @param {Problem} problem @param {CheckResult | null} result */
function extras(problem, result) {
  const store = code.storeOf(problem);
  const needsOtherWay = !code.runsHere(code.language.get()) || (result && isNotJudged(result));
  const ways = () => otherWays(taskOf(problem), () => showOwnInput(problem, true));
  return h(
    "div",
    { class: "panel", id: "extras" },
    gradebookPanel(problem),
    needsOtherWay ? h("div", { class: "panel" }, ways()) : fold(t("elsewhere.title"), ways),
    fold(t("gradebook.offer"), () => gradebookOffer(problem)),
    earlierWork(store, programPreview(store.state.work)),
    h("p", { class: "fine for-keyboards" }, t("check.tabKey")),
    h(Reveal, { selector: "#gradebook", moment: gradebooks[problem] }),
  );
}

/** @param {Problem} problem */
function draw(problem) {
  const [task, noted] = [taskOf(problem), code.resultOf(problem)];
  const result = typeof noted === "object" ? noted : null;
  const { watching } = code.storeOf(problem).state.notes;
  const step = watching?.replay.step(playback.step);
  const content =
    watching && step ? replayPanel(task, watching, step) : result && report(task, result);
  return h(
    "div",
    { class: "workshop", "data-has-outcome": Boolean(content) },
    statement(task),
    workbench(problem, result, step?.line ?? null),
    outcome(problem, Boolean(result), content),
    extras(problem, result),
  );
}

/** On a first visit the editor arrives before the service worker, which must then be shown it. */
const cacheEditor = () => void fetchAsset("vendor/editor.js").catch(() => {});

/** @param {import("../app/routes.js").Route} route @returns {Promise<import("../app/routes.js").View>} */
export async function open({ problem }) {
  await loadStyle("check/style.css");
  code.noteDownload(problem);
  navigator.serviceWorker?.addEventListener("controllerchange", cacheEditor);
  if (crashedLastTime) notifyOnce("crash", () => t("check.crashed"));
  return {
    draw: () => draw(problem),
    paste: (text) => openText(problem, text),
    takeScan: problem === "omok" ? openBoard : undefined,
    drop(file, all) {
      const many = manyIn(all);
      if (many) judgeAll(problem, many);
      else openFile(problem, file);
    },
    key(event) {
      const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!move || !code.storeOf(problem).state.notes.watching) return false;
      playback.pauseAt(Math.min(Math.max(playback.step + move, 0), playback.length));
      return true;
    },
    leave: () => playback.pauseAt(),
  };
}
