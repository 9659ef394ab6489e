// Where a star's cells, lines and sums stand in the picture.

import { SIDE } from "../ui/canvas.js";

/** @import { Spot } from "../ui/pen.js" */

/** Lines stay straight, and so easy to follow, while that leaves the cells this share of their room. */
const STRAIGHT_SHARE = 0.72;
/** Puzzles are printed, where no line can light up, so up to their size lines never curve. */
const ALWAYS_STRAIGHT = 10;
const MAX_RADIUS = 62;
const MIN_SUM_PIXELS = 11;
/** More sums than this have no room to grow on a small picture. */
const MAX_GROWING_SUMS = 10;

/** The height of the sums on a picture that is `pixels` wide. @param {number} points */
export function sumSizeAt(points, pixels = SIDE) {
  const usual = Math.min(36, 620 / points);
  return points > MAX_GROWING_SUMS ? usual : Math.max(usual, (MIN_SUM_PIXELS * SIDE) / pixels);
}

/**
 * How far out the corners stand and how large a cell may be, where the tips stand at 1.
 * @param {number} points @param {number} step
 */
function proportions(points, step) {
  const angle = Math.PI / points;
  const roomAt = (/** @type {number} */ inner) => {
    const toTip = Math.hypot(1 - inner * Math.cos(angle), inner * Math.sin(angle));
    return Math.min(0.34 * toTip, 0.78 * inner * Math.sin(angle));
  };
  const toLine = Math.cos(step * angle);
  const straight = toLine / Math.cos((step - 1) * angle);
  // A straight line must pass clear of the nearest cell that is not on it.
  const clearance = (step === 2 ? 1 : straight * Math.cos((step - 3) * angle)) - toLine;
  const room = Math.min(roomAt(straight), 0.72 * clearance);
  const curved = 0.66 + points / 300;
  return points <= ALWAYS_STRAIGHT || room > STRAIGHT_SHARE * roomAt(curved)
    ? { inner: straight, room, isCurved: false }
    : { inner: curved, room: roomAt(curved), isCurved: true };
}

/** @param {{ points: number, step?: number }} pattern @param {number} sumSize 0 for no sums. */
export function starGeometry({ points, step = 2 }, sumSize = sumSizeAt(points)) {
  const angle = Math.PI / points;
  const { inner, room, isCurved } = proportions(points, step);
  const outer =
    SIDE / 2 -
    Math.min(MAX_RADIUS, room * 400) -
    Math.max(12, sumSize * (points > ALWAYS_STRAIGHT ? 3 : points === 6 ? 1.9 : 2.4));
  const radius = Math.min(MAX_RADIUS, room * outer);
  /** @param {number} turn @param {number} distance @returns {Spot} */
  const polar = (turn, distance) => ({
    x: SIDE / 2 + distance * Math.sin(turn),
    y: SIDE / 2 - distance * Math.cos(turn),
  });
  const cells = Array.from({ length: 2 * points }, (_, cell) =>
    polar(cell * angle, cell % 2 ? outer * inner : outer),
  );

  /** So far past `to`, as seen from `from`. @param {Spot} from @param {Spot} to @param {number} distance */
  function beyond(from, to, distance) {
    const scale = distance / Math.hypot(to.x - from.x, to.y - from.y);
    return { x: to.x + (to.x - from.x) * scale, y: to.y + (to.y - from.y) * scale };
  }

  /** Traces a line. A curved one goes straight through its corners, so that it reads as one. @param {CanvasPath} path @param {number[]} line */
  function trace(path, line) {
    const [a, b, c, d] = line.map((cell) => cells[cell]);
    const reach = isCurved ? 0.25 * Math.hypot(c.x - b.x, c.y - b.y) + 2.4 * radius : 0;
    const [leaving, arriving] = [beyond(a, b, reach), beyond(d, c, reach)];
    path.moveTo(a.x, a.y);
    path.lineTo(b.x, b.y);
    path.bezierCurveTo(leaving.x, leaving.y, arriving.x, arriving.y, c.x, c.y);
    path.lineTo(d.x, d.y);
  }

  /** A line's sum stands just past its last tip. @param {number[]} line */
  function sumSpot([, , corner, tip]) {
    if (points > ALWAYS_STRAIGHT) return polar(tip * angle, outer + radius + sumSize * 1.5);
    const { x, y } = beyond(cells[corner], cells[tip], radius + sumSize * 1.15);
    // A sum is wider than it is high, so beside a cell it would touch it. It moves on clockwise.
    const isBeside = Math.abs(y - cells[tip].y) < radius / 4;
    return { x, y: isBeside ? y + Math.sign(x - SIDE / 2) * 0.9 * radius : y };
  }

  /** The cell under a finger. @param {Spot} spot */
  function cellAt({ x, y }) {
    const distances = cells.map((cell) => Math.hypot(cell.x - x, cell.y - y));
    const nearest = Math.min(...distances);
    return nearest < Math.max(radius + 30, 70) ? distances.indexOf(nearest) : null;
  }

  return { cells, radius, sumSize, trace, sumSpot, cellAt };
}
