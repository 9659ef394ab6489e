// A go board on a canvas. Drawing changes nothing.

import { t } from "../locales/translate.js";
import { SIDE } from "../ui/canvas.js";
import { h, range } from "../ui/dom.js";
import { circle, cross, finish, path, square, write } from "../ui/pen.js";
import { boardGeometry } from "./geometry.js";
import { colorOfMove, pointAt } from "./stones.js";

/** @import { Color, Judgement, Point, Stones, Suspect } from "../pkg/star_omok.js" */
/** @import { Spot } from "../ui/pen.js" */

/**
 * @typedef {object} Scene
 * @property {Stones} board
 * @property {boolean} [judgeCoordinates] Rows and columns from 1 at the top left, not a1.
 * @property {Judgement} [judgement] Its fives and sixes are drawn through.
 * @property {boolean} [marksStart] Rings the reported stone, as the judge's coordinates do anyway.
 * @property {Point[]} [numbered] Stones to number from 1.
 * @property {{ moves: Point[], first: Color, from: number }} [preview] Moves still to come.
 * @property {Point} [last]
 * @property {Suspect[]} [suspects]
 * @property {Suspect} [explained]
 * @property {Point[]} [through] Stones to draw a line through.
 * @property {Point | null} [ringed] A hint, or the point looked at.
 * @property {{ point: Point, color: Color | 0, isAimed: boolean } | null} [cursor]
 */

// The board is wood in either theme, so what stands on it keeps its colours too.
const [GRID, RED, BLUE, WHITE, BLACK] = ["#4a3315", "#c1121f", "#0b4f9e", "#fff", "#111"];

