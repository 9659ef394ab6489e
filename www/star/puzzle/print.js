// A sheet of puzzles to print, with the answers on a second page.

import { t } from "../../locales/translate.js";
import { pagePuzzleFacts, pageStarFacts } from "../../pkg/page_star.js";
import { paint } from "../../ui/canvas.js";
import { element } from "../../ui/dom.js";
import { starPainter } from "../draw.js";

/** Phones print after `print` has returned, so the sheet stays until the view is left. */
export const removeSheet = () => document.getElementById("sheet")?.remove();

/** @param {import("../../pkg/page_star.js").StarCells[]} puzzles */
export function fillSheet(puzzles) {
  const sheet = element("div", { id: "sheet" });
  removeSheet();
  document.body.append(sheet);
  for (const title of /** @type {const} */ (["print.puzzles", "print.answers"])) {
    const page = element("section");
    page.append(element("h2", { textContent: t(title) }));
    if (title === "print.puzzles") page.append(element("p", { textContent: t("print.lead") }));
    sheet.append(page);
    puzzles.forEach((clues, index) => {
      const { answer, difficulty } = pagePuzzleFacts(clues, clues);
      const values = {
        number: index + 1,
        grade: t(`grade.${difficulty ?? "hard"}`),
        size: clues.cells.length,
        target: pageStarFacts(clues).target,
      };
      const [figure, canvas] = [element("figure"), element("canvas")];
      figure.append(canvas, element("figcaption", { textContent: t("print.caption", values) }));
      // It is painted in place, so that it takes the sheet's black on white.
      page.append(figure);
      paint(
        canvas,
        900,
        starPainter({
          star: title === "print.answers" ? answer : clues,
          given: clues.cells,
          bare: true,
          line: title === "print.puzzles" ? 0 : null,
        }),
      );
    });
  }
}
