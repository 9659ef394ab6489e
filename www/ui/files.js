// Files and the clipboard.

import { say, t } from "../locales/translate.js";
import { button, h } from "./dom.js";
import { notify } from "./notices.js";

/** More than 1 MiB of text in any encoding. */
const MAX_READ = 3 << 20;

/** Unlike `blob.text()`, this heeds a byte-order mark. @param {Blob} blob @returns {Promise<string>} */
const textOf = (blob) =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject });
    reader.onload = () => resolve(String(reader.result).replaceAll("\0", ""));
    reader.readAsText(blob);
  });

/** @param {string} name @param {Blob} blob */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify(t("copied"));
  } catch {
    const field = h("textarea", { readonly: true, rows: 2, "aria-label": t("copyByHand") }, text);
    notify(t("copyByHand"), field);
    field.select();
  }
}

/**
 * An "Open" button. While the view lasts, a file dropped anywhere on the page opens too.
 * @param {AbortSignal} signal @param {(text: string, name: string) => void} open
 */
export function fileOpener(signal, open) {
  /** @param {File | undefined} file */
  async function read(file) {
    try {
      if (file && file.size > MAX_READ) notify(t("file.tooLarge"));
      else if (file) open(await textOf(file), file.name);
    } catch (error) {
      notify(say(error, "file.unreadable"));
    }
  }
  /** @param {DragEvent} event */
  function accept(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") read(event.dataTransfer.files[0]);
  }
  addEventListener("dragover", accept, { signal, capture: true });
  addEventListener("drop", accept, { signal, capture: true });
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", () => read(input.files?.[0]).then(() => (input.value = "")));
  return h(
    "span",
    {},
    button(t("file.open"), () => input.click()),
    input,
  );
}
