// The picture, with what was read drawn over it.

import { t } from "../../locales/translate.js";
import { h, useLayoutEffect, useRef } from "../../ui/dom.js";
import { stoneAt } from "../stones.js";
import { change, orderOf, touch } from "./state.js";

/** @import { Corner, Reading, Scanning } from "./state.js" */
/** A square of the picture. @typedef {{ left: number, top: number, side: number }} Window */

export const DOUBT = "#ff2d95";
const [FOUND, HELD] = ["#00b85c", "#1e7bff"];

/** A cell's side, in the picture's pixels. @param {Reading} reading */
const spacingOf = ({ places: [a, b] }) => (b ? Math.hypot(a.x - b.x, a.y - b.y) : 20);

/** The board and a little around it; or, for setting the corners, everything. @param {Scanning} scanning @returns {Window} */
function windowOf({ picture, reading, corners, tool }) {
  const isWhole = !reading || tool === "corners";
  const [xs, ys] = [picture.width, picture.height].map((length, axis) =>
    isWhole ? [0, length] : corners.map((corner) => corner[axis]),
  );
  const span = (/** @type {number[]} */ all) => Math.max(...all) - Math.min(...all);
  const side = Math.max(span(xs), span(ys)) + (isWhole ? 0 : 2.4 * spacingOf(reading));
  const start = (/** @type {number[]} */ all) => Math.min(...all) - (side - span(all)) / 2;
  return { left: start(xs), top: start(ys), side };
}

/** @param {CanvasRenderingContext2D} context @param {number} x @param {number} y @param {number} radius */
function circle(context, x, y, radius) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Each stone gets a small one at its corner, which leaves its number in view. @param {CanvasRenderingContext2D} context @param {Reading} reading @param {Scanning["held"]} held */
function drawReading(context, reading, held) {
  const [cell, order] = [spacingOf(reading), orderOf(reading)];
  context.font = `700 ${0.27 * cell}px sans-serif`;
  [context.textAlign, context.textBaseline] = ["center", "middle"];
  for (const { point, x, y } of reading.places) {
    const stone = stoneAt(reading.board, point);
    if (point === held || reading.unsure.includes(point)) {
      [context.strokeStyle, context.lineWidth] = [point === held ? HELD : DOUBT, 0.11 * cell];
      context.strokeRect(x - 0.46 * cell, y - 0.46 * cell, 0.92 * cell, 0.92 * cell);
    }
    if (!stone) continue;
    const number = order.findIndex((numbered) => numbered.point === point) + 1;
    const shift = order.length ? 0.33 * cell : 0;
    circle(context, x + shift, y + shift, 0.2 * cell);
    [context.strokeStyle, context.lineWidth] = [FOUND, 0.1 * cell];
    context.fillStyle = stone === 1 ? "#000" : "#fff";
    context.stroke();
    context.fill();
    context.fillStyle = stone === 1 ? "#fff" : "#000";
    if (number) context.fillText(String(number), x + shift, y + shift + 0.02 * cell, 0.36 * cell);
  }
}

/** @param {CanvasRenderingContext2D} context @param {Corner[]} corners @param {number} side */
function drawCorners(context, corners, side) {
  [context.strokeStyle, context.lineWidth] = [HELD, side / 200];
  context.beginPath();
  corners.forEach(([x, y]) => context.lineTo(x, y));
  context.closePath();
  context.stroke();
  for (const [x, y] of corners) {
    circle(context, x, y, side / 28);
    context.stroke();
  }
}

/** @param {HTMLCanvasElement} canvas @param {Scanning} scanning */
function paint(canvas, scanning) {
  const { picture, reading, corners, tool, held } = scanning;
  const { left, top, side } = windowOf(scanning);
  canvas.width = canvas.height = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(canvas.width / side, canvas.width / side);
  context.translate(-left, -top);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0);
  if (tool === "corners") drawCorners(context, corners, side);
  else if (reading) drawReading(context, reading, held);
}

/** @param {{ scanning: Scanning }} props */
export function Overlay({ scanning }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  /** The corner that is being dragged, and how far from it the finger took hold. */
  const grip = useRef(/** @type {{ corner: number, offset: Corner } | null} */ (null));
  useLayoutEffect(() => void (canvas.current && paint(canvas.current, scanning)), [scanning]);
  const [{ reading, corners, tool }, { left, top, side }] = [scanning, windowOf(scanning)];

  /** @param {MouseEvent} event @returns {Corner} */
  function placeOf({ offsetX, offsetY }) {
    const scale = side / (canvas.current?.clientWidth ?? 1);
    return [left + offsetX * scale, top + offsetY * scale];
  }
  /** @param {Corner[]} places @param {Corner} to */
  function nearest(places, [x, y]) {
    const distances = places.map((place) => Math.hypot(place[0] - x, place[1] - y));
    const distance = Math.min(...distances);
    return { index: distances.indexOf(distance), distance };
  }
  /** @param {PointerEvent} event */
  function drag(event) {
    if (!grip.current) return;
    const [{ corner, offset }, [x, y]] = [grip.current, placeOf(event)];
    const within = (/** @type {number} */ at, /** @type {number} */ start) =>
      Math.max(start, Math.min(start + side, at));
    /** @type {Corner} */
    const moved = [within(x + offset[0], left), within(y + offset[1], top)];
    change({ corners: corners.map((own, index) => (index === corner ? moved : own)) });
  }
  const dragging = {
    /** A touch near a corner takes hold of it, and one elsewhere brings it there. @param {PointerEvent} event */
    onPointerDown(event) {
      const [x, y] = placeOf(event);
      const { index, distance } = nearest(corners, [x, y]);
      /** @type {Corner} */
      const offset = distance < side / 20 ? [corners[index][0] - x, corners[index][1] - y] : [0, 0];
      grip.current = { corner: index, offset };
      canvas.current?.setPointerCapture(event.pointerId);
      drag(event);
    },
    onPointerMove: drag,
    onPointerUp: () => (grip.current = null),
    onPointerCancel: () => (grip.current = null),
  };
  /** @param {MouseEvent} event */
  function onClick(event) {
    if (!reading) return;
    const { index, distance } = nearest(
      reading.places.map(({ x, y }) => [x, y]),
      placeOf(event),
    );
    if (distance < spacingOf(reading)) touch(scanning, reading.places[index].point);
  }
  return h("canvas", {
    ref: canvas,
    class: "scanned",
    role: "img",
    "aria-label": t("scan.picture"),
    "data-tool": tool,
    ...(tool === "corners" ? dragging : { onClick }),
  });
}
