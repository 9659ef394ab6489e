// Time controls, and a clock's face.

import { h, useEffect, useState } from "../../ui/dom.js";

/** @typedef {keyof typeof CONTROLS} ClockName */

/** In seconds. A turn that ends adds the `increment`, up to the `most`. */
const CONTROLS = {
  none: { start: 0, increment: 0, most: 0 },
  move: { start: 30, increment: 30, most: 30 },
  blitz: { start: 180, increment: 2, most: Infinity },
  rapid: { start: 600, increment: 5, most: Infinity },
};
export const CLOCKS = /** @type {ClockName[]} */ (Object.keys(CONTROLS));
const HURRY_MS = 10_000;

/** @param {ClockName} name */
export function fullClocks(name) {
  const ms = 1000 * CONTROLS[name].start;
  return { first: ms, second: ms };
}

/** @param {ClockName} name @param {number} leftMs */
export function withIncrement(name, leftMs) {
  const { increment, most } = CONTROLS[name];
  return Math.min(leftMs + 1000 * increment, 1000 * most);
}

/** It ticks by itself, so that the board is not drawn again for it. @param {{ read: () => number, isRunning: boolean }} props */
export function ClockFace({ read, isRunning }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = isRunning ? setInterval(() => tick(performance.now()), 200) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  const ms = read();
  const seconds = Math.ceil(ms / 1000);
  return h(
    "span",
    { role: "timer", class: ms < HURRY_MS ? "hurry" : undefined },
    `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
  );
}
