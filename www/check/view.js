import { isSingleFile } from "../app/assets.js";
import { t } from "../locales/translate.js";
import { PageChecker } from "../pkg/star_omok.js";
import { load, save, setting } from "../state/storage.js";
import { button, fill, h, row } from "../ui/dom.js";
import { menu } from "../ui/fields.js";
import { copy, fileOpener } from "../ui/files.js";
import { card, lead, verdict } from "../ui/layout.js";
import { taskBar } from "../ui/task.js";
import { codeEditor } from "./editor.js";
import { counterexample } from "./result.js";
import { openRunner } from "./runner.js";
import { STARTERS } from "./starters.js";

/** @import { CheckResult } from "../pkg/star_omok.js" */

const NAMES = { python: "Python", javascript: "JavaScript" };
const language = setting(
  "code-language",
  /** @type {const} */ (["python", "javascript"]),
  isSingleFile ? "javascript" : "python",
);
/** Drafts and results outlast a look at the board, even where storage is blocked. @type {Map<string, string>} */
const drafts = new Map();
/** @type {Map<string, CheckResult>} */
const results = new Map();

/** @param {Record<string, unknown>} record */
function draftIn({ text }) {
  if (typeof text !== "string") throw new Error("no text");
  return text;
}

/** @param {import("../app/routes.js").Visit} visit */
export function mount({ problem, signal }) {
  const slot = () => `${problem}/code/${language.get()}`;
  const draft = () =>
    drafts.get(slot()) ?? load(slot(), draftIn) ?? STARTERS[problem][language.get()];
  const [editorPlace, resultPlace, status] = [h("div"), h("div"), verdict()];
  const task = taskBar(signal, () => status.show(t("check.stopped")));
  let editor = openEditor();

  function openEditor() {
    const name = slot();
    const opened = codeEditor(draft(), language.get(), (text) => {
      drafts.set(name, text);
      save(name, { text });
      if (!results.has(name)) status.show(t("check.ready"));
    });
    fill(editorPlace, opened.element);
    task.stop();
    showResult();
    return opened;
  }

  function showResult() {
    const result = results.get(slot());
    fill(resultPlace, result?.failure && counterexample(problem, result.failure, signal));
    if (!result)
      status.show(
        t(draft() === STARTERS[problem][language.get()] ? "check.starter" : "check.ready"),
      );
    else if (result.failure)
      status.show(
        t("check.failed", {
          fault: t(`fault.${result.failure.fault}`),
          passed: result.passed,
          total: result.total,
        }),
        "bad",
      );
    else status.show(t("check.passed", { total: result.total }), "good");
  }

  /** @param {AbortSignal} cancelled @param {import("../ui/task.js").Report} report */
  async function check(cancelled, report) {
    if (isSingleFile && language.get() === "python") return status.show(t("check.noPython"), "bad");
    const [checker, ended] = [new PageChecker(problem), new AbortController()];
    cancelled.addEventListener("abort", () => ended.abort());
    fill(resultPlace);
    status.show(t("check.running"));
    try {
      const downloading = (/** @type {number} */ fraction) =>
        report(fraction, t(fraction < 1 ? "check.downloading" : "check.starting"));
      const run = await openRunner(language.get(), draft(), ended.signal, downloading);
      for (let errand = checker.next(); errand; errand = checker.next()) {
        checker.record(await run(errand));
        const { passed, total, failure } = checker.result();
        report(passed / total, t(failure ? "check.shrinking" : "check.testing", { passed, total }));
      }
      results.set(slot(), checker.result());
      showResult();
      resultPlace.querySelector(".output")?.scrollIntoView({ block: "nearest" });
    } finally {
      ended.abort();
      checker.free();
    }
  }

  /** @param {string} text @param {string} name */
  function openFile(text, name) {
    const named = name.endsWith(".py")
      ? "python"
      : /\.[cm]?js$/.test(name)
        ? "javascript"
        : language.get();
    if (named !== language.get()) switchTo(named);
    editor.replace(text);
  }

  /** @param {import("./runner.js").Language} name */
  function switchTo(name) {
    language.set(name);
    languages.show(name);
    editor = openEditor();
  }

  const languages = menu(
    t("check.language"),
    language.choices,
    (name) => NAMES[name],
    switchTo,
    language.get(),
  );
  const commands = [
    `star-omok check ${problem} main.cpp`,
    `star-omok check ${problem} -- ruby main.rb`,
  ];
  return h(
    "div",
    { class: "view workshop" },
    h(
      "div",
      { class: "panel" },
      lead(t(`check.lead.${problem}`)),
      row(
        languages.element,
        fileOpener(signal, openFile),
        button(t("check.run"), () => task.run(t("check.starting"), check), { class: "primary" }),
      ),
      h("div", { class: "status" }, status.element, task.element),
      editorPlace,
      h("p", { class: "fine" }, t("check.tabKey")),
    ),
    h(
      "div",
      { class: "panel" },
      resultPlace,
      card(
        t("check.other"),
        h("p", {}, t("check.otherHow")),
        commands.map((command) =>
          row(
            h("code", {}, command),
            button(t("copy"), () => copy(command)),
          ),
        ),
      ),
    ),
  );
}
