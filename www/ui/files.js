// Files and the clipboard.

import { t } from "../locales/translate.js";
import { notify } from "../state/notices.js";
import { SIDE, paint } from "./canvas.js";
import { element, h } from "./dom.js";

/** More than 1 MiB of text in any encoding. */
const MAX_TEXT_FILE = 3 << 20;
/** Checked before a record is read; the module refuses the same. */
const MAX_RECORD_MIB = 64;

/** @param {string} name @param {Blob} blob */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} name @param {import("./canvas.js").Painter} painter */
export function savePng(name, painter) {
  const canvas = element("canvas");
  paint(canvas, 1400, (context, palette, pixels) => {
    context.fillStyle = palette.paper;
    context.fillRect(0, 0, SIDE, SIDE);
    painter(context, palette, pixels, 1);
  });
  canvas.toBlob((blob) => blob && download(name, blob));
}

/** @param {string} text */
export async function copy(text, told = () => t("copied")) {
  try {
    await navigator.clipboard.writeText(text);
    notify(told, undefined, 1500 + 60 * told().length);
  } catch {
    const field = () =>
      h("textarea", { readOnly: true, "aria-label": t("copyByHand"), value: text });
    notify(() => t("copyByHand"), field);
  }
}

/** Lets the visitor pick a file. @param {(file: File) => void} open */
export function pickFile(open, accept = "") {
  const input = element("input", { type: "file", accept });
  input.onchange = () => input.files?.[0] && open(input.files[0]);
  input.click();
}

/** @param {File} file @param {(text: string) => void} use */
export function readText(file, use) {
  if (file.size > MAX_TEXT_FILE) return notify(() => t("file.tooLarge"));
  // Unlike `file.text()`, this heeds a byte-order mark. UTF-16 without one is its ASCII and zeros.
  const reader = new FileReader();
  reader.onload = () => use(String(reader.result).replaceAll("\0", ""));
  reader.onerror = () => notify(() => t("file.unreadable"));
  reader.readAsText(file);
}

/** A record's bytes, or null once the visitor has been told why not. @param {File} file */
export async function readBytes(file) {
  const isTooLarge = file.size > MAX_RECORD_MIB << 20;
  const buffer = isTooLarge ? null : await file.arrayBuffer().catch(() => null);
  if (!buffer)
    notify(() =>
      t(isTooLarge ? "file.recordTooLarge" : "file.unreadable", { max: MAX_RECORD_MIB }),
    );
  return buffer && new Uint8Array(buffer);
}
