// An input of the visitor's own: typed, drawn, or taken from the last counterexample.

import { t } from "../../locales/translate.js";
import { pageJudgeOutput, pageReadInput, pageWriteInput } from "../../pkg/page_check.js";
import { openStore } from "../../state/stores.js";
import { attempt, keptDraft } from "../../state/draft.js";
import { notify } from "../../state/notices.js";
import { statementOf, taskOf } from "../task.js";

/** @import { CheckResult, Color, InputFigure, Problem, Stones } from "../../pkg/page_check.js" */
/** `pasted` is what a program printed elsewhere for this input. @typedef {{ pasted: string, compared: CheckResult | null }} Notes */
/** @typedef {{ counterexample: string | null, tool: Color | 0, isOpen: boolean }} Choices */
/** @typedef {import("../../state/store.js").Store<string, Notes, Choices>} InputStore */

export const JUDGES_SIZE = 19;

/** @param {Problem} problem @returns {InputStore} */
export function inputStoreOf(problem) {
  const [sample] = statementOf({ problem, judge: "baekjoon" }).samples;
  return openStore({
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
  attempt(() => pageReadInput(taskOf(problem), inputStoreOf(problem).state.work));

/** Text that comes in while the panel has the focus is meant for it, and so is a bare grid. @param {Problem} problem @param {string} text */
export const isMeantAsInput = (problem, text) =>
  Boolean(document.activeElement?.closest("#own-input")) ||
  (!/[a-z]{3}/.test(text.replaceAll("x", "")) &&
    !attempt(() => pageReadInput(taskOf(problem), text)).error);

/** @param {Problem} problem @param {string} text */
export function openInput(problem, text) {
  const store = inputStoreOf(problem);
  if (text !== store.state.work) store.replace(text);
  store.choose({ isOpen: true });
}

/** A smaller board's stones keep their points on the judge's. @param {Stones} board */
export function openBoard(board) {
  if (board.size > JUDGES_SIZE) return notify(() => t("check.boardTooLarge"));
  const boards = [{ ...board, size: JUDGES_SIZE }];
  openInput("omok", pageWriteInput(taskOf("omok"), { star: null, boards }));
}

/** @param {Problem} problem @param {InputFigure} pictured @param {string} [group] */
export function draw(problem, pictured, group) {
  const [store, text] = [inputStoreOf(problem), pageWriteInput(taskOf(problem), pictured)];
  // Text with an error is not in the picture, so drawing must not lose it.
  if (readInput(problem).error) store.replace(text, group);
  else store.edit(text, group);
}

/** @param {Problem} problem @param {string} pasted */
export function compare(problem, pasted) {
  const store = inputStoreOf(problem);
  const judged = () => pageJudgeOutput(taskOf(problem), store.state.work, pasted);
  store.note({ pasted, compared: pasted.trim() ? attempt(judged).value : null });
}
