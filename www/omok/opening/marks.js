// What lies over the board in an opening: where a stone may go, and the fifth moves on offer.

import { SIDE } from "../../ui/canvas.js";
import { h } from "../../ui/dom.js";
import { boardGeometry } from "../geometry.js";

/** @import { OpeningStage } from "../../pkg/page_game.js" */

/** @param {number} index */
export const offerLetter = (index) => String.fromCharCode(65 + index);

/** The board is shaded outside a central square. @param {number} size @param {number} side */
function allowedSquare(size, side) {
  const { at, gap } = boardGeometry(size);
  const [centre, width] = [at(size >> 1, size >> 1), side * gap];
  const [x, y] = [centre.x - width / 2, centre.y - width / 2];
  return [
    h("path", { class: "shade", d: `M0 0H${SIDE}V${SIDE}H0zM${x} ${y}v${width}h${width}V${y}z` }),
    h("rect", { class: "allowed", x, y, width, height: width }),
  ];
}

/** @param {number} size @param {OpeningStage} stage */
export function openingMarks(size, { square, offers }) {
  const { spotOf, gap } = boardGeometry(size);
  /** @param {string} point @param {number} index */
  function offer(point, index) {
    const { x, y } = spotOf(point);
    return h(
      "g",
      { class: "offer" },
      h("circle", { cx: x, cy: y, r: gap * 0.44 }),
      h("text", { x, y, "font-size": gap * 0.56 }, offerLetter(index)),
    );
  }
  return h(
    "svg",
    { viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": true },
    square && allowedSquare(size, square),
    offers.map(offer),
  );
}
