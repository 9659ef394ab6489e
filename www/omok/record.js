// A game's record: typed, pasted, opened or saved.

import { say, t } from "../locales/translate.js";
import { readGame, writeGame } from "../pkg/star_omok.js";
import { row } from "../ui/dom.js";
import { actionMenu } from "../ui/fields.js";
import { download, fileOpener } from "../ui/files.js";
import { card } from "../ui/layout.js";
import { notify } from "../ui/notices.js";
import { attempt, textBox } from "../ui/text-box.js";
import { tableFor } from "./game.js";

const EXTENSIONS = /** @type {const} */ ({ sgf: "sgf", psq: "psq", moves: "txt" });

/**
 * @param {AbortSignal} signal
 * @param {import("../state/work.js").Work<import("./game.js").Table>} work
 * @param {HTMLElement} pngButton
 */
export function recordCard(signal, work, pngButton) {
  const read = (/** @type {string} */ record) =>
    attempt(() => readGame(record, { size: work.state.game.size }));

  /** @param {string} draft @param {string} [group] */
  function edit(draft, group) {
    const { value } = read(draft);
    work.set({ ...(value ? tableFor(value, work.state.game.rule) : work.state), draft }, group);
  }
  /** The text box may be out of sight, so a fault is announced as well. @param {string} record */
  function open(record) {
    edit(record);
    const { error } = read(record);
    if (error) notify(say(error));
  }

  const text = textBox(t("record.text"), 4, (draft) => edit(draft, "typing"));
  work.follow(signal, ({ game, draft }) =>
    text.show(draft ?? writeGame(game, "moves"), draft ? read(draft).error : null),
  );
  /** @param {ClipboardEvent} event */
  const onPaste = (event) => {
    const pasted = event.clipboardData?.getData("text");
    if (pasted && !(event.target instanceof HTMLTextAreaElement)) open(pasted);
  };
  addEventListener("paste", onPaste, { signal });

  const formats = /** @type {(keyof typeof EXTENSIONS)[]} */ (Object.keys(EXTENSIONS));
  const saveMenu = actionMenu(
    t("record.save"),
    formats,
    (format) => t(`record.${format}`),
    (format) =>
      download(`omok.${EXTENSIONS[format]}`, new Blob([writeGame(work.state.game, format)])),
  );
  return card(t("record.title"), text.element, row(fileOpener(signal, open), pngButton, saveMenu));
}
