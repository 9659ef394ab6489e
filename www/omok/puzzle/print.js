// A sheet of puzzles to print, with the answers after them.

import { t } from "../../locales/translate.js";
import { pageStanding } from "../../pkg/page_core.js";
import { element, h, render } from "../../ui/dom.js";
import { diagram } from "../diagram.js";
import { colorName } from "../stones.js";
import { answerTo } from "./answer.js";

/** @import { Point } from "../../pkg/page_core.js" */
/** @import { Puzzle } from "./state.js" */

export const PUZZLES_A_PAGE = 6;

/** Phones print after `print` has returned, so the sheet stays until the view is left. */
export const removeSheet = () => document.getElementById("sheet")?.remove();

/** @param {string} title @param {[import("../diagram.js").Figure, string][]} figures */
const page = (title, figures) =>
  h(
    "section",
    {},
    h("h2", {}, title),
    figures.map(([figure, caption]) =>
      h("figure", {}, diagram(figure), h("figcaption", {}, caption)),
    ),
  );

/** @param {Puzzle[]} puzzles @param {Point[][]} answers */
function pages(puzzles, answers) {
  const valuesOf = (/** @type {number} */ index) => {
    const { label, turn, rule } = puzzles[index];
    return { number: label?.number ?? index + 1, color: colorName(turn), rule: t(`rule.${rule}`) };
  };
  return [
    page(
      t("sheet.puzzles"),
      puzzles.map(({ board, goal }, index) => [{ board }, t(`sheet.${goal}`, valuesOf(index))]),
    ),
    page(
      t("sheet.answers"),
      puzzles.map((puzzle, index) => {
        const moves = answers[index];
        const caption = t(
          moves.length ? `sheet.answer.${puzzle.goal}` : "sheet.unknown",
          valuesOf(index),
        );
        return [{ board: pageStanding({ ...puzzle, moves }).board, numbered: moves }, caption];
      }),
    ),
  ];
}

/** @param {import("./state.js").PuzzleStore} store @param {Puzzle[]} puzzles */
export const printSheet = (store, puzzles) =>
  store.task.run(
    () => t("sheet.preparing"),
    async (signal, report) => {
      const answers = [];
      for (const puzzle of puzzles) {
        report(answers.length / puzzles.length);
        answers.push(await answerTo(signal, puzzle, true));
      }
      // The visitor may have gone to another view meanwhile.
      if (!location.hash.includes(store.model.name)) return;
      const sheet = element("div", { id: "sheet" });
      render(pages(puzzles, answers), sheet);
      removeSheet();
      document.body.append(sheet);
      print();
    },
  );
