// The list of a view's earlier work.

import { language } from "../app/settings.js";
import { say, t } from "../locales/translate.js";
import { attempt } from "../state/draft.js";
import { notify } from "../state/notices.js";
import { contentOf } from "../state/record.js";
import { deletedFrom, discard, shelfOf, undoDiscard } from "../state/shelf.js";
import { Picture } from "./canvas.js";
import { button, h, iconButton, useState } from "./dom.js";
import { fold } from "./layout.js";

/** @import { Content, WorkRecord } from "../state/record.js" */
/** @import { Store } from "../state/store.js" */
/** Work that is text has the start of that in place of a picture. `at` is a date to show, if not that of saving. @typedef {(content: Content) => { name: string, detail?: string, at?: number, picture: import("./canvas.js").Painter | string }} Preview */

const PAGE = 10;
/** The first release did not date its records. */
const EARLIEST_DATE = Date.UTC(2000, 0);

/** @param {WorkRecord} record @param {ReturnType<Preview> | null} shown @param {boolean} isDeleted */
function label(record, shown, isDeleted) {
  const [{ origin }, at] = [record, shown?.at || record.at];
  const { name = t("work.unreadable"), detail, picture = "" } = shown ?? {};
  const format = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "medium" });
  const when = at > EARLIEST_DATE && new Date(at).toLocaleString(language.get(), format);
  return [
    typeof picture === "string"
      ? h("code", { "aria-hidden": true }, picture)
      : h(Picture, { painter: picture, label: t("work.picture") }),
    h(
      "span",
      {},
      isDeleted ? h("s", {}, name) : name,
      detail && h("small", {}, detail),
      h(
        "small",
        {},
        isDeleted
          ? h("strong", {}, t("work.undelete"))
          : [when, origin && t("work.fromLink")].filter(Boolean).join(" · "),
      ),
    ),
  ];
}

/** @param {{ kept: WorkRecord[], deleted: WorkRecord[], preview: Preview, lead: string, bringBack: (record: WorkRecord) => void }} props */
function Shelf({ kept, deleted, preview, lead, bringBack }) {
  const [length, setLength] = useState(PAGE);
  const records = [...new Set([...kept, ...deleted])].sort((a, b) => b.at - a.at);
  /** A deleted entry keeps its place, so a second click finds nothing under it. @param {WorkRecord} record */
  function item(record) {
    const shown = attempt(() => preview(contentOf(record))).value;
    const isDeleted = deleted.includes(record);
    const bin = () => discard(record).catch((error) => notify(() => say(error)));
    return h(
      "li",
      { key: record.key, class: isDeleted ? "deleted" : undefined },
      button(label(record, shown, isDeleted), () => (isDeleted ? undoDiscard : bringBack)(record), {
        enabled: isDeleted || Boolean(shown),
      }),
      iconButton("clear", t("work.discard"), bin, { enabled: !isDeleted }),
    );
  }
  return [
    h("p", { class: "fine" }, lead),
    h("ul", { class: "shelf" }, records.slice(0, length).map(item)),
    records.length > length &&
      button(t("work.more", { count: records.length - length }), () => setLength(2 * length)),
  ];
}

/** @template W, N, C @param {Store<W, N, C>} store @param {Preview} preview @param {Partial<Record<"title" | "lead", import("../locales/translate.js").Key>>} words */
export function earlierWork(
  store,
  preview,
  { title = "work.earlier", lead = "work.earlierHow" } = {},
) {
  const [kept, deleted] = [shelfOf(store), deletedFrom(store)];
  const bringBack = (/** @type {WorkRecord} */ record) => store.bringBack(record);
  return (
    kept.length + deleted.length > 0 &&
    fold(t(title, { count: kept.length }), () =>
      h(Shelf, { kept, deleted, preview, lead: t(lead), bringBack }),
    )
  );
}
