// All work as one file: a ZIP of `work.json`, the libraries that its records name, and the
// collection of games.

/*! fflate, by Arjun Barrett. MIT licence. */
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { titleOf } from "../app/routes.js";
import { language } from "../app/settings.js";
import { loadAreas, say, t } from "../locales/translate.js";
import { readStored } from "../omok/collection/database.js";
import { download } from "../ui/files.js";
import { attempt } from "./draft.js";
import { dismissPassing, notify } from "./notices.js";
import { isRecord, rehomed } from "./record.js";
import { allRecords, bytesOf, putBack } from "./repository.js";

/** @import { WorkRecord } from "./record.js" */

const [INDEX, COLLECTION, VERSION] = ["work.json", "collection", 1];
const MAX_BYTES = 1 << 30;
const SHOWN_MS = 12_000;

/** @param {string} id */
const pathOf = (id) => `libraries/${id}`;

export async function saveBackup() {
  const records = allRecords();
  /** @type {import("fflate").Zippable} */
  const files = { [INDEX]: strToU8(JSON.stringify({ version: VERSION, records })) };
  for (const id of new Set(records.flatMap(({ library }) => library ?? []))) {
    const bytes = await bytesOf(id);
    if (bytes) files[pathOf(id)] = [bytes, { level: 0 }];
  }
  // Work is saved to a file above all when storage fails, so that must not stop it.
  const collection = await readStored().catch(() => notify(() => t("backup.noCollection")));
  if (collection) files[COLLECTION] = [collection.bytes, { level: 0 }];
  // Swedish writes a date as ISO 8601 does. Safari would unpack a file that is called .zip.
  download(`${new Date().toLocaleDateString("sv")}.star-omok`, new Blob([zipSync(files)]));
  notify(() => t(collection ? "backup.savedWithGames" : "backup.saved", { count: records.length }));
}

/** @param {Uint8Array} bytes */
function unpack(bytes) {
  let total = 0;
  const files = unzipSync(bytes, { filter: (file) => (total += file.originalSize) <= MAX_BYTES });
  const { version, records } = JSON.parse(strFromU8(files[INDEX]));
  if (version > VERSION) return "newer";
  if (total > MAX_BYTES || !records.every(isRecord)) return null;
  return { records: /** @type {WorkRecord[]} */ (records).map(rehomed), files };
}

/** @param {WorkRecord} record */
const identity = ({ view, origin, content }) => `${view} ${origin} ${content}`;

/** Where the visitor finds it. @param {WorkRecord} record */
function placeOf(record) {
  const [problem, part] = record.view.split("/");
  const view = { code: "check", input: "check", progress: "puzzle" }[part] ?? part;
  return titleOf(/** @type {import("../app/routes.js").Route} */ ({ problem, view }));
}

/** Tells whether there was anything to say. @param {Uint8Array} saved */
async function restoreCollection(saved) {
  await loadAreas(language.get(), ["omok"]);
  try {
    const count = await (await import("../omok/collection/state.js")).restore(saved);
    if (count > 0) notify(() => t("backup.restoredGames", { count }), undefined, SHOWN_MS);
    return count > 0;
  } catch (error) {
    notify(
      () => `${t("backup.gamesFailed")} ${say(error)}`,
      () => null,
    );
    return true;
  }
}

/** It only adds: whichever work is not the latest is under Earlier work. @param {File} file */
export async function restoreBackup(file) {
  dismissPassing();
  const bytes = file.size <= MAX_BYTES && new Uint8Array(await file.arrayBuffer());
  const backup = bytes && attempt(() => unpack(bytes)).value;
  if (!backup || backup === "newer")
    return notify(() => t(backup ? "backup.newer" : "backup.unreadable"));
  const present = new Set(allRecords().map(identity));
  const missing = backup.records.filter((record) => !present.has(identity(record)));
  // The latest first, so that an open view turns to its work once.
  missing.sort((a, b) => b.at - a.at);
  await Promise.all(
    missing.map((record) => putBack(record, backup.files[pathOf(record.library ?? "")])),
  );
  const games = backup.files[COLLECTION];
  if (games && (await restoreCollection(games)) && missing.length === 0) return;
  const views = () => [...new Set(missing.map(placeOf))].sort().join(", ");
  notify(
    () => t("backup.restored", { count: missing.length, views: views() }),
    undefined,
    SHOWN_MS,
  );
}
