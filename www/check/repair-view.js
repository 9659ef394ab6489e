// The repair, one step at a time, so that the student has the chance to find it first.

import { say, t } from "../locales/translate.js";
import { button, h } from "../ui/dom.js";
import { applyRepair, storeOf } from "./state.js";

/** @import { CheckResult, Problem } from "../pkg/page_check.js" */

/** A line of the program, beside its number. @param {string | number} label @param {string} text */
export const codeLine = (label, text, kind = "plain") =>
  h("p", { class: "code-line", "data-kind": kind }, h("b", {}, label), h("code", {}, text.trim()));

/** The lines that the hint names, once it is shown. @param {CheckResult} result @param {number} revealed */
export const hintedLines = ({ repair, suspectLines }, revealed) =>
  revealed === 0 ? [] : (repair?.edits.map(({ line }) => line) ?? suspectLines);

/** @param {Problem} problem @param {CheckResult} result */
export function repairSteps(problem, result) {
  const [store, { repair, hint }] = [storeOf(problem), result];
  const { revealed } = store.state.notes;
  if (!hint) return null;
  const lines = store.state.work.split("\n");
  const change = repair?.edits.map(({ line, before, after }) => [
    codeLine(`${line} −`, before, "before"),
    after && after.split("\n").map((text) => codeLine("+", text, "after")),
  ]);
  /** @type {[string, () => void][]} */
  const steps = [
    [t(repair ? "repair.showLine" : "repair.showSuspects"), () => store.note({ revealed: 1 })],
    [t("repair.showChange"), () => store.note({ revealed: 2 })],
    [t("repair.apply"), () => repair && applyRepair(problem, repair)],
  ];
  return h(
    "div",
    { class: "repair" },
    h("p", { role: "status" }, revealed > 0 && say(hint)),
    revealed === 2
      ? change
      : hintedLines(result, revealed).map((line) => codeLine(line, lines[line - 1] ?? "")),
    (repair || revealed === 0) && button(...steps[revealed], { class: "primary" }),
  );
}
