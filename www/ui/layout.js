// The one layout: the picture and its verdict, which stay in view, and a panel beside or below.

import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** @param {(Child | Child[])[]} stage @param {(Child | Child[])[]} panel */
export const layout = (stage, panel) =>
  h(
    "div",
    { class: "view" },
    h("div", { class: "stage" }, ...stage),
    h("div", { class: "panel" }, ...panel),
  );

/** @param {string} title @param {(Child | Child[])[]} children */
export const card = (title, ...children) =>
  h("section", { class: "card" }, h("h2", {}, title), ...children);

/** A card that starts closed. @param {string} title @param {(Child | Child[])[]} children */
export const drawer = (title, ...children) =>
  h("details", { class: "card" }, h("summary", {}, title), h("div", {}, ...children));

/** @param {string} text */
export const lead = (text) => h("p", { class: "lead" }, text);

/** The sentence under a picture. Screen readers hear each change. */
export function verdict() {
  const element = h("p", { class: "verdict", role: "status" });
  /** @param {string} text @param {"good" | "bad" | "plain"} tone */
  const show = (text, tone = "plain") => {
    element.dataset.tone = tone;
    if (element.textContent !== text) element.textContent = text;
  };
  return { element, show };
}
