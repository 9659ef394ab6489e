// The one layout: the picture, then what it says and the main action, then all the rest, folded.

import { t } from "../locales/translate.js";
import { button, h, useEffect, useState } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @typedef {{ text: string, tone?: "good" | "bad" | "plain", isQuiet?: boolean }} Sentence */

/** A keyed place in the panel, so that a section never inherits its neighbour's state. @param {{ part: Child }} props */
const Slot = ({ part }) => part;

/** @param {{ top?: Child, hero: Child, panel: Child[] }} parts */
export const layout = ({ top, hero, panel }) =>
  h(
    "div",
    { class: "view" },
    h("div", { class: "top" }, top),
    h("div", { class: "hero" }, hero),
    h(
      "div",
      { class: "panel" },
      panel.map((part, key) => h(Slot, { key, part })),
    ),
  );

/** @param {{ title: Child, startsOpen: boolean, content: () => Child }} props */
function Fold({ title, startsOpen, content }) {
  const [isOpen, setOpen] = useState(startsOpen);
  const onToggle = (/** @type {Event} */ event) =>
    setOpen(/** @type {HTMLDetailsElement} */ (event.currentTarget).open);
  return h(
    "details",
    { class: "fold", open: isOpen, onToggle },
    h("summary", {}, title),
    isOpen && h("div", {}, content()),
  );
}

/** A section whose content is made only while it is open. @param {Child} title @param {() => Child} content */
export const fold = (title, content, startsOpen = false) => h(Fold, { title, content, startsOpen });

/** @param {string} text */
export const lead = (text) => h("p", { class: "lead" }, text);

/** @param {Child[]} children */
export const tools = (...children) => h("div", { class: "tools" }, ...children);

/** @param {import("../state/task.js").Task} task */
export function taskBar(task) {
  if (!task.progress) return null;
  const { text, fraction } = task.progress;
  return h(
    "div",
    { class: "task" },
    h("span", {}, text()),
    h("progress", { key: fraction === null, value: fraction ?? undefined, "aria-label": text() }),
    button(t("cancel"), () => task.cancel()),
  );
}

/** What the picture says; screen readers hear each change. A running task's bar covers it. @param {Sentence} sentence @param {import("../state/task.js").Task} [task] */
export const verdict = ({ text, tone = "plain", isQuiet }, task) =>
  h(
    "div",
    { class: "status" },
    h(
      "p",
      {
        class: "verdict",
        role: "status",
        "aria-live": isQuiet ? "off" : "polite",
        "data-tone": tone,
      },
      text,
    ),
    task && taskBar(task),
  );

/** Brings parts of the page into view, the first above all, when `moment` becomes something else. @param {{ selector: string, moment: unknown, block?: ScrollLogicalPosition }} props */
export function Reveal({ selector, moment, block = "nearest" }) {
  useEffect(() => {
    if (!moment) return;
    for (const part of [...document.querySelectorAll(selector)].reverse())
      part.scrollIntoView({ block });
  }, [moment]);
  return null;
}
