// Remembered choices, such as the theme. They are no part of any work, so Undo leaves them alone.

import { attempt } from "./draft.js";
import { oneOf } from "./record.js";
import { redraw } from "./redraw.js";

/** @template T @typedef {{ choices: readonly T[], get(): T, set(choice: T): void }} Setting */

/** @param {string} name @returns {unknown} */
export const readSetting = (name) =>
  attempt(() => JSON.parse(localStorage.getItem(`star-omok/${name}`) ?? "").value).value;

/** Where storage is refused, it is simply not remembered. @param {string} name @param {unknown} value */
export function writeSetting(name, value) {
  attempt(() => localStorage.setItem(`star-omok/${name}`, JSON.stringify({ version: 1, value })));
}

/** @template T @param {string} name @param {readonly T[]} choices @param {T} fallback @returns {Setting<T>} */
export function setting(name, choices, fallback) {
  let value = attempt(() => oneOf(choices, readSetting(name))).value ?? fallback;
  return {
    choices,
    get: () => value,
    set(chosen) {
      value = chosen;
      writeSetting(name, value);
      redraw();
    },
  };
}
