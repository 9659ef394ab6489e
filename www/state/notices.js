// Short messages at the foot of the screen.

import { redraw } from "./redraw.js";

/**
 * Its parts are made when it is drawn, so that they follow the page's language.
 * @typedef {{ text: () => string, action?: () => import("../ui/dom.js").Child }} Notice
 */

const SHOWN_MS = 7000;
/** @type {Notice[]} */
let shown = [];
const told = new Set();

/** The last of those that say the same. */
export const notices = () => [...new Map(shown.map((notice) => [notice.text(), notice])).values()];

/** @param {Notice} notice */
export function dismiss(notice) {
  shown = shown.filter((other) => other.text() !== notice.text());
  redraw();
}

/** Takes away those that would go by themselves, once what they spoke of is gone. */
export function dismissPassing() {
  shown = shown.filter(({ action }) => action);
  redraw();
}

/** One with an action stays until it is closed. @param {Notice["text"]} text @param {Notice["action"]} [action] */
export function notify(text, action, shownMs = SHOWN_MS) {
  const notice = { text, action };
  shown = [...shown, notice];
  redraw();
  if (action) return;
  setTimeout(() => {
    shown = shown.filter((other) => other !== notice);
    redraw();
  }, shownMs);
}

/** @param {string} topic @param {Notice["text"]} text */
export function notifyOnce(topic, text) {
  if (!told.has(topic)) notify(text, () => null);
  told.add(topic);
}
