// The code editor. It is a plain text area until CodeMirror has loaded, and if it cannot.

import { loadEditor } from "../app/assets.js";
import { t } from "../locales/translate.js";
import { fill, h } from "../ui/dom.js";

/**
 * @param {string} text
 * @param {import("./runner.js").Language} language
 * @param {(text: string) => void} changed
 */
export function codeEditor(text, language, changed) {
  const area = h("textarea", {
    "aria-label": t("check.code"),
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
  });
  area.value = text;
  area.addEventListener("input", () => changed(area.value));
  const loading = h("progress", { "aria-label": t("check.loadingEditor") });
  const element = h("div", { class: "editor" }, area, loading);
  /** @param {string} next */
  let replace = (next) => changed((area.value = next));

  /** @param {Awaited<ReturnType<typeof loadEditor>>} library */
  function upgrade({ createEditor }) {
    // In a shadow root it needs no style elements, which the page's policy forbids.
    const host = h("div");
    const hadFocus = document.activeElement === area;
    fill(element, host);
    const editor = createEditor({
      root: host.attachShadow({ mode: "open" }),
      text: area.value,
      language,
      label: t("check.code"),
      changed,
    });
    replace = editor.replace;
    if (hadFocus) editor.focus();
  }
  loadEditor().then(upgrade, () => loading.remove());
  return { element, replace: (/** @type {string} */ next) => replace(next) };
}
