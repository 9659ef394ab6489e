// Takes the place of www/app/assets.js, with the files embedded.

/** @param {string} path */
const bytesOf = (path) => Uint8Array.from(atob(EMBEDDED[path]), (symbol) => symbol.charCodeAt(0));

export const isSingleFile = true;

/** @param {string} path */
export const fetchAsset = async (path) =>
  new Response(bytesOf(path.replace(/page_(star|game|core)_bg/, "star_omok_bg")));

export const startWorker = () =>
  new Worker(URL.createObjectURL(new Blob([bytesOf("worker")], { type: "text/javascript" })));

/** Every stylesheet is in the file already. */
export const loadStyle = async () => {};

export const loadZip = () => import("../vendor/zip.js");

export const loadEditor = () => import("../vendor/editor.js");

export const loadParserLibrary = () => import("../vendor/parser.js");
