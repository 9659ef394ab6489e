// A star on a canvas. Drawing changes nothing.

import { pageStarFacts } from "../pkg/page_star.js";
import { SIDE } from "../ui/canvas.js";
import { range } from "../ui/dom.js";
import { circle, finish, path, square, write } from "../ui/pen.js";
import { starGeometry, sumSizeAt } from "./geometry.js";

/** @import { Palette } from "../ui/canvas.js" */
/** @import { Spot } from "../ui/pen.js" */

/**
 * @typedef {object} Scene
 * @property {import("../pkg/page_star.js").StarCells} star
 * @property {(number | null)[]} given The cells to draw as clues.
 * @property {boolean} [isPuzzle] Then no clue is ever shown as wrong.
 * @property {boolean} [letters]
 * @property {boolean} [bare] Without sums.
 * @property {number | null} [selected]
 * @property {number[]} [marked] Cells that a hint or a step is about.
 * @property {number[]} [wrong] Cells at fault, beside those with a repeated value.
 * @property {number | null} [line] A line that a sentence is about.
 * @property {number | null} [failing] If set, the only line to show as wrong.
 * @property {number[]} [supposed] Cells that hold a guess and what follows from it, in that order.
 * @property {{ cell: number, values: number[] }[]} [marks] What empty cells may still hold.
 * @property {boolean} [isHint] Then a cell without marks may hold any unused value.
 */

/** @typedef {{ context: CanvasRenderingContext2D, palette: Palette, radius: number, width: number }} Pen */

/** A hint's cell with more values left than this shows those that are ruled out, if they are fewer. */
const MAX_MARKS = 4;

/** @param {number} value @param {boolean | undefined} letters */
export const valueName = (value, letters) =>
  letters ? String.fromCharCode(64 + value) : String(value);

/** @param {Scene} scene @param {number} pixels */
export const geometryOf = ({ star, bare }, pixels) =>
  starGeometry(star, bare ? 0 : sumSizeAt(star.points, pixels));

/** @param {Scene} scene @param {import("../pkg/page_star.js").StarFault[]} faults */
export function wrongCells(scene, faults) {
  const repeated = faults.filter(({ line }) => line === null).flatMap(({ cells }) => cells);
  const wrong = [...repeated, ...(scene.wrong ?? [])];
  return wrong.filter((cell) => !scene.isPuzzle || scene.given[cell] === null);
}

/** It stands anticlockwise of its cell, since a sum stands clockwise. @param {Pen} pen @param {Spot} spot @param {string} text @param {string} fill */
function badge({ context, palette, radius }, spot, text, fill) {
  const turn = Math.atan2(spot.y - SIDE / 2, spot.x - SIDE / 2) - 1;
  const corner = {
    x: spot.x + 1.2 * radius * Math.cos(turn),
    y: spot.y + 1.2 * radius * Math.sin(turn),
  };
  circle(context, corner, radius * 0.48, { fill, stroke: palette.paper, width: 4 });
  write(context, corner, text, radius * 0.72, palette.paper, 800);
}

/** A cell's marks, or the values that they rule out. @param {Scene} scene @param {number} cell */
export function marksIn({ marks, star, isHint }, cell) {
  const values = marks?.find((marks) => marks.cell === cell)?.values;
  if (!values || star.cells[cell]) return null;
  const unused = range(1, star.cells.length).filter((value) => !star.cells.includes(value));
  const others = unused.filter((value) => !values.includes(value));
  const isRuledOut =
    isHint && (values.length === 0 || (values.length > MAX_MARKS && others.length < values.length));
  return { values: isRuledOut ? others : values, isRuledOut };
}

/** @param {Pen} pen @param {Spot} spot @param {NonNullable<ReturnType<typeof marksIn>>} marks */
function pencilMarks({ context, palette, radius }, spot, { values, isRuledOut }) {
  const across = values.length > 2 ? Math.ceil(Math.sqrt(values.length)) : 2;
  const rows = range(0, Math.ceil(values.length / across) - 1).map((row) =>
    values.slice(row * across, (row + 1) * across).join(" "),
  );
  const longest = Math.max(...rows.map((text) => text.length));
  const size = radius * Math.min(0.68, 2.9 / longest, 1.55 / rows.length);
  rows.forEach((text, at) => {
    const y = spot.y + (at - (rows.length - 1) / 2) * size * 1.05;
    write(context, { x: spot.x, y }, text, size, isRuledOut ? palette.bad : palette.accent, 500);
    if (!isRuledOut) return;
    const reach = context.measureText(text).width / 2 + size * 0.2;
    const ends = [-reach, reach].map((by) => ({ x: spot.x + by, y }));
    path(context, ends, { stroke: palette.bad, width: size / 14 });
  });
}

