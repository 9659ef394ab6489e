// A go board on a canvas, layer by layer. Drawing changes nothing.

import { t } from "../locales/translate.js";
import { SIDE } from "../ui/canvas.js";
import { circle, cross, finish, path, square, write } from "../ui/pen.js";
import { badges } from "./badges.js";
import { boardGeometry } from "./geometry.js";
import { marks, nextMoves } from "./marks.js";
import { stoneAt } from "./stones.js";
import { drawBoard, drawStone } from "./wood.js";

/** @import { Color, Judgement, Move, Played, Point, Stones, Suspect } from "../pkg/page_core.js" */
/** @import { Spot } from "../ui/pen.js" */

/**
 * @typedef {object} Scene
 * @property {Stones} board
 * @property {boolean} [judgeCoordinates] Rows and columns from 1 at the top left, not a1.
 * @property {Judgement} [judgement] Its fives and sixes are drawn through.
 * @property {boolean} [marksStart] Rings the reported stone, as the judge's coordinates do anyway.
 * @property {Move[]} [numbered] Stones to number.
 * @property {number} [firstNumber] Theirs; 1 unless it is given.
 * @property {{ moves: Played[], from: number }} [preview] Moves still to come, and the first's number.
 * @property {Move} [last]
 * @property {Point} [fresh] The stone that has just been placed.
 * @property {Suspect[]} [suspects]
 * @property {Suspect | null} [explained]
 * @property {import("./badges.js").Badge[]} [badges]
 * @property {import("./marks.js").NextMove[]} [next]
 * @property {import("../pkg/page_core.js").TreeSign[]} [marks]
 * @property {Point[]} [through] Stones to draw a line through.
 * @property {{ point: Point, stroke: string }[]} [lit] Points that a program reads or writes.
 * @property {Point | null} [ringed] A hint, or the point looked at.
 * @property {{ point: Point, color: Color | 0, isAimed: boolean } | null} [cursor]
 */
/** @typedef {ReturnType<typeof boardGeometry> & { context: CanvasRenderingContext2D, radius: number, pixels: number, progress: number }} Easel */
/** @typedef {(easel: Easel, scene: Scene) => void} Layer */

export const [RED, BLUE, WHITE, BLACK] = ["#c1121f", "#0b4f9e", "#fff", "#111"];

/** @param {Easel} easel @param {Point} point @param {Color} color */
function ghost({ context, spotOf, radius }, point, color) {
  context.globalAlpha = 0.62;
  drawStone(context, spotOf(point), radius, color);
  context.globalAlpha = 1;
}

/** @param {Easel} easel @param {Point} point @param {string} stroke */
const ring = ({ context, spotOf, radius, gap }, point, stroke) =>
  circle(context, spotOf(point), radius * 1.12, { stroke, width: gap * 0.11 });

/** @param {Easel} easel @param {Point} point @param {number} number @param {number} color */
const writeNumber = ({ context, spotOf, gap }, point, number, color) =>
  write(
    context,
    spotOf(point),
    String(number),
    gap * (number > 99 ? 0.4 : 0.52),
    color === 1 ? WHITE : BLACK,
  );

/** @type {Layer} */
function stones({ context, spotOf, radius, progress }, { board, fresh }) {
  // A new stone comes down from a little above the board.
  const lift = 1 + 0.35 * Math.max(0, 1 - 3 * progress) ** 2;
  for (const color of /** @type {const} */ ([1, 2]))
    for (const point of color === 1 ? board.black : board.white)
      drawStone(context, spotOf(point), radius * (point === fresh ? lift : 1), color);
}

/** @type {Layer} */
function strokes({ context, spotOf, gap, progress }, { judgement, explained, through, numbered }) {
  const width = gap * (numbered?.length ? 0.08 : 0.12);
  /** @param {Point[]} points @param {string} stroke @param {number} share Of its length. */
  function strike(points, stroke, share = 1) {
    const [from, to] = [points[0], points[points.length - 1]].map(spotOf);
    const spots = [
      from,
      { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share },
    ];
    path(context, spots, { stroke: "rgb(255 255 255 / 0.75)", width: width * 1.7 });
    path(context, spots, { stroke, width, dash: stroke === BLUE ? [gap * 0.16, gap * 0.24] : [] });
  }
  for (const line of judgement?.lines ?? []) strike(line.stones, RED, progress);
  for (const line of judgement?.idleLines ?? []) strike(line.stones, BLUE);
  for (const points of [...(through ? [through] : []), ...(explained?.real ?? [])])
    strike(points, RED);
  if (explained?.falseThree) strike(explained.falseThree, BLUE);
}

