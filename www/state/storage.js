// The browser's storage, which may be full, blocked or corrupt. Every record carries its version.

import { t } from "../locales/translate.js";
import { notifyOnce } from "./notices.js";
import { redraw } from "./redraw.js";

/** @typedef {Record<string, unknown>} Saved */

const PREFIX = "star-omok/";
/** A record says 1 unless its own shape has changed since then. */
const VERSIONS = [1, 2];

export const reportUnavailable = () => notifyOnce("unavailable", () => t("storage.unavailable"));

/** @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    reportUnavailable();
    return null;
  }
}

/** The record as it is stored, for telling whether another tab has changed it. @param {string} name */
export const storedText = (name) => withStorage((storage) => storage.getItem(PREFIX + name));

/** Moves a record that cannot be read to where nothing overwrites it. @param {string} name */
export function setAside(name) {
  withStorage((storage) => {
    storage.setItem(`${PREFIX}${name}/unreadable`, storedText(name) ?? "");
    storage.removeItem(PREFIX + name);
  });
  notifyOnce("corrupt", () => t("storage.corrupt"));
  return null;
}

/** @template T @param {string} name @param {(record: Saved) => T} read Throws if it does not fit. */
export function load(name, read) {
  const text = storedText(name);
  if (text === null) return null;
  try {
    const record = JSON.parse(text);
    oneOf(VERSIONS, record.version);
    return read(record);
  } catch {
    return setAside(name);
  }
}

/** Tells whether there was room. @param {string} name @param {object} record */
export const save = (name, record) =>
  withStorage((storage) => {
    storage.setItem(PREFIX + name, JSON.stringify({ version: 1, ...record }));
    return true;
  }) ?? false;

/** @param {string} name */
export const forget = (name) => withStorage((storage) => storage.removeItem(PREFIX + name));

/** @param {string} folder */
export const namesIn = (folder) =>
  (withStorage(Object.keys) ?? [])
    .filter((key) => key.startsWith(`${PREFIX}${folder}/`) && !key.endsWith("/unreadable"))
    .map((key) => key.slice(PREFIX.length));

/** @param {(name: string) => void} listener Called when another tab changes a record. */
export function watch(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}

/** @template T @param {readonly T[]} choices @param {unknown} value @returns {T} */
export function oneOf(choices, value) {
  const choice = choices.find((known) => known === value);
  if (choice === undefined) throw new Error("not one of the choices");
  return choice;
}

/** @template T @typedef {{ choices: readonly T[], get(): T, set(choice: T): void }} Setting */

/**
 * A remembered choice. It is no part of any work, so Undo leaves it alone.
 * @template T @param {string} name @param {readonly T[]} choices @param {T} fallback
 * @returns {Setting<T>}
 */
export function setting(name, choices, fallback) {
  let value = load(name, (record) => oneOf(choices, record.value)) ?? fallback;
  return {
    choices,
    get: () => value,
    set(chosen) {
      value = chosen;
      save(name, { value });
      redraw();
    },
  };
}
