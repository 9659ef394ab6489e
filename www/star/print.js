// A sheet of puzzles to print, with the answers on a second page.

import { t } from "../locales/translate.js";
import { pagePuzzleFacts, pageStarFacts } from "../pkg/star_omok.js";
import { paint } from "../ui/canvas.js";
import { h } from "../ui/dom.js";
import { starPainter } from "./draw.js";

/** @param {import("../pkg/star_omok.js").StarCells[]} puzzles @param {AbortSignal} signal */
export function printSheet(puzzles, signal) {
  const sheet = h("div", { id: "sheet" });
  document.getElementById("sheet")?.remove();
  document.body.append(sheet);
  for (const title of /** @type {const} */ (["print.puzzles", "print.answers"])) {
    const page = h("section", {}, h("h2", {}, t(title)));
    sheet.append(page);
    puzzles.forEach((clues, index) => {
      const { answer, difficulty } = pagePuzzleFacts(clues);
      const values = {
        number: index + 1,
        grade: t(`grade.${difficulty ?? "hard"}`),
        size: clues.cells.length,
        target: pageStarFacts(clues).target,
      };
      const canvas = h("canvas");
      // It is painted in place, so that it takes the sheet's black on white.
      page.append(h("figure", {}, canvas, h("figcaption", {}, t("print.caption", values))));
      paint(
        canvas,
        900,
        starPainter({
          star: title === "print.answers" ? answer : clues,
          given: clues.cells,
          bare: true,
        }),
      );
    });
  }
  // Phones print after this call has returned, so the sheet stays until the view is left.
  signal.addEventListener("abort", () => sheet.remove());
  print();
}
