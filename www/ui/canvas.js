// A square canvas that stays sharp, and that keyboards and screen readers can use as a grid.

import { download } from "./files.js";
import { fill, h, range } from "./dom.js";

/** @typedef {Record<"paper" | "ink" | "faint" | "line" | "accent" | "good" | "bad" | "glow", string>} Palette */
/** Draws in a square of side 1000. @typedef {(context: CanvasRenderingContext2D, palette: Palette, pixels: number) => void} Painter */

export const SIDE = 1000;

/** @param {Element} element @returns {Palette} */
function paletteOf(element) {
  const style = getComputedStyle(element);
  const names = ["paper", "ink", "faint", "line", "accent", "good", "bad", "glow"];
  return /** @type {Palette} */ (
    Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`)]))
  );
}

/** @param {HTMLCanvasElement} canvas @param {number} width @param {Painter} painter @param {number} pixels Its width on the screen. */
export function paint(canvas, width, painter, pixels = width) {
  canvas.width = canvas.height = width;
  const context = canvas.getContext("2d");
  if (!context) return;
  context.scale(width / SIDE, width / SIDE);
  Object.assign(context, {
    lineCap: "round",
    lineJoin: "round",
    textAlign: "center",
    textBaseline: "middle",
  });
  painter(context, paletteOf(canvas.isConnected ? canvas : document.body), pixels);
}

/** @param {AbortSignal} signal @param {string} label */
export function picture(signal, label) {
  const canvas = h("canvas", { role: "img", "aria-label": label });
  /** @type {Painter | undefined} */
  let painter;
  const repaint = () => {
    if (painter && canvas.clientWidth)
      paint(canvas, Math.round(canvas.clientWidth * devicePixelRatio), painter, canvas.clientWidth);
  };
  const observer = new ResizeObserver(repaint);
  observer.observe(canvas);
  signal.addEventListener("abort", () => observer.disconnect());
  for (const event of ["themechange", "resize"]) addEventListener(event, repaint, { signal });
  return {
    canvas,
    /** @param {Painter} next */
    draw(next) {
      painter = next;
      repaint();
    },
    /** Where an event happened, in the painter's units. @param {MouseEvent} event */
    locate(event) {
      const box = canvas.getBoundingClientRect();
      return {
        x: ((event.clientX - box.left) / box.width) * SIDE,
        y: ((event.clientY - box.top) / box.height) * SIDE,
      };
    },
  };
}

/** @param {string} name @param {Painter} painter */
export function savePng(name, painter) {
  const canvas = h("canvas");
  paint(canvas, 1400, (context, palette, pixels) => {
    context.fillStyle = palette.paper;
    context.fillRect(0, 0, SIDE, SIDE);
    painter(context, palette, pixels);
  });
  canvas.toBlob((blob) => blob && download(name, blob));
}

/**
 * Gives a canvas one unseen element for each cell, which is what a screen reader reads and presses.
 * @param {HTMLCanvasElement} canvas
 * @param {(index: number) => void} press
 */
export function cellGrid(canvas, press) {
  canvas.setAttribute("role", "grid");
  canvas.tabIndex = 0;
  /** @type {HTMLElement[]} */
  let cells = [];
  /** @param {number} index */
  const cell = (index) => {
    const onclick = (/** @type {Event} */ event) => {
      event.stopPropagation();
      press(index);
    };
    return h("div", { role: "gridcell", id: `cell-${index}`, onclick });
  };
  /** @param {string[]} labels @param {number} width @param {number} active */
  return (labels, width, active) => {
    if (cells.length !== labels.length) {
      cells = labels.map((_, index) => cell(index));
      const rows = range(0, labels.length / width - 1).map((at) =>
        cells.slice(at * width, (at + 1) * width),
      );
      fill(
        canvas,
        rows.map((children) => h("div", { role: "row" }, children)),
      );
    }
    labels.forEach(
      (label, index) => cells[index].textContent !== label && (cells[index].textContent = label),
    );
    canvas.setAttribute("aria-activedescendant", `cell-${active}`);
  };
}
