// A position as books print it: black on white, with numbered stones. It is drawn once, as SVG.

import { SIDE } from "../ui/canvas.js";
import { element, h, range, render } from "../ui/dom.js";
import { download } from "../ui/files.js";
import { boardGeometry, starPoints } from "./geometry.js";
import { pointAt, stoneAt, withStone } from "./stones.js";

/** @typedef {Pick<import("./draw.js").Scene, "board" | "numbered" | "firstNumber" | "preview" | "marks">} Figure */

const [INK, PAPER] = ["#000", "#fff"];
const PNG_PIXELS = 1400;

/** A mark's outline, about the origin and of reach 1. @type {Record<string, string>} */
const SHAPES = {
  triangle: "M0 -1.25L1.1 .7H-1.1z",
  square: "M-.85 -.85H.85V.85H-.85z",
  cross: "M-.9 -.9L.9 .9M-.9 .9L.9 -.9",
  circle: "M-1 0a1 1 0 0 0 2 0a1 1 0 0 0 -2 0",
};

/** @param {import("../ui/pen.js").Spot} spot @param {string | number} words @param {number} size */
const text = ({ x, y }, words, size, fill = INK) =>
  h("text", { x, y: y + 0.36 * size, "font-size": size, fill }, String(words));

/** @param {number} size */
function grid(size) {
  const { at, gap, labels } = boardGeometry(size);
  const [low, high, lines] = [at(0, 0), at(size - 1, size - 1), range(0, size - 1)];
  const ruled = lines.map((line) => at(line, line));
  const d = ruled.map(({ x, y }) => `M${x} ${low.y}V${high.y}M${low.x} ${y}H${high.x}`).join("");
  const [side, font] = [high.x - low.x, Math.min(26, gap * 0.5)];
  return [
    h("path", { d, stroke: INK, "stroke-width": 1.5 }),
    h("rect", {
      x: low.x,
      y: high.y,
      width: side,
      height: side,
      fill: "none",
      stroke: INK,
      "stroke-width": 4,
    }),
    starPoints(size).map(({ x, y }) => h("circle", { cx: x, cy: y, r: 6 })),
    ruled.map(({ x, y }, line) => [
      text({ x, y: labels / 2 }, pointAt(line, 0)[0], font),
      text({ x: labels / 2, y }, line + 1, font),
    ]),
  ];
}

/** Moves still to come are drawn as played. A mark takes the place of a number. @param {Figure} figure */
export function diagram({ board, numbered = [], firstNumber = 1, preview, marks = [] }) {
  const { spotOf, gap } = boardGeometry(board.size);
  const coming = preview?.moves.filter(({ move }) => move !== "pass") ?? [];
  const stones = coming.reduce((before, { move, color }) => withStone(before, move, color), board);
  const moves = [...numbered, ...(preview?.moves.map(({ move }) => move) ?? [])];
  /** @param {string} point */
  function drawn(point) {
    const [spot, color] = [spotOf(point), stoneAt(stones, point)];
    const [ink, fill] = color === 1 ? [PAPER, INK] : [INK, PAPER];
    const [mark, index] = [marks.find((one) => one.point === point), moves.indexOf(point)];
    const words = mark ? (mark.label ?? "") : index < 0 ? "" : String(firstNumber + index);
    const transform = `translate(${spot.x} ${spot.y}) scale(${gap * 0.24})`;
    const outline = color ? { stroke: INK, "stroke-width": 2.5 } : {};
    return [
      h("circle", { cx: spot.x, cy: spot.y, r: gap * (color ? 0.46 : 0.38), fill, ...outline }),
      words && text(spot, words, gap * Math.min(0.54, 1.25 / [...words].length), ink),
      mark &&
        mark.kind in SHAPES &&
        h("path", {
          d: SHAPES[mark.kind],
          transform,
          fill: "none",
          stroke: ink,
          "stroke-width": 0.24,
        }),
    ];
  }
  const points = new Set([...stones.black, ...stones.white, ...marks.map(({ point }) => point)]);
  return h(
    "svg",
    {
      viewBox: `0 0 ${SIDE} ${SIDE}`,
      width: SIDE,
      height: SIDE,
      "font-family": "sans-serif",
      "text-anchor": "middle",
    },
    h("rect", { width: SIDE, height: SIDE, fill: PAPER }),
    grid(board.size),
    [...points].map(drawn),
  );
}

/** @param {Figure} figure @param {"png" | "svg"} format */
export async function saveDiagram(figure, format) {
  const holder = element("div");
  render(diagram(figure), holder);
  const svg = new XMLSerializer().serializeToString(holder.children[0]);
  if (format === "svg") return download("omok.svg", new Blob([svg], { type: "image/svg+xml" }));
  const image = element("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = element("canvas", { width: PNG_PIXELS, height: PNG_PIXELS });
  canvas.getContext("2d")?.drawImage(image, 0, 0, PNG_PIXELS, PNG_PIXELS);
  canvas.toBlob((blob) => blob && download("omok.png", blob));
}
