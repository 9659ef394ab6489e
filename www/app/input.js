// Keys, pastes and drops that belong to no control go to the view as a whole.

import { addressOf } from "./address.js";
import { isPicture, readPicture } from "./pictures.js";
import { currentRoute } from "./routes.js";

/** @param {Event} event */
const isInBox = (event) =>
  event
    .composedPath()
    .some(
      (target) =>
        target instanceof HTMLElement &&
        (target.isContentEditable || target.matches("textarea, input[type=text]")),
    );

/** @param {() => import("./routes.js").View} view */
export function sendInputTo(view) {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || isInBox(event)) return;
    const { history, key } = view();
    if (event.ctrlKey || event.metaKey) {
      if (!history || !["KeyZ", "KeyY"].includes(event.code)) return;
      (event.shiftKey || event.code === "KeyY" ? history.redo : history.undo)();
    } else {
      const usesKeys =
        event.target instanceof Element &&
        event.target.matches("select, input:is([type=range], [type=radio])");
      if (usesKeys || !key?.(event)) return;
    }
    event.preventDefault();
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !isInBox(event)) view().paste?.(text);
  });
  /** Tells whether it took it. An omok view that has no use for a board leaves it to Study. @param {File} file */
  function takePicture(file) {
    if (!isPicture(file) || currentRoute().problem !== "omok") return false;
    if (!view().takeScan) location.hash = addressOf("omok/study");
    readPicture(file);
    return true;
  }
  /** A spreadsheet's cells come as text and as a picture, and a file with its name as text. @param {ClipboardEvent} event */
  function acceptPastedPicture(event) {
    const [file, text] = [event.clipboardData?.files[0], event.clipboardData?.getData("text")];
    if (!file || (text && !text.includes(file.name)) || !takePicture(file)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("paste", acceptPastedPicture, { capture: true });
  /** @param {DragEvent} event */
  function acceptFile(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    const [file, another] = event.dataTransfer.files;
    if (event.type !== "drop" || !file) return;
    if (another || !takePicture(file)) view().drop?.(file, event.dataTransfer);
  }
  addEventListener("dragover", acceptFile, { capture: true });
  addEventListener("drop", acceptFile, { capture: true });
}
