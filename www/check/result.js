// A check's counterexample, as a picture and as text.

import { say, t } from "../locales/translate.js";
import { boardPainter } from "../omok/draw.js";
import { judgeOmok, pageReadBoard, pageReadStar, pageWriteLink } from "../pkg/star_omok.js";
import { starPainter } from "../star/draw.js";
import { picture } from "../ui/canvas.js";
import { button, h, row } from "../ui/dom.js";
import { copy } from "../ui/files.js";
import { card, drawer } from "../ui/layout.js";

/** @param {import("../app/routes.js").Problem} problem @param {string} input */
function shown(problem, input) {
  if (problem === "star") {
    const star = pageReadStar(input);
    return {
      painter: starPainter({ star, given: star.cells, letters: true }),
      href: `#/star/solve/${pageWriteLink({ star })}`,
    };
  }
  const board = pageReadBoard(input);
  return {
    painter: boardPainter({ board, judgement: judgeOmok(board), judgeCoordinates: true }),
    href: `#/omok/judge/${pageWriteLink({ board })}`,
  };
}

/**
 * @param {import("../app/routes.js").Problem} problem
 * @param {import("../pkg/star_omok.js").Failure} failure
 * @param {AbortSignal} signal
 */
export function counterexample(problem, failure, signal) {
  const { canvas, draw } = picture(signal, t("check.smallest"));
  const { painter, href } = shown(problem, failure.input);
  draw(painter);
  /** @param {string} title @param {string} text */
  const block = (title, text) =>
    h(
      "div",
      { class: "output" },
      h("h3", {}, title),
      h("pre", { tabindex: 0 }, text.trim() ? text : t("check.nothing")),
    );
  return card(
    t("check.smallest"),
    failure.mistake && h("p", { class: "mistake" }, say(failure.mistake)),
    row(block(t("check.expected"), failure.expected), block(t("check.yours"), failure.output)),
    failure.errors && block(t("check.errors"), failure.errors),
    canvas,
    row(
      h("a", { class: "button primary", href }, t("check.open")),
      button(t("check.copyInput"), () => copy(failure.input)),
    ),
    drawer(t("check.asText"), h("pre", { tabindex: 0 }, failure.input)),
  );
}
