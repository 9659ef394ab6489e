// The solutions in what a tutor drops or picks: files, folders and zips.

import { loadZip } from "../../app/assets.js";
import { PageGradebook } from "../../pkg/page_check.js";

/** @import { Entry } from "../../ui/folders.js" */

export const MOST_FILES = 1000;
export const MOST_BYTES = 1 << 20;

/** @param {Entry} zip @returns {Promise<Entry[]>} */
async function unzipped({ path, file }) {
  const { unzipSync } = await loadZip();
  /** @type {Entry[]} */
  const tooLarge = [];
  let count = 0;
  const files = unzipSync(new Uint8Array(await file.arrayBuffer()), {
    filter({ name, originalSize }) {
      if (!PageGradebook.isSolution(name) || ++count > MOST_FILES + 1) return false;
      // It is listed as not judged, and never unpacked.
      if (originalSize > MOST_BYTES) tooLarge.push({ path: `${path}/${name}`, file: new Blob() });
      return originalSize <= MOST_BYTES;
    },
  });
  const entries = Object.entries(files).map(([name, bytes]) => ({
    path: `${path}/${name}`,
    file: new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (bytes)]),
  }));
  return [...entries, ...tooLarge];
}

/** @param {Entry[]} entries */
export async function solutionsIn(entries) {
  const opened = entries.map((entry) => (/\.zip$/i.test(entry.path) ? unzipped(entry) : [entry]));
  return (await Promise.all(opened)).flat().filter(({ path }) => PageGradebook.isSolution(path));
}
