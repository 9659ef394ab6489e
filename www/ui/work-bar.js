// What every view offers for its work: undo, redo, a link, and a way back from someone else's link.

import { t } from "../locales/translate.js";
import { Work } from "../state/work.js";
import { button, enable, h, row } from "./dom.js";
import { copy } from "./files.js";

/** @template T @param {Work<T>} work @param {AbortSignal} signal @param {HTMLElement[]} more */
export function workBar(work, signal, ...more) {
  const [undo, redo] = [button(t("undo"), work.undo), button(t("redo"), work.redo)];
  work.follow(signal, () => {
    enable(undo, work.past.length > 0);
    enable(redo, work.future.length > 0);
  });
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (!(event.ctrlKey || event.metaKey) || !["KeyZ", "KeyY"].includes(event.code)) return;
    if (event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    (event.shiftKey || event.code === "KeyY" ? work.redo : work.undo)();
  };
  addEventListener("keydown", onKey, { signal });
  const share = () => copy(new URL(`#/${work.kind.name}/${work.code()}`, location.href).href);
  return row(undo, redo, more, button(t("work.share"), share));
}

/** @template T @param {Work<T>} work */
export function visitBanner(work) {
  if (!work.origin) return null;
  const goHome = () => (location.hash = `#/${work.kind.name}`);
  const keep = () => {
    Work.open(work.kind).set(work.state);
    goHome();
  };
  return h(
    "div",
    { class: "banner" },
    h("p", {}, t("work.visiting")),
    row(button(t("work.back"), goHome), button(t("work.keep"), keep)),
  );
}
