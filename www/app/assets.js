// Where the page's other files come from. The single-file build puts its own module in this place.

/** @param {string} path */
const address = (path) => new URL(`../${path}`, import.meta.url);

/** @type {boolean} */
export const isSingleFile = false;

/** @param {string} path */
export async function fetchAsset(path) {
  const response = await fetch(address(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

export const startWorker = () => new Worker(address("worker/worker.js"), { type: "module" });

/** @returns {Promise<typeof import("../../scripts/vendor/editor.js")>} */
export const loadEditor = () => import(address("vendor/editor.js").href);
