// A source file, which may be in an encoding other than UTF-8, or no text at all.

import { t } from "../locales/translate.js";
import { notify } from "../state/notices.js";
import { select } from "../ui/fields.js";
import { readText } from "../ui/files.js";

/** Those that Windows saves in, by their names in a browser. */
const ENCODINGS = ["UTF-8", "EUC-KR", "Shift_JIS", "GBK", "Big5", "windows-1251", "windows-1252"];

/** @param {File} file @param {(text: string) => void} open */
export function openSource(file, open) {
  let encoding = ENCODINGS[0];
  /** @param {string} chosen */
  async function readAs(chosen) {
    encoding = chosen;
    open(new TextDecoder(chosen).decode(await file.arrayBuffer()));
  }
  const nameOf = (/** @type {string} */ name) => (name === "EUC-KR" ? "CP949 (EUC-KR)" : name);
  readText(file, (text) => {
    // eslint-disable-next-line no-control-regex -- No program's text has these.
    if (/[\x01-\x08\x0e-\x19]/.test(text)) return notify(() => t("check.notText"));
    open(text);
    if (!text.includes("\ufffd")) return;
    notify(
      () => t("check.garbled"),
      () => select(t("check.readAs"), ENCODINGS, encoding, nameOf, readAs),
    );
  });
}
