// Labelled form controls.

import { button, h, icon } from "./dom.js";

/** @import { Child, Icon } from "./dom.js" */
/** @template T @typedef {import("../state/settings.js").Setting<T>} Setting */

/** @param {Event} event */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/**
 * @template T
 * @param {string} label @param {readonly T[]} choices @param {T} chosen
 * @param {(choice: T) => string} nameOf @param {(choice: T) => unknown} choose
 */
export const select = (label, choices, chosen, nameOf, choose) =>
  h(
    "label",
    { class: "field" },
    h("span", {}, label),
    h(
      "select",
      {
        value: String(choices.indexOf(chosen)),
        onChange: (/** @type {Event} */ event) => choose(choices[Number(inputOf(event).value)]),
      },
      choices.map((choice, index) => h("option", { value: String(index) }, nameOf(choice))),
    ),
  );

/** @template T @param {string} label @param {Setting<T>} setting @param {(choice: T) => string} nameOf */
export const settingSelect = (label, setting, nameOf) =>
  select(label, setting.choices, setting.get(), nameOf, setting.set);

/** @param {string} label @param {boolean} isOn @param {(isOn: boolean) => unknown} set */
export const toggle = (label, isOn, set) =>
  h(
    "label",
    { class: "switch" },
    h("input", {
      type: "checkbox",
      checked: isOn,
      onChange: (/** @type {Event} */ event) => set(inputOf(event).checked),
    }),
    label,
  );

/** @param {string} label @param {Setting<boolean>} setting */
export const settingToggle = (label, setting) => toggle(label, setting.get(), setting.set);

/**
 * A row of radio buttons.
 * @template T
 * @param {string} label @param {readonly T[]} choices @param {T} chosen
 * @param {(choice: T) => Child} nameOf @param {(choice: T) => unknown} choose
 */
export const segments = (label, choices, chosen, nameOf, choose) =>
  h(
    "div",
    { class: "segments", role: "radiogroup", "aria-label": label },
    choices.map((choice) =>
      h(
        "label",
        {},
        h("input", {
          type: "radio",
          name: label,
          checked: choice === chosen,
          onChange: () => choose(choice),
        }),
        nameOf(choice),
      ),
    ),
  );

/**
 * A tool that opens a list of things to do. Nothing happens until one of them is pressed.
 * @param {Icon} name @param {string} label @param {[label: string, act: () => unknown][]} items
 */
export function menu(name, label, items) {
  /** @param {Event} event @param {boolean} keepsFocus */
  function close(event, keepsFocus) {
    const details = /** @type {HTMLElement} */ (event.currentTarget).closest("details");
    details?.removeAttribute("open");
    if (keepsFocus) details?.querySelector("summary")?.focus();
  }
  const onKeyDown = (/** @type {KeyboardEvent} */ event) =>
    event.key === "Escape" && close(event, true);
  const onFocusOut = (/** @type {FocusEvent} */ event) =>
    event.relatedTarget instanceof Node &&
    !inputOf(event).contains(event.relatedTarget) &&
    close(event, false);
  return h(
    "details",
    { class: "menu", onKeyDown, onFocusOut },
    h("summary", { class: "tool", role: "button" }, icon(name), label),
    h(
      "div",
      { onClick: (/** @type {Event} */ event) => close(event, true) },
      items.map(([text, act]) => button(text, act)),
    ),
  );
}
