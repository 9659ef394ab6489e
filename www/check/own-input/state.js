// An input of the visitor's own: typed, drawn, or taken from the last counterexample.

import { pageJudgeOutput, pageReadInput, pageWriteInput } from "../../pkg/page_core.js";
import { Desk } from "../../state/desk.js";
import { attempt, keptDraft } from "../../state/draft.js";
import { statementOf, taskOf } from "../task.js";

/** @import { CheckResult, Color, InputFigure, Problem } from "../../pkg/page_core.js" */
/** `pasted` is what a program printed elsewhere for this input. @typedef {{ pasted: string, compared: CheckResult | null }} Notes */
/** @typedef {{ counterexample: string | null, tool: Color | 0, isOpen: boolean }} Choices */
/** @typedef {Desk<string, Notes, Choices>} InputDesk */

/** @param {Problem} problem @returns {InputDesk} */
export function inputDeskOf(problem) {
  const [sample] = statementOf({ problem, judge: "baekjoon" }).samples;
  return Desk.open({
    name: `${problem}/input`,
    example: () => sample.input,
    write: (text, { counterexample }) => ({ text: keptDraft(text) ?? "", counterexample }),
    read({ text }) {
      if (typeof text !== "string") throw new Error("no text");
      return text;
    },
    /** @returns {Choices} */
    choices: ({ counterexample }) => ({
      counterexample: keptDraft(counterexample),
      tool: 1,
      isOpen: false,
    }),
    isWorthKeeping: (text) => /[1-2A-L]/.test(text) && text !== sample.input,
    /** @returns {Notes} */
    notes: () => ({ pasted: "", compared: null }),
  });
}

/** The input as a picture, or what is wrong with its text. @param {Problem} problem */
export const readInput = (problem) =>
  attempt(() => pageReadInput(taskOf(problem), inputDeskOf(problem).state.work));

/** @param {Problem} problem @param {string} text */
export function openInput(problem, text) {
  const desk = inputDeskOf(problem);
  if (text !== desk.state.work) desk.replace(text);
  desk.choose({ isOpen: true });
}

/** @param {Problem} problem @param {InputFigure} pictured @param {string} [group] */
export function draw(problem, pictured, group) {
  const [desk, text] = [inputDeskOf(problem), pageWriteInput(taskOf(problem), pictured)];
  // Text with an error is not in the picture, so drawing must not lose it.
  if (readInput(problem).error) desk.replace(text, group);
  else desk.edit(text, group);
}

/** @param {Problem} problem @param {string} pasted */
export function compare(problem, pasted) {
  const desk = inputDeskOf(problem);
  const judged = () => pageJudgeOutput(taskOf(problem), desk.state.work, pasted);
  desk.note({ pasted, compared: pasted.trim() ? attempt(judged).value : null });
}
