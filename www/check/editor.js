// The code editor. It is a plain text area until CodeMirror has loaded, and if it cannot.

import { loadEditor } from "../app/assets.js";
import { t } from "../locales/translate.js";
import { h, useEffect, useLayoutEffect, useRef, useState } from "../ui/dom.js";
import { inputOf } from "../ui/fields.js";

/** @typedef {Awaited<ReturnType<typeof loadEditor>>} Library */
/** @typedef {import("../../scripts/vendor/editor.js").Mark} Mark */
/** @typedef {{ text: string, language: string, marks: Mark[], litLine: number | null, changed: (text: string, inserted: string) => void }} Props */

/** @type {ReturnType<Library["createEditor"]> | undefined} */
let latest;

/** @param {number} line */
export function goToLine(line) {
  document.querySelector(".editor")?.scrollIntoView({ block: "nearest" });
  latest?.goTo(line);
}

/** @param {Props & { library: Library, takesFocus: boolean }} props */
function CodeMirror({ library, takesFocus, text, language, marks, litLine, changed }) {
  const host = useRef(/** @type {HTMLElement | null} */ (null));
  const editor = useRef(/** @type {ReturnType<Library["createEditor"]> | null} */ (null));
  const shown = useRef(text);
  useLayoutEffect(() => {
    latest = editor.current = library.createEditor({
      // In a shadow root it needs no style elements, which the page's policy forbids.
      root: /** @type {HTMLElement} */ (host.current).attachShadow({ mode: "open" }),
      text,
      language,
      label: t("check.code"),
      changed: (typed, inserted) =>
        typed !== shown.current && changed((shown.current = typed), inserted),
    });
    if (takesFocus) editor.current.focus();
  }, []);
  useLayoutEffect(() => {
    if (text !== shown.current) editor.current?.replace((shown.current = text));
  });
  useLayoutEffect(() => editor.current?.mark(marks), [JSON.stringify(marks)]);
  useLayoutEffect(() => editor.current?.light(litLine), [litLine]);
  return h("div", { ref: host });
}

/** @param {Props} props */
export function Editor(props) {
  const area = useRef(/** @type {HTMLElement | null} */ (null));
  const [loaded, setLoaded] = useState(
    /** @type {{ library: Library, takesFocus: boolean } | "loading" | "failed"} */ ("loading"),
  );
  useEffect(() => {
    loadEditor().then(
      (library) => setLoaded({ library, takesFocus: document.activeElement === area.current }),
      () => setLoaded("failed"),
    );
  }, []);
  if (typeof loaded === "object")
    return h("div", { class: "editor" }, h(CodeMirror, { ...props, ...loaded }));
  return h(
    "div",
    { class: "editor" },
    h("textarea", {
      ref: area,
      value: props.text,
      "aria-label": t("check.code"),
      spellcheck: false,
      autocapitalize: "off",
      wrap: "off",
      onInput: (/** @type {InputEvent} */ event) =>
        props.changed(inputOf(event).value, event.data ?? ""),
    }),
    loaded === "loading" && h("progress", { "aria-label": t("check.loadingEditor") }),
  );
}
