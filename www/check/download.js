// Fetches a runtime for the sandbox, which can fetch nothing itself.

import { fetchAsset } from "../app/assets.js";

/** @typedef {"node" | "wasi" | "python" | "clang" | "java"} Runtime */
/** @typedef {Record<Runtime, Record<string, { path: string, size: number }[]>>} Manifest Each file's pieces. */
/** @typedef {(received: number, total: number) => void} Progress In bytes. */

const AT_ONCE = 4;

/** @returns {Promise<Manifest>} */
const manifest = async () => (await fetchAsset("vendor/runtimes.json")).json();

/** @param {{ size: number }[]} pieces */
const totalOf = (pieces) => pieces.reduce((sum, { size }) => sum + size, 0);

/** @param {Runtime} runtime */
const piecesOf = async (runtime) => Object.values((await manifest())[runtime]).flat();

/** @param {Runtime} runtime */
export const sizeOf = async (runtime) => totalOf(await piecesOf(runtime));

/** Whether the service worker has all of it. @param {Runtime} runtime */
export async function isDownloaded(runtime) {
  const stored = (await piecesOf(runtime)).map(({ path }) =>
    globalThis.caches?.match(path, { ignoreSearch: true }),
  );
  return (await Promise.all(stored)).every(Boolean);
}

/**
 * A worker's script, and its files, still compressed. They come in pieces, so that progress shows
 * and a broken download loses little.
 * @param {Runtime} runtime @param {Progress} progress @param {AbortSignal} signal
 */
export async function download(runtime, progress, signal) {
  const script = await (await fetchAsset(`vendor/sandbox/${runtime}.js`)).text();
  const listed = (await manifest())[runtime];
  const waiting = Object.values(listed).flat();
  const [total, blobs] = [totalOf(waiting), /** @type {Map<string, Blob>} */ (new Map())];
  let received = 0;
  async function fetchPieces() {
    for (let piece = waiting.shift(); piece; piece = waiting.shift()) {
      signal.throwIfAborted();
      progress(received, total);
      blobs.set(piece.path, await (await fetchAsset(piece.path)).blob());
      received += piece.size;
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, fetchPieces));
  const files = Object.entries(listed).map(([name, pieces]) => [
    name,
    new Blob(pieces.map(({ path }) => blobs.get(path) ?? "")),
  ]);
  return { script, files: Object.fromEntries(files) };
}