/** Drawn once. The grain runs downwards, so a flat picture loses nothing when it is stretched. */
function woodGrain() {
  const canvas = h("canvas", { width: SIDE / 2, height: 20 });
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

/** @param {CanvasRenderingContext2D} context @param {Scene} scene @param {number} pixels */
function drawGrid(context, { board: { size }, judgeCoordinates }, pixels) {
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
  const inset = size >= 13 ? 3 : 2;
  const starLines = [...(size >= 9 ? [inset, last - inset] : []), ...(size % 2 ? [last / 2] : [])];
  for (const col of starLines) {
    const rows = starLines.filter((row) => size >= 17 || (row === last / 2) === (col === last / 2));
    for (const row of rows) circle(context, at(col, row), Math.min(gap * 0.1, 7), { fill: GRID });
  }
}

/** @param {CanvasRenderingContext2D} context @param {Spot} spot @param {number} radius @param {Color} color */
function drawStone(context, spot, radius, color) {
  const { x, y } = spot;
  const shade = context.createRadialGradient(
    x - radius * 0.35,
    y - radius * 0.4,
    radius * 0.08,
    x,
    y,
    radius,
  );
  (color === 1 ? ["#70757c", "#24272b", "#08090a"] : [WHITE, "#f1efe9", "#c4c1b8"]).forEach(
    (tone, stop) => shade.addColorStop(stop / 2, tone),
  );
  circle(context, { x: x + radius * 0.07, y: y + radius * 0.11 }, radius, {
    fill: "rgb(50 28 0 / 0.3)",
  });
  circle(context, spot, radius, { fill: shade, stroke: "rgb(0 0 0 / 0.3)", width: 1 });
}

/** @param {CanvasRenderingContext2D} context @param {Spot} spot @param {string} text @param {number} size */
function drawTag(context, spot, text, size) {
  write(context, spot, text, size, "transparent");
  const reach = context.measureText(text).width / 2 + size / 2;
  const [x, y] = [Math.max(reach, Math.min(SIDE - reach, spot.x)), spot.y];
  context.beginPath();
  context.roundRect(x - reach, y - size * 0.8, 2 * reach, size * 1.6, size * 0.8);
  finish(context, { fill: WHITE, stroke: BLUE, width: 2 });
  write(context, { x, y }, text, size, BLUE);
}

/** @param {Scene} scene @returns {import("../ui/canvas.js").Painter} */
export const boardPainter = (scene) => (context, _palette, pixels) => {
  const { board, judgement, preview, explained, cursor, numbered = [] } = scene;
  const { gap, spotOf } = boardGeometry(board.size);
  const radius = gap * 0.47;
  /** @param {Point} point @param {Color} color */
  const ghost = (point, color) => {
    context.globalAlpha = 0.62;
    drawStone(context, spotOf(point), radius, color);
    context.globalAlpha = 1;
  };
  /** @param {Point[]} stones @param {string} stroke @param {boolean} isDashed */
  const through = (stones, stroke, isDashed) => {
    const width = gap * (numbered.length ? 0.08 : 0.12);
    path(context, stones.map(spotOf), { stroke: "rgb(255 255 255 / 0.75)", width: width * 1.7 });
    path(context, stones.map(spotOf), {
      stroke,
      width,
      dash: isDashed ? [gap * 0.16, gap * 0.24] : [],
    });
  };
  /** @param {Point} point @param {string} stroke */
  const ring = (point, stroke) =>
    circle(context, spotOf(point), radius * 1.12, { stroke, width: gap * 0.11 });
  /** @param {Point} point @param {number} number @param {boolean} isOnBlack */
  const writeNumber = (point, number, isOnBlack) => {
    if (judgement?.lines.some(({ stones }) => stones.includes(point)))
      circle(context, spotOf(point), radius * 0.68, { fill: isOnBlack ? BLACK : WHITE });
    write(
      context,
      spotOf(point),
      String(number),
      gap * (number > 99 ? 0.4 : 0.52),
      isOnBlack ? WHITE : BLACK,
    );
  };

  context.drawImage((wood ??= woodGrain()), 0, 0, SIDE, SIDE);
  drawGrid(context, scene, pixels);
  for (const point of board.black) drawStone(context, spotOf(point), radius, 1);
  for (const point of board.white) drawStone(context, spotOf(point), radius, 2);
  for (const { stones } of judgement?.lines ?? []) through(stones, RED, false);
  for (const { stones } of judgement?.idleLines ?? []) through(stones, BLUE, true);
  if (scene.through) through(scene.through, RED, false);
  for (const stones of explained?.real ?? []) through(stones, RED, false);
  if (explained?.falseThree) through(explained.falseThree, BLUE, true);
  if (explained?.culprit) ring(explained.culprit, BLUE);
  for (const { point, foul, real } of scene.suspects ?? []) {
    if (foul) cross(context, spotOf(point), gap * 0.22, { stroke: RED, width: gap * 0.12 });
    // Two false threes fool nobody, so such a point is explained but not marked.
    else if (real.length)
      square(context, spotOf(point), gap * 0.13, { fill: WHITE, stroke: BLUE, width: gap * 0.06 });
  }
  numbered.forEach(
    (point, index) =>
      point !== "pass" && writeNumber(point, index + 1, board.black.includes(point)),
  );
  preview?.moves.forEach((point, index) => {
    const color = colorOfMove(index, preview.first);
    ghost(point, color);
    writeNumber(point, preview.from + index, color === 1);
  });
  if (scene.last && scene.last !== "pass") {
    if (numbered.length)
      circle(context, spotOf(scene.last), radius * 0.95, { stroke: RED, width: gap * 0.08 });
    else circle(context, spotOf(scene.last), radius * 0.3, { fill: RED, stroke: WHITE, width: 2 });
  }
  if ((scene.marksStart || scene.judgeCoordinates) && judgement?.lines[0])
    ring(judgement.lines[0].stones[0], RED);
  if (scene.ringed) ring(scene.ringed, BLUE);
  for (const { stones } of judgement?.idleLines.slice(0, 3) ?? []) {
    const size = Math.max(22, 11_000 / pixels);
    const ends = [stones[0], stones[stones.length - 1]].map(spotOf);
    const places = ends.flatMap(({ x, y }) =>
      [-1, 1].map((side) => ({ x, y: y + side * (radius + size) })),
    );
    // The tag goes where it hides the fewest stones.
    const taken = [...board.black, ...board.white].map(spotOf);
    const hidden = places.map(
      ({ x, y }) =>
        taken.filter(
          (stone) =>
            Math.abs(stone.x - x) < 4 * size + radius &&
            Math.abs(stone.y - y) < radius + size * 0.8,
        ).length + (y < size || y > SIDE - size ? 99 : 0),
    );
    drawTag(context, places[hidden.indexOf(Math.min(...hidden))], t("judge.doesNotCount"), size);
  }
  if (cursor) {
    const spot = spotOf(cursor.point);
    // A finger hides the point, so these lines show it from afar.
    for (const ends of cursor.isAimed
      ? [
          [
            { ...spot, x: 0 },
            { ...spot, x: SIDE },
          ],
          [
            { ...spot, y: 0 },
            { ...spot, y: SIDE },
          ],
        ]
      : []) {
      path(context, ends, { stroke: BLUE, width: 4 });
    }
    if (cursor.color) ghost(cursor.point, cursor.color);
    square(context, spot, gap * 0.52, { stroke: BLUE, width: gap * 0.06 });
  }
};
