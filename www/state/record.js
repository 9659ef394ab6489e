// What is stored of a piece of work. A record never changes: saving adds one that supersedes it.

import { presentPath } from "../app/address.js";

/**
 * @typedef {object} WorkRecord
 * @property {string} key
 * @property {string} view Whose work it is, such as `omok/study`.
 * @property {string | null} origin The code of the link that it is a change to.
 * @property {number} at When it was saved. Of a view's records, the latest is the one on show.
 * @property {string} content JSON, whose `version` and other fields are the view's own.
 * @property {string} [library] The id of the file's bytes that it needs.
 */
/** @typedef {Record<string, unknown>} Content */
/** @typedef {{ id: string, bytes?: Uint8Array }} Library */

export const uniqueKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @param {unknown} value @returns {value is WorkRecord} */
export function isRecord(value) {
  const { key, view, origin, at, content, library = "" } = Object(value);
  const texts = [key, view, origin ?? "", content, library];
  return texts.every((text) => typeof text === "string") && Number.isSafeInteger(at);
}

/** The same record, under the view that shows it today. @param {WorkRecord} record @returns {WorkRecord} */
export const rehomed = (record) => ({ ...record, view: presentPath(record.view) });

/** Throws if it is damaged, or from a later release. @param {Pick<WorkRecord, "content">} record @returns {Content} */
export function contentOf({ content }) {
  const parsed = JSON.parse(content);
  oneOf([1, 2], parsed.version);
  return parsed;
}

/** @template T @param {readonly T[]} choices @param {unknown} value @returns {T} */
export function oneOf(choices, value) {
  const choice = choices.find((known) => known === value);
  if (choice === undefined) throw new Error("not one of the choices");
  return choice;
}

/** The part of a link that a view needs. @template T @param {T | undefined} part */
export function required(part) {
  if (part === undefined) throw new Error("a link of another kind");
  return part;
}