/** @param {Pen} pen @param {Scene} scene @param {Spot} spot @param {number} cell @param {boolean} isWrong */
function drawCell(pen, scene, spot, cell, isWrong) {
  const { context, palette, radius, width } = pen;
  const [value, isGiven] = [scene.star.cells[cell], scene.given[cell] !== null];
  const turn = scene.supposed?.indexOf(cell) ?? -1;
  const marks = marksIn(scene, cell);
  if (scene.marked?.includes(cell)) {
    const halo = { fill: palette.glow, stroke: palette.ink, width: 3, dash: [6, 9] };
    circle(context, spot, radius * 1.3, halo);
  }
  const usual = isGiven || turn >= 0 ? palette.ink : value ? palette.accent : palette.line;
  const color = isWrong ? palette.bad : usual;
  const dash = turn >= 0 ? [width, width * 2] : [];
  circle(context, spot, radius, {
    fill: isGiven ? color : palette.paper,
    stroke: color,
    width,
    dash,
  });
  if (value) {
    const name = valueName(value, scene.letters);
    write(context, spot, name, radius * 1.08, isGiven ? palette.paper : color, isGiven ? 700 : 500);
  } else if (marks) pencilMarks(pen, spot, marks);
  if (turn >= 0) badge(pen, spot, turn ? String(turn) : "?", palette.ink);
  if (isWrong) badge(pen, spot, "!", palette.bad);
  if (cell === scene.selected)
    square(context, spot, radius * 1.2, { stroke: palette.accent, width: width * 0.8 });
}

/** While `progress` runs, a light goes round the lines. @param {Scene} scene @returns {import("../ui/canvas.js").Painter} */
export function starPainter(scene) {
  const { star, bare, selected = null } = scene;
  const { lines, faults } = pageStarFacts(star);
  const wrong = wrongCells(scene, faults);
  const stateOf = (/** @type {number} */ index) => {
    if (bare) return "open";
    if (scene.failing === undefined) return lines[index].state;
    return index === scene.failing ? "wrong" : "open";
  };

  return (context, palette, pixels, progress) => {
    const { cells, radius, sumSize, trace, sumSpot } = geometryOf(scene, pixels);
    const width = Math.max(3, radius / 9);
    /** @param {number} index @param {import("../ui/pen.js").Style} style */
    function stroke(index, style) {
      context.beginPath();
      trace(context, lines[index].cells);
      finish(context, style);
    }
    if (typeof scene.line === "number")
      stroke(scene.line, { stroke: palette.glow, width: width * 6 });
    lines.forEach((line, index) => {
      const [state, isLit] = [stateOf(index), selected !== null && line.cells.includes(selected)];
      if (state === "wrong")
        stroke(index, { stroke: palette.bad, width: width * 1.6, dash: [width * 2, width * 3] });
      else
        stroke(index, {
          stroke: isLit ? palette.accent : palette.line,
          width: isLit ? width * 1.6 : width,
        });
      const flash = 1 - Math.abs(4 * progress - 1 - (2 * index) / lines.length);
      if (flash > 0) stroke(index, { stroke: palette.good, width: width * 3 * flash });
    });
    const pen = { context, palette, radius, width };
    cells.forEach((spot, cell) => drawCell(pen, scene, spot, cell, wrong.includes(cell)));
    if (bare) return;
    lines.forEach((line, index) => {
      const [sign, color] = {
        open: ["", palette.faint],
        right: ["✓", palette.good],
        wrong: ["✗", palette.bad],
      }[stateOf(index)];
      write(context, sumSpot(line.cells), `${line.sum}${sign}`, sumSize, color);
    });
  };
}
