// An input as a picture and as text.

import { addressOf } from "../app/address.js";
import { language } from "../app/settings.js";
import { t } from "../locales/translate.js";
import { boardPainter } from "../omok/draw.js";
import { judgeOmok, pageReadInput, pageReadStar, pageWriteLink } from "../pkg/page_check.js";
import { starPainter } from "../star/draw.js";
import { attempt } from "../state/draft.js";
import { Picture } from "../ui/canvas.js";
import { h, useRef } from "../ui/dom.js";

/** @import { Task } from "../pkg/page_check.js" */

/** With its answer, a star is shown solved. @param {Task} task @param {string} input */
function paintersOf(task, input, answer = "") {
  const { star, boards } = pageReadInput(task, input);
  if (star) {
    const solved = attempt(() => pageReadStar(answer)).value;
    return [starPainter({ star: solved ?? star, given: star.cells, letters: true, bare: !solved })];
  }
  return boards.map((board) =>
    boardPainter({ board, judgement: judgeOmok(board), judgeCoordinates: true }),
  );
}

/** @param {Task} task @param {string} input */
export const painterOf = (task, input) => paintersOf(task, input)[0];

/** More boards than this are shown as text only. */
const MOST_PICTURES = 3;

/** @param {{ task: Task, input: string, answer?: string, label: string }} props */
export function Pictures({ task, input, answer, label }) {
  const attributes = { class: task.problem === "star" ? "sky" : undefined };
  // The page is drawn again at each key in the editor, and a board is slow to paint.
  const shown = `${language.get()} ${input}`;
  const kept = useRef({ shown: "", painters: /** @type {ReturnType<typeof paintersOf>} */ ([]) });
  if (kept.current.shown !== shown)
    kept.current = { shown, painters: paintersOf(task, input, answer) };
  return kept.current.painters
    .slice(0, MOST_PICTURES)
    .map((painter) => h(Picture, { painter, label, attributes }));
}

/** @param {Task} task @param {string} input */
export function linkToView(task, input) {
  const { star, boards } = pageReadInput(task, input);
  const href = star
    ? addressOf("star/solve", pageWriteLink({ star }))
    : addressOf("omok/judge", pageWriteLink({ board: boards[boards.length - 1] }));
  return h("a", { class: "button", href }, t(`check.open.${task.problem}`));
}

/** @param {string} title @param {string} text @param {string} [blank] What stands for no text. */
export const block = (title, text, blank = "") =>
  h(
    "div",
    { class: "output" },
    h("p", { class: "caption" }, title),
    h("pre", { tabIndex: 0 }, text.trim() ? text : blank),
  );
