// What every view offers for its work: undo, a link, and the way back from a link.

import { addressOf } from "../app/address.js";
import { t } from "../locales/translate.js";
import { shelfOf } from "../state/shelf.js";
import { openStore } from "../state/stores.js";
import { button, h, row, tool } from "./dom.js";
import { copy } from "./files.js";

/** @import { Store } from "../state/store.js" */

/** @template W, N, C @param {Store<W, N, C>} store */
export const undoTools = (store) => [
  tool("undo", t("undo"), store.undo, { enabled: store.history.past.length > 0 }),
  tool("redo", t("redo"), store.redo, { enabled: store.history.future.length > 0 }),
];

/** @param {string} path @param {string} code */
export const linkTo = (path, code) => new URL(addressOf(path, code), location.href).href;

/** @template W, N, C @param {Store<W, N, C>} store */
export const linkTool = (store) =>
  tool("link", t("work.share"), () => copy(linkTo(store.model.name, store.link())));

/** @template W, N, C @param {Store<W, N, C>} store */
export function visitBanner(store) {
  const { model, origin, isUntouchedLink } = store;
  if (!origin) return null;
  const goTo = (/** @type {string | null} */ code, isEdited = false) =>
    (location.hash = addressOf(model.name, code, isEdited));
  const keep = () => {
    openStore(model).adopt(store);
    goTo(null);
  };
  const wasEdited = shelfOf(store).some((record) => record.origin === origin);
  return h(
    "div",
    { class: "banner" },
    h("p", {}, t(isUntouchedLink ? "work.visiting" : "work.edited")),
    row(
      isUntouchedLink
        ? wasEdited && button(t("work.continue"), () => goTo(origin, true))
        : button(t("work.original"), () => goTo(origin)),
      button(t("work.back"), () => goTo(null)),
      button(t("work.keep"), keep),
    ),
  );
}
