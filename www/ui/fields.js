// Labelled form controls.

import { t } from "../locales/translate.js";
import { h } from "./dom.js";

/**
 * @template T
 * @param {string} label
 * @param {readonly T[]} choices
 * @param {(choice: T) => string} nameOf
 * @param {(choice: T) => unknown} choose
 * @param {T} [initial]
 */
export function menu(label, choices, nameOf, choose, initial = choices[0]) {
  const select = h(
    "select",
    {},
    choices.map((choice) => h("option", {}, nameOf(choice))),
  );
  select.addEventListener("change", () => choose(choices[select.selectedIndex]));
  const show = (/** @type {T} */ choice) => (select.selectedIndex = choices.indexOf(choice));
  show(initial);
  return { element: h("label", { class: "field" }, h("span", {}, label), select), show };
}

/**
 * A menu for a remembered choice.
 * @template T
 * @param {string} label
 * @param {{ choices: readonly T[], get(): T, set(choice: T): void }} setting
 * @param {(choice: T) => string} nameOf
 */
export const settingMenu = (label, setting, nameOf) =>
  menu(label, setting.choices, nameOf, setting.set, setting.get()).element;

/**
 * A checkbox for a remembered choice.
 * @param {string} label @param {{ get(): boolean, set(on: boolean): void }} setting @param {() => unknown} changed
 */
export function settingSwitch(label, setting, changed) {
  const box = h("input", { type: "checkbox", checked: setting.get() });
  box.addEventListener("change", () => {
    setting.set(box.checked);
    changed();
  });
  return h("label", { class: "switch" }, box, label);
}

/**
 * A row of radio buttons.
 * @template T
 * @param {string} label @param {readonly T[]} choices @param {(choice: T) => string} nameOf @param {(choice: T) => unknown} choose
 */
export function segments(label, choices, nameOf, choose) {
  const option = (/** @type {T} */ choice, /** @type {number} */ index) =>
    h(
      "label",
      { "data-choice": String(choice) },
      h("input", {
        type: "radio",
        name: label,
        checked: index === 0,
        onchange: () => choose(choice),
      }),
      nameOf(choice),
    );
  return h(
    "div",
    { class: "segments", role: "radiogroup", "aria-label": label },
    choices.map(option),
  );
}

/**
 * A menu of things to do. It forgets the choice when it is left, so that one can be made again.
 * @template T
 * @param {string} label @param {readonly T[]} choices @param {(choice: T) => string} nameOf @param {(choice: T) => unknown} act
 */
export function actionMenu(label, choices, nameOf, act) {
  const { element, show } = menu(
    label,
    [null, ...choices],
    (choice) => (choice === null ? t("choose") : nameOf(choice)),
    (choice) => choice !== null && act(choice),
  );
  element.addEventListener("focusout", () => show(null));
  return element;
}
