// A problem's page: its statement, beside the editor and what the judge makes of the code in it.

import { loadStyle } from "../app/assets.js";
import { say, t } from "../locales/translate.js";
import { pageLanguageOf } from "../pkg/page_core.js";
import { attempt } from "../state/draft.js";
import { notify, notifyOnce } from "../state/notices.js";
import { earlierWork } from "../ui/earlier-work.js";
import { button, h, tool, useEffect } from "../ui/dom.js";
import { select } from "../ui/fields.js";
import { pickFile, readText } from "../ui/files.js";
import { fold, tools, verdict } from "../ui/layout.js";
import { crashedLastTime } from "./crash-note.js";
import { Editor } from "./editor.js";
import { otherWays, outputChecker } from "./elsewhere.js";
import { inputStoreOf, isMeantAsInput, openInput, readInput } from "./own-input/state.js";
import { ownInput } from "./own-input/view.js";
import { report, verdictOf } from "./result.js";
import * as code from "./state.js";
import { statement } from "./statement.js";
import { statementOf, taskOf } from "./task.js";

/** @import { Problem } from "../pkg/page_core.js" */

/** @param {Problem} problem @param {string | null | undefined} name */
const titleOf = (problem, name) =>
  statementOf(taskOf(problem)).languages.find(({ language }) => language === name)?.title ??
  t("check.otherLanguage");

/** @param {Problem} problem @returns {import("../ui/layout.js").Sentence} */
function sentence(problem) {
  const [{ state, task, model }, slot] = [code.storeOf(problem), code.language.get()];
  const result = code.resultOf(problem);
  if (!code.runsHere(slot)) {
    const told = slot === "other" ? attempt(() => pageLanguageOf(state.work, "")).value : slot;
    const key =
      slot !== "other" ? "check.notInFile" : told ? "check.cannotRun" : "check.runElsewhere";
    return { text: t(key, { language: titleOf(problem, told) }) };
  }
  if (task.isRunning) return { text: t("check.running") };
  if (result === "stopped") return { text: t("check.stopped") };
  if (result) return verdictOf(result);
  return { text: t(state.work === model.example() ? "check.starter" : "check.ready") };
}

/** @param {Problem} problem @param {string} text */
function openText(problem, text, fileName = "") {
  if (isMeantAsInput(problem, text)) openInput(problem, text);
  else code.openProgram(problem, text, fileName);
}

/** @param {Problem} problem @param {File} file */
const openFile = (problem, file) => readText(file, (text) => openText(problem, text, file.name));

/** Programs begin alike, so one is named by its first line that the present one lacks. @param {string} present @returns {import("../ui/earlier-work.js").Preview} */
const programPreview = (present) => (content) => {
  const text = String(content.text).trim();
  const lines = text.split("\n").map((line) => line.trim());
  return {
    name: (lines.find((line) => !present.includes(line)) ?? lines[0]).slice(0, 80),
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
    h("span", {}, t("check.told", { language: titleOf(problem, code.language.get()) })),
    button(t("check.overrule", { language: titleOf(problem, from) }), () =>
      code.overrule(problem, from),
    ),
  );

/** @param {Problem} problem @param {boolean} isOpen */
const showOwnInput = (problem, isOpen) => inputStoreOf(problem).choose({ isOpen });

/** @param {Problem} problem */
function actions(problem) {
  const [{ isOpen }, enabled] = [
    inputStoreOf(problem).state.choices,
    code.runsHere(code.language.get()),
  ];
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
  const run = button(t("check.runOwn"), () => code.check(problem, { input }), {
    class: "primary",
    enabled: !readInput(problem).error,
  });
  const checker = () => outputChecker(taskOf(problem));
  return ownInput(
    problem,
    code.runsHere(code.language.get())
      ? [fold(t("elsewhere.paste"), checker), h("div", { class: "actions" }, run)]
      : checker(),
  );
}

/** Brings a part of the page into view when `moment` becomes something else. @param {{ selector: string, moment: unknown }} props */
function Reveal({ selector, moment }) {
  useEffect(() => {
    if (moment) document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  }, [moment]);
  return null;
}

/** @param {Problem} problem */
function workbench(problem) {
  const [store, slot, task] = [code.storeOf(problem), code.language.get(), taskOf(problem)];
  const [{ movedFrom, toDownload }, noted] = [store.state.notes, code.resultOf(problem)];
  const result = typeof noted === "object" ? noted : null;
  const { isOpen } = inputStoreOf(problem).state.choices;
  const needsOtherWay = !code.runsHere(slot) || result?.failure?.fault === "unsupported";
  const ways = () => otherWays(task, () => showOwnInput(problem, true));
  return h(
    "div",
    { class: "panel", id: "workbench" },
    toolbar(problem),
    movedFrom && toldBanner(problem, movedFrom),
    h(Editor, {
      key: store.model.name,
      text: store.state.work,
      language: slot,
      marks: (result?.findings ?? []).flatMap(({ line, severity, text }) =>
        line ? [{ line, severity, message: say(text) }] : [],
      ),
      changed: (text, inserted) => code.type(problem, text, inserted),
    }),
    actions(problem),
    isOpen && ownInputPanel(problem),
    h(
      "div",
      { class: "panel", id: "outcome" },
      verdict(sentence(problem), store.task),
      toDownload &&
        h(
          "p",
          { class: "fine" },
          t("check.toDownload", {
            language: titleOf(problem, slot),
            size: Math.round(toDownload / 1e6),
          }),
        ),
      result && report(task, result),
    ),
    needsOtherWay ? h("div", { class: "panel" }, ways()) : fold(t("elsewhere.title"), ways),
    earlierWork(store, programPreview(store.state.work)),
    h("p", { class: "fine for-keyboards" }, t("check.tabKey")),
    h(Reveal, { selector: "#own-input", moment: isOpen }),
    h(Reveal, { selector: "#outcome .status", moment: store.task.isRunning }),
    h(Reveal, { selector: "#outcome :is(.findings, .mistake, .output)", moment: result }),
  );
}

/** @param {import("../app/routes.js").Route} route @returns {Promise<import("../app/routes.js").View>} */
export async function open({ problem }) {
  await loadStyle("check/style.css");
  code.noteDownload(problem);
  if (crashedLastTime) notifyOnce("crash", () => t("check.crashed"));
  return {
    draw: () => h("div", { class: "workshop" }, statement(taskOf(problem)), workbench(problem)),
    paste: (text) => openText(problem, text),
    drop: (file) => openFile(problem, file),
  };
}
