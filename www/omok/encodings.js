// The encodings that record files come in.

import { t } from "../locales/translate.js";
import { select } from "../ui/fields.js";

export const ENCODINGS = /** @type {const} */ ([
  "UTF-8",
  "GBK",
  "Big5",
  "Shift_JIS",
  "EUC-KR",
  "windows-1251",
  "windows-1252",
]);

/** A file may name one that is not on the list. @param {string | null} name */
export function encodingName(name) {
  const listed = ENCODINGS.find((known) => known === name);
  return listed ? t(`study.encoding.${listed}`) : (name ?? t("study.asNamed"));
}

/** `null` is the one that a file names. @param {string} label @param {string | null} encoding @param {(encoding: string | null) => unknown} choose */
export const encodingSelect = (label, encoding, choose) =>
  select(label, [null, ...ENCODINGS], encoding, encodingName, choose);
