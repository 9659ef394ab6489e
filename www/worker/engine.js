// The engine's own worker, which keeps its tables from search to search. It is never ended: a search
// runs in short slices, each going on from the last, and is stopped by asking for no more.

import { ask, callerOn } from "./client.js";

/** @import { Core } from "./client.js" */

/** A new search waits at most this long for one that was stopped. */
const SLICE_MS = 250;
/** A slice that takes less than this share of its time has ended because the answer is final. */
const FULL_SHARE = 0.9;

const call = callerOn([], new AbortController().signal);
/** The signal of the search that has the worker. @type {AbortSignal | null} */
let owner = null;
/** @type {Promise<unknown>} */
let lastSlice = Promise.resolve();

/**
 * Searches at full strength. If another search has the engine's worker, this one takes any other.
 * @template {"analyze" | "chooseMove"} Name
 * @param {AbortSignal} signal @param {Name} name
 * @param {Parameters<Core[Name]>[0]} board
 * @param {Parameters<Core[Name]>[1] & { timeLimitMs: number }} options
 * @returns {Promise<ReturnType<Core[Name]>>}
 */
export async function askEngine(signal, name, board, options) {
  const within = (/** @type {number} */ timeLimitMs) =>
    /** @type {Parameters<Core[Name]>} */ ([board, { ...options, timeLimitMs }]);
  signal.throwIfAborted();
  if (owner && !owner.aborted) return ask(signal, name, ...within(options.timeLimitMs));
  owner = signal;
  try {
    await lastSlice;
    const count = Math.ceil(options.timeLimitMs / SLICE_MS) || 1;
    const sliceMs = options.timeLimitMs / count;
    for (let done = 1; ; done++) {
      signal.throwIfAborted();
      const [start, slice] = [performance.now(), call(name, ...within(sliceMs))];
      lastSlice = slice.catch(() => {});
      const found = await slice;
      signal.throwIfAborted();
      if (done === count || performance.now() - start < FULL_SHARE * sliceMs) return found;
    }
  } finally {
    if (owner === signal) owner = null;
  }
}
