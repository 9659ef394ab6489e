// What a study puts on the board: the moves that come next, and its marks and labels.

import { circle, cross, finish, square, write } from "../ui/pen.js";
import { stoneAt } from "./stones.js";

/** @import { Color, Move } from "../pkg/page_core.js" */
/** @import { Easel, Layer } from "./draw.js" */
/** It `isElsewhere` if it was played from the same position in another line. @typedef {{ point: Move, color: Color, isFollowed?: boolean, isElsewhere?: boolean }} NextMove */

const [LIGHT, DARK, INK, PATCH] = ["#fff", "#111", "#7a1020", "#f3dcaa"];

/** @type {Layer} */
export function nextMoves({ context, spotOf, radius, gap }, { board, next = [], marks = [] }) {
  for (const { point, color, isFollowed, isElsewhere } of next) {
    if (point === "pass" || stoneAt(board, point)) continue;
    const [own, other] = color === 1 ? [DARK, LIGHT] : [LIGHT, DARK];
    const [spot, width] = [spotOf(point), gap * 0.07];
    // A mark needs the middle, so the move is a ring around it.
    if (marks.some((mark) => mark.point === point)) {
      const dash = isElsewhere ? [gap * 0.1, gap * 0.16] : [];
      const style = {
        fill: PATCH,
        stroke: own,
        width: isFollowed ? 1.6 * width : 0.8 * width,
        dash,
      };
      circle(context, spot, radius * 0.9, style);
    } else if (isElsewhere)
      circle(context, spot, radius * 0.36, { fill: PATCH, stroke: own, width });
    else
      circle(context, spot, radius * (isFollowed ? 0.52 : 0.36), {
        fill: own,
        stroke: other,
        width: gap * 0.025,
      });
  }
}

/** @param {Easel} easel @param {import("../pkg/page_core.js").TreeSign} mark @param {string} stroke */
function drawMark({ context, spotOf, gap }, { point, kind, label }, stroke) {
  const [spot, reach, style] = [spotOf(point), gap * 0.23, { stroke, width: gap * 0.075 }];
  if (kind === "circle") circle(context, spot, reach * 1.1, style);
  else if (kind === "square") square(context, spot, reach * 0.95, style);
  else if (kind === "cross") cross(context, spot, reach * 0.9, style);
  else if (kind === "triangle") {
    context.beginPath();
    for (const [right, down] of [
      [0, -1.25],
      [1.1, 0.7],
      [-1.1, 0.7],
    ])
      context.lineTo(spot.x + right * reach, spot.y + down * reach);
    context.closePath();
    finish(context, style);
  } else {
    const text = [...(label ?? "").slice(0, 16)].slice(0, 8).join("");
    write(context, spot, text, gap, "transparent");
    write(
      context,
      spot,
      text,
      gap * Math.min(0.56, (0.8 * gap) / context.measureText(text).width),
      stroke,
      700,
    );
  }
}

/** @type {Layer} */
export function marks(easel, { board, marks: all = [], next = [] }) {
  const { context, spotOf, radius } = easel;
  // The lines of the board, or a stone's number, would show through.
  for (const { point } of all) {
    const stone = stoneAt(board, point);
    if (stone || !next.some((move) => move.point === point))
      circle(context, spotOf(point), radius * (stone ? 0.72 : 0.85), {
        fill: [PATCH, "#24272b", "#f1efe9"][stone],
      });
  }
  for (const mark of all) drawMark(easel, mark, [INK, LIGHT, DARK][stoneAt(board, mark.point)]);
}
