// The board itself, and a stone. They keep their colours in either theme.

import { SIDE } from "../ui/canvas.js";
import { element, range } from "../ui/dom.js";
import { circle, path, square, write } from "../ui/pen.js";
import { boardGeometry, starPoints } from "./geometry.js";
import { pointAt } from "./stones.js";

/** @import { Color } from "../pkg/page_core.js" */
/** @import { Spot } from "../ui/pen.js" */

const GRID = "#4a3315";

/** Drawn once. The grain runs downwards, so a flat picture loses nothing when it is stretched. */
function woodGrain() {
  const canvas = element("canvas", { width: SIDE / 2, height: 20 });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(canvas.width / SIDE, canvas.height / SIDE);
  const sheen = context.createLinearGradient(0, 0, SIDE, SIDE);
  ["#ecc88a", "#e2b56d", "#d9a95f"].forEach((color, stop) => sheen.addColorStop(stop / 2, color));
  square(context, { x: 0, y: 0 }, SIDE, { fill: sheen });
  for (const streak of range(0, 70)) {
    const x = streak * 14.3 + 9 * Math.sin(streak * 12.9);
    const spots = range(0, 10).map((step) => ({
      x: x + 5 * Math.sin(step * 0.7 + streak * 0.35),
      y: step * 100,
    }));
    path(context, spots, {
      stroke: `rgb(125 76 20 / ${0.03 + (streak % 5) * 0.012})`,
      width: 1.5 + (streak % 3) * 1.6,
    });
  }
  return canvas;
}

/** @type {HTMLCanvasElement | undefined} */
let wood;

/** @param {CanvasRenderingContext2D} context @param {number} size @param {boolean | undefined} judgeCoordinates @param {number} pixels */
export function drawBoard(context, size, judgeCoordinates, pixels) {
  context.drawImage((wood ??= woodGrain()), 0, 0, SIDE, SIDE);
  const { at, gap, labels } = boardGeometry(size);
  const [last, fontSize] = [size - 1, Math.min(gap * 0.58, Math.max(19, 9500 / pixels))];
  for (const line of range(0, last)) {
    const style = { stroke: GRID, width: Math.max(1.4, 750 / pixels) * (line % last ? 1 : 1.8) };
    path(context, [at(line, 0), at(line, last)], style);
    path(context, [at(0, line), at(last, line)], style);
    const { x, y } = at(line, line);
    write(
      context,
      { x, y: labels / 2 + 2 },
      judgeCoordinates ? String(line + 1) : pointAt(line, 0)[0],
      fontSize,
      GRID,
      500,
    );
    write(
      context,
      { x: labels / 2 + 2, y },
      String(judgeCoordinates ? size - line : line + 1),
      fontSize,
      GRID,
      500,
    );
  }
  for (const spot of starPoints(size))
    circle(context, spot, Math.min(gap * 0.1, 7), { fill: GRID });
}

/** @param {CanvasRenderingContext2D} context @param {Spot} spot @param {number} radius @param {Color} color */
export function drawStone(context, spot, radius, color) {
  const { x, y } = spot;
  const shade = context.createRadialGradient(
    x - radius * 0.35,
    y - radius * 0.4,
    radius * 0.08,
    x,
    y,
    radius,
  );
  (color === 1 ? ["#70757c", "#24272b", "#08090a"] : ["#fff", "#f1efe9", "#c4c1b8"]).forEach(
    (tone, stop) => shade.addColorStop(stop / 2, tone),
  );
  circle(context, { x: x + radius * 0.07, y: y + radius * 0.11 }, radius, {
    fill: "rgb(50 28 0 / 0.3)",
  });
  circle(context, spot, radius, { fill: shade, stroke: "rgb(0 0 0 / 0.3)", width: 1 });
}
