// Where a star's cells and sums stand in the picture.

import { SIDE } from "../ui/canvas.js";

/** @import { Spot } from "../ui/pen.js" */

/** Beyond this many points, straight lines would crowd the corners against the tips, so they curve. */
const MAX_STRAIGHT = 8;

/** @param {number} points @param {boolean} withSums */
export function starGeometry(points, withSums) {
  const step = Math.PI / points;
  const isCurved = points > MAX_STRAIGHT;
  const inner = isCurved ? 0.66 + points / 300 : Math.cos(2 * step) / Math.cos(step);
  const sumSize = Math.min(36, 620 / points);
  const radiusAt = (/** @type {number} */ outer) => {
    const toCorner = Math.hypot(1 - inner * Math.cos(step), inner * Math.sin(step));
    return Math.min(62, 0.39 * outer * Math.min(toCorner, 2.15 * inner * Math.sin(step)));
  };
  const outer = SIDE / 2 - radiusAt(400) - (withSums ? sumSize * (isCurved ? 3 : 1.9) : 12);
  const radius = radiusAt(outer);
  /** @param {number} angle @param {number} distance @returns {Spot} */
  const polar = (angle, distance) => ({
    x: SIDE / 2 + distance * Math.sin(angle),
    y: SIDE / 2 - distance * Math.cos(angle),
  });
  const cells = Array.from({ length: 2 * points }, (_, cell) =>
    polar(cell * step, cell % 2 ? outer * inner : outer),
  );

  /** A line's sum stands just past its last tip. @param {number[]} line */
  function sumSpot([, , corner, tip]) {
    if (isCurved) return polar(tip * step, outer + radius + sumSize * 1.5);
    const [from, to] = [cells[corner], cells[tip]];
    const scale = (radius + sumSize * 1.3) / Math.hypot(to.x - from.x, to.y - from.y);
    return { x: to.x + (to.x - from.x) * scale, y: to.y + (to.y - from.y) * scale };
  }

  /** The cell under a finger. @param {Spot} spot */
  function cellAt({ x, y }) {
    const distances = cells.map((cell) => Math.hypot(cell.x - x, cell.y - y));
    const nearest = Math.min(...distances);
    return nearest < radius + 30 ? distances.indexOf(nearest) : null;
  }

  return { cells, radius, sumSize, sumSpot, cellAt, isCurved };
}
