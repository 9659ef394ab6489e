// A board that can be played on: by pointer, by keyboard, or with a screen reader.

import { say, t } from "../locales/translate.js";
import { cellGrid, picture, savePng } from "../ui/canvas.js";
import { button, h, range } from "../ui/dom.js";
import { boardPainter } from "./draw.js";
import { boardGeometry } from "./geometry.js";
import { colorName, coordinates, pointAt, stoneAt } from "./stones.js";

/** @import { Color, Point } from "../pkg/star_omok.js" */
/** @import { Scene } from "./draw.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * @param {AbortSignal} signal
 * @param {object} handlers
 * @param {(point: Point) => void} handlers.play
 * @param {(point: Point, stone: Color | 0) => void} [handlers.set] Given where stones are set up freely.
 *   Without it this is a game, in which a finger must tap twice.
 */
export function boardInput(signal, { play, set }) {
  const { canvas, draw, locate } = picture(signal, t("board.canvas"));
  /** What the point under the cursor means. It lies over the verdict while there is something to say. */
  const remark = h("p", { class: "remark", role: "status" });
  /** @type {Scene} */
  let scene;
  /** The stone that a click would place. @type {Color | 0} */
  let color = 0;
  /** @type {{ point: Point, by: "mouse" | "touch" | "keys" } | null} */
  let cursor = null;
  let pointerType = "mouse";

  /** In reading order. */
  const points = () => {
    const { size } = scene.board;
    return range(0, size * size - 1).map((index) =>
      pointAt(index % size, size - 1 - Math.floor(index / size)),
    );
  };
  const centre = () => pointAt(scene.board.size >> 1, scene.board.size >> 1);
  const suspectAt = (/** @type {Point | undefined} */ point) =>
    scene.suspects?.find((suspect) => suspect.point === point);
  const label = cellGrid(canvas, (index) => play(points()[index]));

  /** @param {Point} point */
  function describe(point) {
    const [{ col, row }, stone] = [coordinates(point), stoneAt(scene.board, point)];
    const name = scene.judgeCoordinates
      ? t("board.place", { row: scene.board.size - row, col: col + 1 })
      : point;
    return `${name}: ${stone ? colorName(stone) : t(suspectAt(point)?.foul ? "board.forbidden" : "empty")}`;
  }

  function render() {
    const pointed = suspectAt(cursor?.point);
    const ghost = cursor && !pointed && !stoneAt(scene.board, cursor.point) ? color : 0;
    const isAimed = cursor?.by === "touch";
    draw(
      boardPainter({
        ...scene,
        explained: pointed ?? scene.explained,
        cursor: cursor && { point: cursor.point, color: ghost, isAimed },
      }),
    );
    remark.textContent = pointed
      ? say(pointed.note)
      : isAimed
        ? t("board.tapAgain", { point: cursor?.point ?? "" })
        : "";
    label(points().map(describe), scene.board.size, points().indexOf(cursor?.point ?? centre()));
  }

  /** @param {Point | null} point @param {"mouse" | "touch" | "keys"} by */
  function moveCursor(point, by) {
    if (point === (cursor?.point ?? null) && (!cursor || by === cursor.by)) return;
    cursor = point ? { point, by } : null;
    render();
  }
  const pointOf = (/** @type {MouseEvent} */ event) =>
    boardGeometry(scene.board.size).pointNear(locate(event));

  canvas.addEventListener("pointerdown", (event) => (pointerType = event.pointerType));
  canvas.addEventListener(
    "pointermove",
    (event) => event.pointerType === "mouse" && moveCursor(pointOf(event), "mouse"),
  );
  canvas.addEventListener(
    "pointerleave",
    () => cursor?.by === "mouse" && moveCursor(null, "mouse"),
  );
  canvas.addEventListener(
    "focus",
    () => canvas.matches(":focus-visible") && moveCursor(cursor?.point ?? centre(), "keys"),
  );
  canvas.addEventListener("blur", () => moveCursor(null, "keys"));
  canvas.addEventListener("click", (event) => {
    const point = pointOf(event);
    if (pointerType !== "mouse") {
      const needsAim =
        point && !stoneAt(scene.board, point) && (suspectAt(point) || (!set && color));
      if (needsAim && cursor?.point !== point) return moveCursor(point, "touch");
      moveCursor(null, "touch");
    }
    if (point) play(point);
  });
  canvas.addEventListener("contextmenu", (event) => {
    const point = pointOf(event);
    if (!set || !point) return;
    event.preventDefault();
    set(point, 0);
  });
  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const point = cursor?.point ?? centre();
    const stone = /** @type {Record<string, Color | 0>} */ ({
      0: 0,
      1: 1,
      2: 2,
      Delete: 0,
      Backspace: 0,
    })[event.key];
    if (event.key in ARROWS) {
      const { col, row } = coordinates(point);
      const [x, y] = [col, row].map((along, axis) =>
        Math.max(0, Math.min(scene.board.size - 1, along + ARROWS[event.key][axis])),
      );
      moveCursor(pointAt(x, y), "keys");
    } else if (event.key === "Enter" || event.key === " ") play(point);
    else if (set && stone !== undefined) set(point, stone);
    else return;
    event.preventDefault();
  });

  return {
    canvas,
    remark,
    pngButton: button(t("savePng"), () => savePng("omok.png", boardPainter(scene))),
    /** @param {Scene} next @param {Color | 0} toPlace */
    show(next, toPlace) {
      if (cursor?.by === "touch" || next.board.size !== scene?.board.size) cursor = null;
      [scene, color] = [next, toPlace];
      render();
    },
  };
}
