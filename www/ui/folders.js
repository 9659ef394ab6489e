// Many files at once: picked, or dropped with their folders.

import { element } from "./dom.js";

/** @typedef {{ path: string, file: Blob }} Entry */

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

/** What was dropped, if it is more than one plain file. It must be asked for during the event. @param {DataTransfer} dropped */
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

/** @param {{ multiple: true } | { webkitdirectory: true }} kind @param {(entries: Entry[]) => void} use */
export function pickFiles(kind, use) {
  const input = element("input", { type: "file", ...kind });
  input.onchange = () => input.files && use(entriesOf([...input.files]));
  input.click();
}
