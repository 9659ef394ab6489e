// A source file, which may be in an encoding other than UTF-8, or no text at all.

import { t } from "../locales/translate.js";
import { notify } from "../state/notices.js";
import { select } from "../ui/fields.js";
import { readText } from "../ui/files.js";

/** Those that Windows saves in, by their names in a browser. */
const ENCODINGS = ["UTF-8", "EUC-KR", "Shift_JIS", "GBK", "Big5", "windows-1251", "windows-1252"];

/** Says that text did not fit its encoding, and offers the others. @param {() => string} text @param {(encoding: string) => unknown} readAs */
export function offerEncodings(text, readAs) {
  let encoding = ENCODINGS[0];
  const nameOf = (/** @type {string} */ name) => (name === "EUC-KR" ? "CP949 (EUC-KR)" : name);
  notify(text, () =>
    select(t("check.readAs"), ENCODINGS, encoding, nameOf, (chosen) => readAs((encoding = chosen))),
  );
}

/** @param {File} file @param {(text: string) => void} open */
export function openSource(file, open) {
  readText(file, (text) => {
    // eslint-disable-next-line no-control-regex -- No program's text has these.
    if (/[\x01-\x08\x0e-\x19]/.test(text)) return notify(() => t("check.notText"));
    open(text);
    if (!text.includes("\ufffd")) return;
    offerEncodings(
      () => t("check.garbled"),
      async (encoding) => open(new TextDecoder(encoding).decode(await file.arrayBuffer())),
    );
  });
}
