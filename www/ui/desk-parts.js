// What every view offers for its work: undo, a link, the way back from a link, and earlier work.

import { addressOf } from "../app/address.js";
import { language } from "../app/settings.js";
import { t } from "../locales/translate.js";
import { Desk } from "../state/desk.js";
import { attempt } from "../state/draft.js";
import { Picture } from "./canvas.js";
import { button, h, iconButton, row, tool } from "./dom.js";
import { copy } from "./files.js";
import { fold } from "./layout.js";

/** @import { Saved } from "../state/storage.js" */
/** @typedef {(record: Saved) => { text: string, painter?: import("./canvas.js").Painter }} Preview */

/** @template W, N, C @param {Desk<W, N, C>} desk */
export const undoTools = (desk) => [
  tool("undo", t("undo"), desk.undo, { enabled: desk.past.length > 0 }),
  tool("redo", t("redo"), desk.redo, { enabled: desk.future.length > 0 }),
];

/** @param {string} path @param {string} code */
export const linkTo = (path, code) => new URL(addressOf(path, code), location.href).href;

/** @template W, N, C @param {Desk<W, N, C>} desk */
export const linkTool = (desk) =>
  tool("link", t("work.share"), () => copy(linkTo(desk.kind.name, String(desk.record().link))));

/** @template W, N, C @param {Desk<W, N, C>} desk */
export function visitBanner(desk) {
  const { kind, origin, isUntouchedLink } = desk;
  if (!origin) return null;
  const goTo = (/** @type {string | null} */ code, isEdited = false) =>
    (location.hash = addressOf(kind.name, code, isEdited));
  const keep = () => {
    Desk.open(kind).replace(desk.state.work);
    goTo(null);
  };
  const wasEdited = desk.shelf.some(({ name }) => name === desk.name);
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

/** @template W, N, C @param {Desk<W, N, C>} desk @param {Preview} preview */
export function earlierWork(desk, preview) {
  const shelf = desk.shelf.filter(({ name }) => name !== desk.name);
  /** @param {import("../state/shelf.js").Kept} kept */
  function item(kept) {
    const shown = attempt(() => preview(kept.record)).value;
    if (!shown) return null;
    const when = new Date(kept.at).toLocaleString(language.get(), {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const detail = [kept.at && when, kept.record.origin && t("work.fromLink")].filter(Boolean);
    const label = [
      shown.painter && h(Picture, { painter: shown.painter, label: t("work.picture") }),
      h("span", {}, shown.text, h("small", {}, detail.join(" · "))),
    ];
    return h(
      "li",
      { key: kept.name },
      button(label, () => desk.bringBack(kept)),
      iconButton("clear", t("work.discard"), () => desk.discard(kept.name)),
    );
  }
  return (
    shelf.length > 0 &&
    fold(t("work.earlier", { count: shelf.length }), () => [
      h("p", { class: "fine" }, t("work.earlierHow")),
      h("ul", { class: "shelf" }, shelf.map(item)),
    ])
  );
}
