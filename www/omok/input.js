// A board that can be played on: by pointer, by keyboard, or with a screen reader.

import { say, t } from "../locales/translate.js";
import { Picture, asGrid, cellRows, locate } from "../ui/canvas.js";
import { h, range, useRef, useState } from "../ui/dom.js";
import { boardPainter } from "./draw.js";
import { boardGeometry } from "./geometry.js";
import { colorName, coordinates, pointAt, stoneAt } from "./stones.js";

/** @import { Color, Point } from "../pkg/page_core.js" */
/** @import { Scene } from "./draw.js" */
/** `over` is the stones that a finger aimed among. @typedef {{ point: Point, by: "mouse" | "touch" | "keys", over: string }} Cursor */
/**
 * @typedef {object} Props
 * @property {Scene} scene
 * @property {Color | 0} color The stone that a click would place.
 * @property {(point: Point) => void} play
 * @property {(point: Point, stone: Color | 0) => void} [set] Given where stones are set up freely.
 *   Without it this is a game, in which a finger must tap twice.
 * @property {boolean} [takesArrows] Even after a click, when they would else step through a game.
 */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** @type {Record<string, Color | 0>} */
const STONE_KEYS = { 0: 0, 1: 1, 2: 2, Delete: 0, Backspace: 0 };

/** @param {number} size */
const readingOrder = (size) =>
  range(0, size * size - 1).map((index) =>
    pointAt(index % size, size - 1 - Math.floor(index / size)),
  );

/** @param {Scene} scene @param {Point | undefined} point */
const suspectAt = (scene, point) => scene.suspects?.find((suspect) => suspect.point === point);

/** @param {Scene} scene @param {Point} point */
function describe(scene, point) {
  const [{ col, row }, stone] = [coordinates(point), stoneAt(scene.board, point)];
  const name = scene.judgeCoordinates
    ? t("board.place", { row: scene.board.size - row, col: col + 1 })
    : point;
  const empty = suspectAt(scene, point)?.foul ? "board.forbidden" : "empty";
  return `${name}: ${stone ? colorName(stone) : t(empty)}`;
}

/**
 * @param {Props} props @param {Cursor | null} cursor @param {{ current: string }} pointerType
 * @param {(point: Point | null, by: Cursor["by"]) => void} moveCursor
 */
function listeners({ scene, color, play, set, takesArrows }, cursor, pointerType, moveCursor) {
  const { size } = scene.board;
  const pointOf = (/** @type {MouseEvent} */ event) => boardGeometry(size).pointNear(locate(event));
  const current = cursor?.point ?? pointAt(size >> 1, size >> 1);
  return {
    /** @param {PointerEvent} event */
    onPointerDown: (event) => (pointerType.current = event.pointerType),
    /** @param {PointerEvent} event */
    onPointerMove: (event) => event.pointerType === "mouse" && moveCursor(pointOf(event), "mouse"),
    onPointerLeave: () => cursor?.by === "mouse" && moveCursor(null, "mouse"),
    /** @param {{ currentTarget: Element }} event */
    onFocus: ({ currentTarget }) =>
      currentTarget.matches(":focus-visible") && moveCursor(current, "keys"),
    onBlur: () => moveCursor(null, "keys"),
    /** @param {MouseEvent} event */
    onClick(event) {
      const point = pointOf(event);
      if (pointerType.current !== "mouse") {
        const needsAim =
          point && !stoneAt(scene.board, point) && (suspectAt(scene, point) || (!set && color));
        if (needsAim && cursor?.point !== point) return moveCursor(point, "touch");
        moveCursor(null, "touch");
      }
      if (point) play(point);
    },
    /** @param {MouseEvent} event */
    onContextMenu(event) {
      const point = pointOf(event);
      if (!set || !point) return;
      event.preventDefault();
      set(point, 0);
    },
    /** @param {KeyboardEvent} event */
    onKeyDown(event) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key in ARROWS && (set || takesArrows || cursor?.by === "keys")) {
        const [col, row] = Object.values(coordinates(current)).map((along, axis) =>
          Math.max(0, Math.min(size - 1, along + ARROWS[event.key][axis])),
        );
        moveCursor(pointAt(col, row), "keys");
      } else if (event.key === "Enter" || event.key === " ") play(current);
      else if (set && event.key in STONE_KEYS) set(current, STONE_KEYS[event.key]);
      else return;
      event.preventDefault();
    },
  };
}

/** @param {Props} props */
export function BoardInput(props) {
  const { scene, color, play } = props;
  const { board } = scene;
  const stones = JSON.stringify(board);
  const [held, hold] = useState(/** @type {Cursor | null} */ (null));
  const points = readingOrder(board.size);
  const isStale =
    held && (!points.includes(held.point) || (held.by === "touch" && held.over !== stones));
  const cursor = isStale ? null : held;
  /** @param {Point | null} point @param {Cursor["by"]} by */
  function moveCursor(point, by) {
    if (point !== cursor?.point || by !== cursor?.by)
      hold(point ? { point, by, over: stones } : null);
  }

  const pointed = suspectAt(scene, cursor?.point);
  const isAimed = cursor?.by === "touch";
  const ghost = cursor && !pointed && !stoneAt(board, cursor.point) ? color : 0;
  const painter = boardPainter({
    ...scene,
    explained: pointed ?? scene.explained,
    cursor: cursor && { point: cursor.point, color: ghost, isAimed },
  });
  const active = cursor ? points.indexOf(cursor.point) : points.length >> 1;
  const remark = pointed
    ? say(pointed.note)
    : isAimed && t("board.tapAgain", { point: cursor.point });
  const side = active < points.length / 2 ? "low" : "high";
  return h(
    "div",
    { class: "board" },
    h(Picture, {
      painter,
      label: t("board.canvas"),
      moment: `${scene.fresh ?? ""}${scene.judgement?.lines[0]?.stones ?? ""}`,
      attributes: { ...asGrid(active), ...listeners(props, cursor, useRef("mouse"), moveCursor) },
      children: cellRows(
        points.map((point) => describe(scene, point)),
        board.size,
        (index) => play(points[index]),
      ),
    }),
    h("p", { class: `remark ${side}`, role: "status" }, remark),
  );
}
