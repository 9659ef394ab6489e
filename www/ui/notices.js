// Short messages at the foot of the screen.

import { t } from "../locales/translate.js";
import { button, h } from "./dom.js";

/** One with an action stays until it is closed. @param {string} text @param {HTMLElement} [action] */
export function notify(text, action) {
  const area = document.getElementById("notices");
  const close = () => notice.remove();
  /** @type {HTMLElement} */
  const notice = h(
    "div",
    { class: "notice" },
    h("span", {}, text),
    action,
    button("×", close, { "aria-label": t("close") }),
  );
  [...(area?.children ?? [])].find((other) => other.firstChild?.textContent === text)?.remove();
  area?.append(notice);
  if (!action) setTimeout(close, 2000 + 80 * text.length);
}
