// A check's counterexample, as a picture and as text.

import { addressOf } from "../app/address.js";
import { say, t } from "../locales/translate.js";
import { boardPainter } from "../omok/draw.js";
import { judgeOmok, pageReadBoard, pageReadStar, pageWriteLink } from "../pkg/page_core.js";
import { starPainter } from "../star/draw.js";
import { Picture } from "../ui/canvas.js";
import { button, h, row } from "../ui/dom.js";
import { copy } from "../ui/files.js";
import { fold } from "../ui/layout.js";

/** @param {import("../app/routes.js").Problem} problem @param {string} input */
function shown(problem, input) {
  if (problem === "star") {
    const star = pageReadStar(input);
    return {
      painter: starPainter({ star, given: star.cells, letters: true }),
      href: addressOf("star/solve", pageWriteLink({ star })),
    };
  }
  const board = pageReadBoard(input);
  return {
    painter: boardPainter({ board, judgement: judgeOmok(board), judgeCoordinates: true }),
    href: addressOf("omok/judge", pageWriteLink({ board })),
  };
}

/** @param {string} title @param {string} text */
const block = (title, text) =>
  h(
    "div",
    { class: "output" },
    h("p", { class: "caption" }, title),
    h("pre", { tabIndex: 0 }, text.trim() ? text : t("check.nothing")),
  );

/** @param {import("../app/routes.js").Problem} problem @param {import("../pkg/page_core.js").Failure} failure */
export function counterexample(problem, failure) {
  const { painter, href } = shown(problem, failure.input);
  return [
    h("h2", {}, t("check.smallest")),
    failure.mistake && h("p", { class: "mistake" }, say(failure.mistake)),
    row(block(t("check.expected"), failure.expected), block(t("check.yours"), failure.output)),
    failure.errors && block(t("check.errors"), failure.errors),
    h(Picture, { painter, label: t("check.smallest"), attributes: { class: "sky" } }),
    row(
      h("a", { class: "button primary", href }, t("check.open")),
      button(t("check.copyInput"), () => copy(failure.input)),
    ),
    fold(t("check.asText"), () => h("pre", { tabIndex: 0 }, failure.input)),
  ];
}
