// A text that stays in step with a picture, and marks the place of an error.

import { say, t } from "../locales/translate.js";
import { button, h } from "./dom.js";
import { inputOf } from "./fields.js";
import { copy } from "./files.js";

/** The faulty line with its character marked, and a way to put the caret there. @param {string} text @param {number} line @param {number} column */
function mark(text, line, column) {
  const lines = text.split(/\r\n?|\n/);
  const symbols = [...(lines[line - 1] ?? "").replace(/^\ufeff/, "")];
  const [before, faulty] = [symbols.slice(0, column - 1), symbols[column - 1] ?? " "];
  const offset = [...lines.slice(0, line - 1), before.join("")].join("\n").length;
  const goThere = () => {
    const area = /** @type {HTMLTextAreaElement} */ (document.getElementById("text"));
    area.focus();
    area.setSelectionRange(offset, offset + faulty.length);
  };
  const after = symbols.slice(column, column + 16).join("");
  return [
    h("code", {}, before.slice(-24).join(""), h("mark", {}, faulty), after),
    button(t("text.goTo"), goThere),
  ];
}

/** Pasted text that `isWhole` takes the place of all that was there. @param {{ isWhole?: (text: string) => boolean, label: string, rows: number, text: string, error: unknown, edit: (text: string, isPasted: boolean) => void }} box */
export function textBox({ label, rows, text, error, isWhole, edit }) {
  const { line, column } = Object(error);
  return h(
    "div",
    { class: "text-box" },
    h("p", { class: "caption" }, label),
    h("textarea", {
      id: "text",
      rows,
      value: text,
      "aria-label": label,
      "aria-describedby": "text-error",
      "aria-invalid": Boolean(error),
      spellcheck: false,
      autocapitalize: "off",
      autocomplete: "off",
      onPaste(/** @type {ClipboardEvent} */ event) {
        const pasted = event.clipboardData?.getData("text") ?? "";
        if (!isWhole?.(pasted)) return;
        event.preventDefault();
        edit(pasted.replace(/\r\n?/g, "\n"), true);
      },
      onInput: (/** @type {InputEvent} */ event) =>
        edit(inputOf(event).value, event.inputType === "insertFromPaste"),
    }),
    h(
      "div",
      { class: "problem", id: "text-error", role: "status" },
      Boolean(error) && h("p", {}, say(error)),
      line && mark(text, line, column),
    ),
  );
}

/** The judge's output, with a button that copies it. @param {string} output */
export const outputBox = (output, caption = t("text.output")) =>
  h(
    "div",
    { class: "output" },
    h("p", { class: "caption" }, caption),
    h("pre", { id: "output" }, output),
    button(t("copy"), () => copy(output), { enabled: output !== "" }),
  );
