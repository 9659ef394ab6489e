// Where a board's points stand in the picture.

import { SIDE } from "../ui/canvas.js";
import { coordinates, pointAt } from "./stones.js";

/** @import { Spot } from "../ui/pen.js" */

/** @param {number} size */
export function boardGeometry(size) {
  // Coordinates stand on the left and at the top.
  const labels = 38;
  const gap = (SIDE - labels - 12) / size;
  const first = labels + gap / 2;
  /** @param {number} col @param {number} row @returns {Spot} */
  const at = (col, row) => ({ x: first + col * gap, y: first + (size - 1 - row) * gap });
  return {
    gap,
    labels,
    at,
    /** @param {string} point */
    spotOf(point) {
      const { col, row } = coordinates(point);
      return at(col, row);
    },
    /** @param {Spot} spot */
    pointNear({ x, y }) {
      const [col, fromTop] = [x, y].map((along) => Math.round((along - first) / gap));
      return Math.min(col, fromTop) >= 0 && Math.max(col, fromTop) < size
        ? pointAt(col, size - 1 - fromTop)
        : null;
    },
  };
}

/** The dots that help the eye. @param {number} size */
export function starPoints(size) {
  const [{ at }, last, inset] = [boardGeometry(size), size - 1, size >= 13 ? 3 : 2];
  const lines = [...(size >= 9 ? [inset, last - inset] : []), ...(size % 2 ? [last / 2] : [])];
  return lines.flatMap((col) =>
    lines
      .filter((row) => size >= 17 || (row === last / 2) === (col === last / 2))
      .map((row) => at(col, row)),
  );
}
