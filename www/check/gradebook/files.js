// The solutions in what a tutor drops or picks: files, folders and zips.

import { loadZip } from "../../app/assets.js";
import { PageGradebook } from "../../pkg/page_check.js";
import { zipName } from "../../ui/zip-name.js";

/** @import { Entry } from "../../ui/folders.js" */

export const MOST_FILES = 1000;
export const MOST_BYTES = 1 << 20;

/** @param {Entry} zip @param {string} encoding Of the names that are not marked as UTF-8. @returns {Promise<Entry[]>} */
async function unzipped({ path, file }, encoding) {
  const { unzipSync } = await loadZip();
  const pathOf = (/** @type {string} */ name) => `${path}/${zipName(name, encoding)}`;
  /** @type {Entry[]} */
  const tooLarge = [];
  let count = 0;
  const files = unzipSync(new Uint8Array(await file.arrayBuffer()), {
    filter({ name, originalSize }) {
      if (!PageGradebook.isSolution(name) || ++count > MOST_FILES + 1) return false;
      // It is listed as not judged, and never unpacked.
      if (originalSize > MOST_BYTES) tooLarge.push({ path: pathOf(name), file: new Blob() });
      return originalSize <= MOST_BYTES;
    },
  });
  const entries = Object.entries(files).map(([name, bytes]) => ({
    path: pathOf(name),
    file: new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (bytes)]),
  }));
  return [...entries, ...tooLarge];
}

/** @param {Entry[]} entries @param {string} encoding */
export async function solutionsIn(entries, encoding) {
  const opened = entries.map((entry) =>
    /\.zip$/i.test(entry.path) ? unzipped(entry, encoding) : [entry],
  );
  return (await Promise.all(opened)).flat().filter(({ path }) => PageGradebook.isSolution(path));
}
