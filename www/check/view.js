import { t } from "../locales/translate.js";
import { earlierWork } from "../ui/desk-parts.js";
import { button, h, row } from "../ui/dom.js";
import { settingSelect } from "../ui/fields.js";
import { copy, pickFile, readText } from "../ui/files.js";
import { fold, lead, verdict } from "../ui/layout.js";
import { Editor } from "./editor.js";
import { counterexample } from "./result.js";
import { check, deskOf, language, openProgram } from "./state.js";

/** @import { Problem } from "../app/routes.js" */

const NAMES = { python: "Python", javascript: "JavaScript" };

/** @param {ReturnType<typeof deskOf>} desk @returns {import("../ui/layout.js").Sentence} */
function sentence({
  state: {
    work,
    notes: { result },
  },
  task,
  kind,
}) {
  if (task.isRunning) return { text: t("check.running") };
  if (!result) return { text: t(work === kind.example() ? "check.starter" : "check.ready") };
  if (typeof result === "string") return { text: t(`check.${result}`) };
  const { failure, passed, total } = result;
  if (!failure) return { text: t("check.passed", { total }), tone: "good" };
  return {
    text: t("check.failed", { fault: t(`fault.${failure.fault}`), passed, total }),
    tone: "bad",
  };
}

/** @param {Problem} problem @param {File} file */
const openFile = (problem, file) => readText(file, (text) => openProgram(problem, text, file.name));

/** @param {Problem} problem */
function draw(problem) {
  const desk = deskOf(problem);
  const { result } = desk.state.notes;
  const commands = [
    `star-omok check ${problem} main.cpp`,
    `star-omok check ${problem} -- ruby main.rb`,
  ];
  const otherLanguages = () => [
    h("p", {}, t("check.otherHow")),
    commands.map((command) =>
      row(
        h("code", {}, command),
        button(t("copy"), () => copy(command)),
      ),
    ),
  ];
  return h(
    "div",
    { class: "workshop" },
    h(
      "div",
      { class: "panel" },
      lead(t(`check.lead.${problem}`)),
      row(
        settingSelect(t("check.language"), language, (name) => NAMES[name]),
        button(t("file.open"), () => pickFile((file) => openFile(problem, file))),
        button(t("check.run"), () => check(problem), { class: "primary" }),
      ),
      verdict(sentence(desk), desk.task),
      h(Editor, {
        key: desk.name,
        text: desk.state.work,
        language: language.get(),
        changed: (text) => desk.edit(text, "typing"),
      }),
      h("p", { class: "fine for-keyboards" }, t("check.tabKey")),
    ),
    h(
      "div",
      { class: "panel" },
      typeof result === "object" && result?.failure && counterexample(problem, result.failure),
      earlierWork(desk, ({ text }) => ({ text: String(text).trim().slice(0, 80) })),
      fold(t("check.other"), otherLanguages, true),
    ),
  );
}

/** @param {import("../app/routes.js").Route} route @returns {import("../app/routes.js").View} */
export const open = ({ problem }) => ({
  draw: () => draw(problem),
  paste: (text) => openProgram(problem, text),
  drop: (file) => openFile(problem, file),
});
