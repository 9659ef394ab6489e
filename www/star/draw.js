// A star on a canvas. Drawing changes nothing.

import { pageStarFacts } from "../pkg/page_star.js";
import { circle, finish, path, square, write } from "../ui/pen.js";
import { starGeometry } from "./geometry.js";

/**
 * @typedef {object} Scene
 * @property {import("../pkg/page_star.js").StarCells} star
 * @property {(number | null)[]} given The cells to draw as clues.
 * @property {boolean} [letters]
 * @property {boolean} [bare] Without sums or conflicts.
 * @property {number | null} [selected]
 * @property {number[]} [marked] Cells that a hint or a step is about.
 * @property {number[]} [wrong] Cells at fault, beside those in a conflict.
 * @property {number | null} [line] A line that a hint is about.
 * @property {number | null} [failing] If set, the only line to show as wrong.
 */

/** @param {number} value @param {boolean | undefined} letters */
export const valueName = (value, letters) =>
  letters ? String.fromCharCode(64 + value) : String(value);

/** @param {CanvasRenderingContext2D} context @param {import("../ui/pen.js").Spot[]} spots @param {import("../ui/pen.js").Style} style */
function curve(context, [a, b, c, d], style) {
  // Both bends leave the middle stretch along its own direction, so the line reads as one.
  const [dx, dy] = [(c.x - b.x) * 0.6, (c.y - b.y) * 0.6];
  context.beginPath();
  context.moveTo(a.x, a.y);
  context.quadraticCurveTo(b.x - dx, b.y - dy, b.x, b.y);
  context.lineTo(c.x, c.y);
  context.quadraticCurveTo(c.x + dx, c.y + dy, d.x, d.y);
  finish(context, style);
}

/** @param {Scene} scene @returns {import("../ui/canvas.js").Painter} */
export function starPainter(scene) {
  const { star, given, bare, selected = null, marked = [] } = scene;
  const { lines, conflicts } = pageStarFacts(star);
  const { cells, radius, sumSize, sumSpot, isCurved } = starGeometry(star.points, !bare);
  const repeated = conflicts
    .filter(({ code }) => code === "repeated-value")
    .flatMap((conflict) => conflict.cells);
  const wrong = [...repeated, ...(scene.wrong ?? [])];
  const stateOf = (/** @type {number} */ index) => {
    if (bare) return "open";
    if (scene.failing === undefined) return lines[index].state;
    return index === scene.failing ? "wrong" : "open";
  };

  return (context, palette) => {
    const trace = isCurved ? curve : path;
    const width = Math.max(3, radius / 9);
    lines.forEach((line, index) => {
      const spots = line.cells.map((cell) => cells[cell]);
      const [state, isLit] = [stateOf(index), selected !== null && line.cells.includes(selected)];
      if (index === scene.line) trace(context, spots, { stroke: palette.glow, width: width * 6 });
      const stroke = state === "wrong" ? palette.bad : isLit ? palette.accent : palette.line;
      const dash = state === "wrong" ? [width * 2, width * 3] : [];
      trace(context, spots, {
        stroke,
        width: isLit || state === "wrong" ? width * 1.6 : width,
        dash,
      });
      if (bare) return;
      const [sign, color] = {
        open: ["", palette.faint],
        right: ["✓", palette.good],
        wrong: ["✗", palette.bad],
      }[state];
      write(context, sumSpot(line.cells), `${line.sum}${sign}`, sumSize, color);
    });
    star.cells.forEach((value, cell) => {
      const [spot, isGiven, isWrong] = [cells[cell], given[cell] !== null, wrong.includes(cell)];
      if (marked.includes(cell))
        circle(context, spot, radius * 1.3, {
          fill: palette.glow,
          stroke: palette.ink,
          width: 3,
          dash: [6, 9],
        });
      const color = isWrong
        ? palette.bad
        : isGiven
          ? palette.ink
          : value
            ? palette.accent
            : palette.line;
      circle(context, spot, radius, {
        fill: isGiven ? color : palette.paper,
        stroke: color,
        width,
      });
      if (value)
        write(
          context,
          spot,
          valueName(value, scene.letters),
          radius * 1.08,
          isGiven ? palette.paper : color,
          isGiven ? 700 : 500,
        );
      if (isWrong) {
        const corner = { x: spot.x + radius * 0.8, y: spot.y - radius * 0.8 };
        circle(context, corner, radius * 0.4, {
          fill: palette.bad,
          stroke: palette.paper,
          width: 4,
        });
        write(context, corner, "!", radius * 0.6, palette.paper, 800);
      }
      if (cell === selected)
        square(context, spot, radius * 1.2, { stroke: palette.accent, width: width * 0.8 });
    });
  };
}
