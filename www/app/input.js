// Keys, pastes and drops that belong to no control go to the view as a whole.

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
  /** @param {DragEvent} event */
  function acceptFile(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) view().drop?.(file, event.dataTransfer);
  }
  addEventListener("dragover", acceptFile, { capture: true });
  addEventListener("drop", acceptFile, { capture: true });
}
