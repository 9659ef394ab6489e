// A square canvas that stays sharp, and that keyboards and screen readers can use as a grid.

import { h, range, useEffect, useLayoutEffect, useRef } from "./dom.js";

/** @typedef {Record<"paper" | "ink" | "faint" | "line" | "accent" | "good" | "bad" | "glow", string>} Palette */
/**
 * Draws in a square of side 1000, which is `pixels` wide on the screen. `progress` runs from 0 to 1
 * just after the picture's moment has changed.
 * @typedef {(context: CanvasRenderingContext2D, palette: Palette, pixels: number, progress: number) => void} Painter
 */

export const SIDE = 1000;
const ANIMATION_MS = 450;

/** @param {Element} element @returns {Palette} */
function paletteOf(element) {
  const style = getComputedStyle(element);
  const names = ["paper", "ink", "faint", "line", "accent", "good", "bad", "glow"];
  return /** @type {Palette} */ (
    Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`)]))
  );
}

/** @param {HTMLCanvasElement} canvas @param {number} width @param {Painter} painter */
export function paint(canvas, width, painter, pixels = width, progress = 1) {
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
  painter(context, paletteOf(canvas.isConnected ? canvas : document.body), pixels, progress);
}

/**
 * @param {object} props
 * @param {Painter | null} props.painter
 * @param {string} props.label
 * @param {unknown} [props.moment] When it becomes something else, the picture is briefly animated.
 * @param {import("./dom.js").Attributes} [props.attributes]
 * @param {import("./dom.js").Child} [props.children]
 */
export function Picture({ painter, label, moment, attributes, children }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const { current: own } = useRef({ painter, moment, since: -Infinity, frame: 0 });
  function repaint() {
    const width = canvas.current?.clientWidth;
    cancelAnimationFrame(own.frame);
    if (!canvas.current || !width || !own.painter) return;
    const progress = Math.min((performance.now() - own.since) / ANIMATION_MS, 1);
    paint(canvas.current, Math.round(width * devicePixelRatio), own.painter, width, progress);
    if (progress < 1) own.frame = requestAnimationFrame(repaint);
  }
  useLayoutEffect(() => {
    if (moment !== own.moment) {
      const moves = moment && !matchMedia("(prefers-reduced-motion: reduce)").matches;
      own.since = moves ? performance.now() : -Infinity;
    }
    Object.assign(own, { painter, moment });
    repaint();
  }, [painter, moment]);
  useEffect(() => {
    const observer = new ResizeObserver(repaint);
    if (canvas.current) observer.observe(canvas.current);
    addEventListener("themechange", repaint);
    return () => {
      observer.disconnect();
      removeEventListener("themechange", repaint);
    };
  }, []);
  return h("canvas", { ref: canvas, role: "img", "aria-label": label, ...attributes }, children);
}

/** Where on a picture an event happened, in the painter's units. @param {MouseEvent} event */
export function locate(event) {
  const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
  return {
    x: ((event.clientX - box.left) / box.width) * SIDE,
    y: ((event.clientY - box.top) / box.height) * SIDE,
  };
}

/** The attributes of a picture that holds `cellRows`. @param {number} active */
export const asGrid = (active) => ({
  role: "grid",
  tabIndex: 0,
  "aria-activedescendant": `cell-${active}`,
});

/**
 * One unseen element for each cell, which is what a screen reader reads and presses.
 * @param {string[]} labels @param {number} width @param {(index: number) => void} press
 */
export function cellRows(labels, width, press) {
  const cells = labels.map((label, index) => {
    const onClick = (/** @type {Event} */ event) => {
      event.stopPropagation();
      press(index);
    };
    return h("div", { role: "gridcell", id: `cell-${index}`, onClick }, label);
  });
  return range(0, labels.length / width - 1).map((at) =>
    h("div", { role: "row" }, cells.slice(at * width, (at + 1) * width)),
  );
}
