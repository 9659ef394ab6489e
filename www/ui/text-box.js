// A text that stays in step with a picture, and marks the place of an error.

import { say, t } from "../locales/translate.js";
import { button, fill, h } from "./dom.js";
import { copy } from "./files.js";

/** Longer text is not kept as a draft; it is refused in any case, or soon will not fit in storage. */
const MAX_DRAFT = 100_000;

/** What was typed, if it is worth saving. @param {unknown} draft */
export const keptDraft = (draft) =>
  typeof draft === "string" && draft.length <= MAX_DRAFT ? draft : null;

/** Reads a text, and returns what went wrong instead of throwing. @template T @param {() => T} read */
export function attempt(read) {
  try {
    return { value: read(), error: null };
  } catch (error) {
    return { value: null, error };
  }
}

/** @param {string} label @param {number} rows @param {(text: string) => void} edit */
export function textBox(label, rows, edit) {
  const area = h("textarea", {
    rows,
    "aria-label": label,
    "aria-describedby": "text-error",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
  });
  const problem = h("div", { class: "problem", id: "text-error", role: "status" });
  area.addEventListener("input", () => edit(area.value));

  /** The faulty line with its character marked, and a way to put the caret there. @param {number} line @param {number} column */
  function mark(line, column) {
    const lines = area.value.split("\n");
    const symbols = [...(lines[line - 1] ?? "").replace(/^\ufeff/, "")];
    const [before, faulty] = [symbols.slice(0, column - 1), symbols[column - 1] ?? " "];
    const offset = [...lines.slice(0, line - 1), before.join("")].join("\n").length;
    const select = () => {
      area.focus();
      area.setSelectionRange(offset, offset + faulty.length);
    };
    const after = symbols.slice(column, column + 16).join("");
    return [
      h("code", {}, before.slice(-24).join(""), h("mark", {}, faulty), after),
      button(t("text.goTo"), select),
    ];
  }

  return {
    element: h("div", { class: "text-box" }, h("h3", {}, label), area, problem),
    /** @param {string} text @param {unknown} error */
    show(text, error) {
      if (area.value !== text) area.value = text;
      const { line, column } = Object(error);
      area.setAttribute("aria-invalid", String(Boolean(error)));
      fill(problem, Boolean(error) && h("p", {}, say(error)), line && mark(line, column));
    },
  };
}

/** The judge's output, with a button that copies it. */
export function outputBox() {
  const text = h("pre", { id: "output" });
  const copyButton = button(t("copy"), () => copy(text.textContent ?? ""));
  return {
    element: h("div", { class: "output" }, h("h3", {}, t("text.output")), text, copyButton),
    show: (/** @type {string} */ output) => (text.textContent = output),
  };
}
