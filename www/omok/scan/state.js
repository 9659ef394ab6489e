// A picture that is being read, and the visitor's corrections. None of it is work until it is opened.

import { t } from "../../locales/translate.js";
import { writeTree } from "../../pkg/page_core.js";
import { notify } from "../../state/notices.js";
import { redraw } from "../../state/redraw.js";
import { Task } from "../../state/task.js";
import { element } from "../../ui/dom.js";
import { ask } from "../../worker/client.js";
import { coordinates, pointAt, stoneAt, withStone } from "../stones.js";

/** @import { BoardScan, Color, Point, PointPlace, Stones } from "../../pkg/star_omok.js" */
/** @typedef {[number, number]} Corner */
/**
 * @typedef {object} Reading
 * @property {Stones} board As corrected.
 * @property {{ point: Point, color: Color }[]} numbered As read, in order.
 * @property {Point[]} unsure Those that have not been touched.
 * @property {PointPlace[]} places
 * @property {BoardScan["warnings"]} warnings
 */
/**
 * @typedef {object} Scanning
 * @property {HTMLCanvasElement} picture
 * @property {Reading | null} reading `null` while no board is found.
 * @property {boolean} [isUnread] Until the first reading is done.
 * @property {Corner[]} corners
 * @property {{ size?: number, corners?: Corner[] }} hints What the visitor has said.
 * @property {"stones" | "numbers" | "corners"} tool
 * @property {Point | null} held A stone whose number will change places with the next one's.
 */

/** A larger picture tells no more, and a phone's canvas may not hold it. */
const MAX_SIDE = 2400;

export const task = new Task();
/** @type {Scanning | null} */
export let scanning = null;

/** @param {Partial<Scanning>} changed */
export function change(changed) {
  scanning &&= { ...scanning, ...changed };
  redraw();
}

export function close() {
  scanning = null;
  task.stop();
}

/** The browser decodes it, and turns it as the camera noted. @param {Blob} file */
async function decoded(file) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, MAX_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const picture = element("canvas", { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return picture;
}

/** @param {BoardScan} found @returns {Reading | null} */
function readingOf({ board, moves, setupLength, unsure, places, warnings }) {
  if (!board) return null;
  const colored = (/** @type {Point} */ point) => ({
    point,
    color: /** @type {Color} */ (stoneAt(board, point)),
  });
  return {
    board,
    numbered: moves?.slice(setupLength).map(colored) ?? [],
    unsure,
    places,
    warnings,
  };
}

/** @param {HTMLCanvasElement} picture @param {Scanning["hints"]} hints @param {AbortSignal} signal */
async function read(picture, hints, signal) {
  const { width, height } = picture;
  const context = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  const { data } = context.getImageData(0, 0, width, height);
  const found = await ask(signal, "scanBoard", { width, height, data }, hints);
  const reach = 0.4 * Math.min(width, height);
  /** @type {Corner[]} */
  const square = [-1, 1, 1, -1].map((right, at) => [
    width / 2 + right * reach,
    height / 2 + (at < 2 ? -reach : reach),
  ]);
  const [reading, corners] = [readingOf(found), found.corners ?? hints.corners ?? square];
  scanning = { picture, reading, corners, hints, tool: reading ? "stones" : "corners", held: null };
}

/** @param {Blob} file */
export function openPicture(file) {
  task.run(
    () => t("scan.reading"),
    async (signal) => {
      const picture = await decoded(file).catch(() => null);
      if (!picture) return notify(() => t("scan.unreadable"));
      signal.throwIfAborted();
      const unread = { reading: null, corners: [], hints: {}, held: null, isUnread: true };
      scanning = { ...unread, picture, tool: "stones" };
      redraw();
      await read(picture, {}, signal);
    },
    { cancelled: close },
  );
}

/** @param {Scanning} scanning @param {Scanning["hints"]} more */
export const readAgain = ({ picture, hints }, more) =>
  task.run(
    () => t("scan.reading"),
    (signal) => read(picture, { ...hints, ...more }, signal),
  );

/** The numbered stones in order, or none once one of them has been changed. @param {Reading} reading */
export const orderOf = ({ board, numbered }) =>
  numbered.every(({ point, color }) => stoneAt(board, point) === color) ? numbered : [];

/** @param {Reading} reading @param {Point} point @param {Color | 0} stone */
export function setStone(reading, point, stone) {
  const unsure = reading.unsure.filter((other) => other !== point);
  change({ reading: { ...reading, board: withStone(reading.board, point, stone), unsure } });
}

/** @param {Reading} reading @param {Point | null} held @param {Point} point */
function exchangeNumbers(reading, held, point) {
  const { board, numbered } = reading;
  if (!numbered.some((stone) => stone.point === point)) return;
  if (!held || stoneAt(board, held) !== stoneAt(board, point)) return change({ held: point });
  const other = (/** @type {Point} */ own) => (own === held ? point : own === point ? held : own);
  const exchanged = numbered.map((stone) => ({ ...stone, point: other(stone.point) }));
  const unsure = reading.unsure.filter((own) => own !== held && own !== point);
  change({ held: null, reading: { ...reading, numbered: exchanged, unsure } });
}

/** Empty, black and white follow one another. @param {Scanning} scanning @param {Point} point */
export function touch({ reading, tool, held }, point) {
  if (!reading) return;
  if (tool === "numbers") return exchangeNumbers(reading, held, point);
  setStone(reading, point, /** @type {const} */ ([1, 2, 0])[stoneAt(reading.board, point)]);
}

/** The same on other points of the board; `null` if a stone would fall off. @param {Reading} reading @param {number} right @param {number} up */
export function shifted(reading, right, up) {
  const { board, numbered, unsure, places } = reading;
  /** @param {Point} point */
  const moved = (point) => pointAt(coordinates(point).col + right, coordinates(point).row + up);
  /** @param {Point} point */
  function fits(point) {
    const { col, row } = coordinates(point);
    return [col + right, row + up].every((line) => line >= 0 && line < board.size);
  }
  if (![...board.black, ...board.white, ...numbered.map(({ point }) => point)].every(fits))
    return null;
  const staying = places.filter(({ point }) => fits(point));
  return {
    ...reading,
    board: { size: board.size, black: board.black.map(moved), white: board.white.map(moved) },
    numbered: numbered.map((stone) => ({ ...stone, point: moved(stone.point) })),
    unsure: unsure.filter(fits).map(moved),
    places: staying.map((place) => ({ ...place, point: moved(place.point) })),
  };
}

/** As SGF: the bare stones are set up, and the numbered ones played. @param {Reading} reading */
export function recordOf(reading) {
  const [{ board }, order] = [reading, orderOf(reading)];
  const signs = /** @type {const} */ (["black", "white"]).flatMap((kind) =>
    board[kind]
      .filter((point) => order.every((stone) => stone.point !== point))
      .map((point) => ({ point, kind, label: null })),
  );
  const moves = order.map(({ point, color }, parent) => ({ parent, move: point, color }));
  return writeTree({ nodes: [{ size: board.size, signs }, ...moves] }, "sgf").text ?? "";
}
