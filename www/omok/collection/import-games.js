// Runs in a worker: reads files and zips into the collection's bytes.

/*! fflate, by Arjun Barrett. MIT licence. */
import { unzipSync } from "fflate";
import { PageImport } from "../../pkg/page_core.js";
import { zipName } from "../../ui/zip-name.js";

export { default } from "../../pkg/page_core.js";

/** @typedef {{ path: string, file: Blob }} Entry */
/** Without an error's code and values, the file could not be read at all. @typedef {{ path: string, error: object | null }} Fault */
/** @typedef {{ games: number, fraction: number | null }} Progress */

/** Faults that are spelt out. All are counted. */
const MAX_FAULTS = 20;
/** Files that are read from the disk together, and how many bytes of a zip are unpacked together. */
const [BATCH_FILES, BATCH_BYTES] = [64, 32 << 20];

/** @param {unknown} error */
function fieldsOf(error) {
  const { code, values, line, column } = Object(error);
  return values ? { code, values, line, column } : null;
}

/** @template T @param {T[]} items @param {(item: T) => number} sizeOf @param {number} most */
function* batches(items, sizeOf, most) {
  for (let [start, end, bytes] = [0, 0, 0]; end < items.length; [start, bytes] = [end, 0]) {
    do bytes += sizeOf(items[end++]);
    while (end < items.length && end - start < most && bytes + sizeOf(items[end]) < BATCH_BYTES);
    yield items.slice(start, end);
  }
}

/**
 * @param {{ stored: Uint8Array | undefined, entries: Entry[], saved?: Uint8Array, kept?: number, encoding?: string }} given
 * `saved` is another collection to add.
 * @param {(progress: Progress) => void} report
 */
export async function importGames(given, report) {
  const { entries, saved, kept, encoding } = given;
  const adding = PageImport.begin(given.stored, { kept, encoding });
  given.stored = undefined;
  if (saved) adding.merge(saved);
  /** @type {Fault[]} */
  const faults = [];
  let [skipped, games, done, isGarbled] = [0, 0, 0, false];
  const tell = () => report({ games, fraction: entries.length > 1 ? done / entries.length : null });

  /** @param {string} path @param {unknown} error */
  function skip(path, error) {
    skipped++;
    if (faults.length < MAX_FAULTS) faults.push({ path, error: fieldsOf(error) });
    return null;
  }
  /** @param {string} path @param {number} length */
  function isWithinLimit(path, length) {
    try {
      PageImport.checkLength(length);
      return true;
    } catch (error) {
      return Boolean(skip(path, error));
    }
  }
  /** @param {string} path @param {Uint8Array} bytes */
  function add(path, bytes) {
    const outcome = adding.add(bytes, (count) => {
      games = count;
      tell();
    });
    skipped += outcome.skipped;
    isGarbled ||= outcome.faults.some(({ code }) => code === "garbled");
    for (const error of outcome.faults.slice(0, MAX_FAULTS - faults.length))
      faults.push({ path, error });
  }
  /** @param {string} path @param {Uint8Array} zip @param {import("fflate").UnzipFileFilter} filter */
  function unzipped(path, zip, filter) {
    try {
      return unzipSync(zip, { filter });
    } catch (error) {
      return skip(path, error) ?? {};
    }
  }
  /** @param {string} path @param {Uint8Array} zip */
  function addZip(path, zip) {
    /** @type {import("fflate").UnzipFileInfo[]} */
    const records = [];
    const pathOf = (/** @type {string} */ name) => `${path}/${zipName(name, encoding ?? "UTF-8")}`;
    unzipped(path, zip, (info) => {
      if (PageImport.isRecordName(info.name) && isWithinLimit(pathOf(info.name), info.originalSize))
        records.push(info);
      return false;
    });
    for (const batch of batches(records, (info) => info.originalSize, Infinity)) {
      const names = new Set(batch.map(({ name }) => name));
      const files = unzipped(path, zip, ({ name }) => names.has(name));
      for (const [name, bytes] of Object.entries(files)) add(pathOf(name), bytes);
    }
  }

  /** @param {Entry} entry */
  const bytesOf = async ({ path, file }) =>
    isWithinLimit(path, file.size) ? file.arrayBuffer().catch((error) => skip(path, error)) : null;
  for (const batch of batches(entries, ({ file }) => file.size, BATCH_FILES)) {
    for (const [at, buffer] of (await Promise.all(batch.map(bytesOf))).entries()) {
      const { path } = batch[at];
      if (buffer) (/\.zip$/i.test(path) ? addZip : add)(path, new Uint8Array(buffer));
    }
    done += batch.length;
    tell();
  }
  isGarbled ||= faults.some(({ path }) => path.includes("\ufffd"));
  return { ...adding.finish(), skipped, faults, isGarbled };
}
