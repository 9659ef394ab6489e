// The solutions in what a tutor drops or picks: files, folders and zips.

import { loadZip } from "../../app/assets.js";
import { PageGradebook } from "../../pkg/page_check.js";

/** @typedef {{ path: string, file: Blob }} Entry */

export const MOST_FILES = 1000;
export const MOST_BYTES = 1 << 20;

/** @param {File} file */
export const isZip = (file) => /\.zip$/i.test(file.name);

/** @param {FileSystemEntry} entry @returns {Promise<Entry[]>} */
async function walk(entry) {
  if (entry.isFile) {
    const file = await new Promise((...ends) =>
      /** @type {FileSystemFileEntry} */ (entry).file(...ends),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const [reader, found] = [
    /** @type {FileSystemDirectoryEntry} */ (entry).createReader(),
    /** @type {Entry[]} */ ([]),
  ];
  for (;;) {
    /** A folder is listed a part at a time. @type {FileSystemEntry[]} */
    const part = await new Promise((...ends) => reader.readEntries(...ends));
    if (part.length === 0) return found;
    for (const child of part.filter(({ name }) => !name.startsWith(".")))
      found.push(...(await walk(child)));
  }
}

/** What was dropped, if it is more than one source file. It must be asked for during the event. @param {DataTransfer} dropped */
export function manyIn(dropped) {
  const [entries, files] = [
    [...dropped.items].map((item) => item.webkitGetAsEntry()),
    [...dropped.files],
  ];
  if (entries.some((entry) => entry?.isDirectory))
    return Promise.all(entries.map((entry) => (entry ? walk(entry) : []))).then((all) =>
      all.flat(),
    );
  return files.length > 1 || isZip(files[0]) ? entriesOf(files) : null;
}

/** @param {File[]} files @returns {Entry[]} */
export const entriesOf = (files) =>
  files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));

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
