// Where the page's other files come from. The single-file build puts its own module in this place.

/** The same from here and from `bundled`. @param {string} path */
const address = (path) => new URL(`../${path}`, import.meta.url);

/** @type {boolean} */
export const isSingleFile = false;

/** @param {string} path */
export async function fetchAsset(path) {
  const response = await fetch(address(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

export const startWorker = () => new Worker(address("bundled/worker.js"), { type: "module" });

/** Adds a view's own stylesheet, once. @param {string} path */
export const loadStyle = (path) =>
  new Promise((onload, onerror) => {
    const { href } = address(path);
    if ([...document.styleSheets].some((sheet) => sheet.href === href)) return onload(null);
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });

/** @returns {Promise<typeof import("../../scripts/vendor/zip.js")>} */
export const loadZip = () => import(address("vendor/zip.js").href);

/** @returns {Promise<typeof import("../../scripts/vendor/editor.js")>} */
export const loadEditor = () => import(address("vendor/editor.js").href);

/** @returns {Promise<typeof import("../../scripts/vendor/parser.js")>} */
export const loadParserLibrary = () => import(address("vendor/parser.js").href);