/** @type {Layer} */
function fouls({ context, spotOf, gap }, { suspects = [] }) {
  for (const { point, foul, real } of suspects) {
    if (foul) cross(context, spotOf(point), gap * 0.22, { stroke: RED, width: gap * 0.12 });
    // Two false threes fool nobody, so such a point is explained but not marked.
    else if (real.length)
      square(context, spotOf(point), gap * 0.13, { fill: WHITE, stroke: BLUE, width: gap * 0.06 });
  }
}

/** @type {Layer} */
function numbers(easel, { board, judgement, numbered = [], firstNumber = 1, preview }) {
  numbered.forEach((point, index) => {
    const color = stoneAt(board, point);
    if (!color) return;
    if (judgement?.lines.some((line) => line.stones.includes(point)))
      circle(easel.context, easel.spotOf(point), easel.radius * 0.68, {
        fill: color === 1 ? BLACK : WHITE,
      });
    writeNumber(easel, point, firstNumber + index, color);
  });
  preview?.moves.forEach(({ move, color }, index) => {
    if (move === "pass") return;
    ghost(easel, move, color);
    writeNumber(easel, move, preview.from + index, color);
  });
}

/** @type {Layer} */
function rings(
  easel,
  { last, numbered, judgement, marksStart, judgeCoordinates, ringed, explained, lit = [] },
) {
  const { context, spotOf, radius, gap } = easel;
  if (last && last !== "pass") {
    if (numbered?.length)
      circle(context, spotOf(last), radius * 0.95, { stroke: RED, width: gap * 0.08 });
    else circle(context, spotOf(last), radius * 0.3, { fill: RED, stroke: WHITE, width: 2 });
  }
  for (const { point, stroke } of lit)
    circle(context, spotOf(point), radius * 1.3, { stroke, width: gap * 0.24 });
  if ((marksStart || judgeCoordinates) && judgement?.lines[0])
    ring(easel, judgement.lines[0].stones[0], RED);
  for (const point of [ringed, explained?.culprit]) if (point) ring(easel, point, BLUE);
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

/** A line that does not count says so, at the end where that hides the fewest stones. @type {Layer} */
function tags({ context, spotOf, radius, pixels }, { board, judgement }) {
  const size = Math.max(22, 11_000 / pixels);
  const taken = [...board.black, ...board.white].map(spotOf);
  /** @param {Spot} place */
  function hidden({ x, y }) {
    const isUnder = (/** @type {Spot} */ stone) =>
      Math.abs(stone.x - x) < 4 * size + radius && Math.abs(stone.y - y) < radius + size * 0.8;
    return y < size || y > SIDE - size ? taken.length + 1 : taken.filter(isUnder).length;
  }
  for (const line of judgement?.idleLines.slice(0, 3) ?? []) {
    const ends = [line.stones[0], line.stones[line.stones.length - 1]].map(spotOf);
    const places = ends.flatMap(({ x, y }) =>
      [-1, 1].map((side) => ({ x, y: y + side * (radius + size) })),
    );
    drawTag(
      context,
      places.sort((a, b) => hidden(a) - hidden(b))[0],
      t("judge.doesNotCount"),
      size,
    );
  }
}

/** @type {Layer} */
function pointer(easel, { cursor }) {
  if (!cursor) return;
  const { x, y } = easel.spotOf(cursor.point);
  // A finger hides the point, so these lines show it from afar.
  if (cursor.isAimed) {
    path(
      easel.context,
      [0, SIDE].map((along) => ({ x: along, y })),
      { stroke: BLUE, width: 4 },
    );
    path(
      easel.context,
      [0, SIDE].map((along) => ({ x, y: along })),
      { stroke: BLUE, width: 4 },
    );
  }
  if (cursor.color) ghost(easel, cursor.point, cursor.color);
  square(easel.context, { x, y }, easel.gap * 0.52, { stroke: BLUE, width: easel.gap * 0.06 });
}

const LAYERS = [stones, strokes, numbers, nextMoves, marks, fouls, badges, rings, tags, pointer];

/** @param {Scene} scene @returns {import("../ui/canvas.js").Painter} */
export const boardPainter = (scene) => (context, _palette, pixels, progress) => {
  const geometry = boardGeometry(scene.board.size);
  const easel = { ...geometry, context, radius: geometry.gap * 0.47, pixels, progress };
  drawBoard(context, scene.board.size, scene.judgeCoordinates, pixels);
  for (const layer of LAYERS) layer(easel, scene);
};
