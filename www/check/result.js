// What a check found: the cause, the lines, and the input with both outputs.

import { say, t } from "../locales/translate.js";
import { button, h, row } from "../ui/dom.js";
import { copy } from "../ui/files.js";
import { fold } from "../ui/layout.js";
import { goToLine } from "./editor.js";
import { openInput } from "./own-input/state.js";
import { Pictures, block, linkToView } from "./pictures.js";
import { codeLine, repairSteps } from "./repair-view.js";
import { check, chooseJudge, storeOf } from "./state.js";
import { statementOf } from "./task.js";
import { watch } from "./watch/state.js";

/** @import { TestReport, CheckResult, FailureReport, Judge, DiagnosticReport, Task } from "../pkg/page_check.js" */

/** Whether a limit of the page may be all that stopped it. @param {Pick<CheckResult, "verdict" | "failure">} result */
export const isNotJudged = ({ verdict, failure }) =>
  failure?.fault === "unsupported" || verdict.code === "not-in-library";

/** @param {CheckResult} result @returns {import("../ui/layout.js").Sentence} */
export function verdictOf({ verdict, failure }) {
  const isNeither =
    isNotJudged({ verdict, failure }) || failure?.writtenFor || verdict.code === "unfair-input";
  return { text: say(verdict), tone: isNeither ? "plain" : failure ? "bad" : "good" };
}

/** A line's sum, as in "A + B + C + D", stays on one line. @param {FailureReport["mistake"]} mistake */
export const mistakeBox = (mistake) =>
  h("p", { class: "mistake" }, say(mistake).replaceAll(" + ", "\u00a0+\u00a0"));

/** @param {DiagnosticReport} found @param {string | undefined} code Its line, for a screen on which the editor is out of sight. */
const finding = ({ line, severity, text }, code) =>
  h(
    "li",
    { class: "finding", "data-severity": severity },
    h("span", {}, say(text)),
    line && button(t("check.goToLine"), () => goToLine(line)),
    line && code && codeLine(line, code),
  );

/** @param {Task} task @param {TestReport | FailureReport} run */
export function outputs(task, { expected, output, errors }) {
  const { headings } = statementOf(task);
  const nothing = say(headings.nothing);
  return [
    row(
      block(say(headings.expected), expected, nothing),
      block(say(headings.output), output, nothing),
    ),
    errors && block(say(headings.errors), errors),
  ];
}

/** @param {Task} task @param {string} input */
const watchButton = ({ problem }, input) => button(t("replay.title"), () => watch(problem, input));

/** @param {import("../pkg/page_check.js").GroupReport} group */
function groupChip({ title, passed, total, hasFailed }) {
  const state = hasFailed ? "failed" : passed === total ? "passed" : "unfinished";
  const [mark, tone] = { failed: ["✗", "bad"], passed: ["✓", "good"], unfinished: ["?", "plain"] }[
    state
  ];
  return h(
    "li",
    { "data-tone": tone },
    h("span", { role: "img", "aria-label": t(`check.group.${state}`) }, mark),
    ` ${say(title)}`,
  );
}

/** @param {Task} task @param {FailureReport} failure @param {string} heading */
function counterexample(task, failure, heading) {
  const { input } = failure;
  return [
    h("h2", {}, heading),
    h(
      "div",
      { class: "beside" },
      h("div", { class: "panel" }, h(Pictures, { task, input, label: heading })),
      h(
        "div",
        { class: "panel" },
        outputs(task, { ...failure, errors: "" }),
        watchButton(task, input),
      ),
    ),
    failure.errors && block(say(statementOf(task).headings.errors), failure.errors),
    h(
      "div",
      { class: "actions" },
      button(t("check.asOwnInput"), () => openInput(task.problem, input)),
      linkToView(task, input),
      button(t("check.copyInput"), () => copy(input)),
    ),
    fold(say(statementOf(task).headings.asText), () => h("pre", { tabIndex: 0 }, input)),
  ];
}

/** @param {Task} task @param {Judge} judge */
function otherJudge(task, judge) {
  const switchOver = () => {
    chooseJudge(task.problem, judge);
    check(task.problem);
  };
  const { title } = statementOf({ ...task, judge });
  return row(button(t("check.judgeFor", { judge: say(title) }), switchOver, { class: "primary" }));
}

/** @param {Task} task @param {CheckResult} result */
function evidence(task, { failure, attempts, verdict }) {
  if (failure?.writtenFor) return otherJudge(task, failure.writtenFor);
  if (attempts.length > 0) {
    const areSamples = verdict.code.includes("sample");
    return attempts.map((attempt, index) => [
      areSamples &&
        h(
          "h2",
          { "data-tone": attempt.fault ? "bad" : "good" },
          t(attempt.fault ? "check.sampleWrong" : "check.sampleRight", { number: index + 1 }),
        ),
      outputs(task, attempt),
      row(watchButton(task, attempt.input)),
    ]);
  }
  if (!failure) return null;
  if (failure.heading) return counterexample(task, failure, say(failure.heading));
  return fold(t("check.fullMessage"), () => h("pre", { tabIndex: 0 }, failure.errors));
}

/** @param {Task} task @param {CheckResult} result */
export function report(task, result) {
  const { failure, findings, timing, groups } = result;
  const store = storeOf(task.problem);
  const lines = store.state.work.split("\n");
  // Once the repair shows a line, that one is enough.
  const quoted = (/** @type {number} */ index) =>
    index === 0 && store.state.notes.revealed === 0
      ? lines[(findings[0].line ?? 0) - 1]
      : undefined;
  return h(
    "section",
    {
      class: `panel ${store.task.isRunning ? "report-so-far" : "report"}`,
      "aria-label": t("check.result"),
    },
    failure?.mistake && mistakeBox(failure.mistake),
    findings.length > 0 &&
      h(
        "ul",
        { class: "findings" },
        findings.map((found, index) => finding(found, quoted(index))),
      ),
    repairSteps(task.problem, result),
    timing && h("p", { class: "fine" }, say(timing)),
    evidence(task, result),
    groups.length > 0 &&
      h("ul", { class: "groups", "aria-label": t("check.groups") }, groups.map(groupChip)),
  );
}
