// Building elements. Children are nodes or plain text, so a user's text can never become markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes `on…` adds a listener; false and null leave an attribute out.
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value || value === "" || value === 0) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {(Child | Child[])[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat().flatMap((child) => (child ? [child] : [])));
}

/** A button that keeps the focus when it is switched off. @param {string} label @param {() => unknown} act @param {Attributes} attributes */
export function button(label, act, attributes = {}) {
  /** @type {HTMLButtonElement} */
  const element = h(
    "button",
    { type: "button", onclick: () => element.ariaDisabled !== "true" && act(), ...attributes },
    label,
  );
  return element;
}

/** @param {HTMLElement} element @param {boolean} enabled */
export const enable = (element, enabled) => element.setAttribute("aria-disabled", String(!enabled));

/** @param {(Child | Child[])[]} children */
export const row = (...children) => h("div", { class: "row" }, ...children);

/** @param {number} from @param {number} to */
export const range = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);
