// Long work, in workers that are started on demand, ended to cancel, and replaced if they crash.

import { startWorker } from "../app/assets.js";
import { compile } from "./modules.js";

/** @typedef {typeof import("../pkg/star_omok.js")} Core */
/** @typedef {{ [Name in keyof Core]: Core[Name] extends (...args: never[]) => unknown ? Name : never }[keyof Core]} Call */
/** @typedef {<Name extends Call>(name: Name, ...args: Parameters<Core[Name]>) => Promise<ReturnType<Core[Name]>>} Caller */
/** @typedef {{ result?: unknown, refusal?: object, crash?: string }} Reply */

const ENGINE_CALLS = [
  "pageOpeningTurn",
  "analyze",
  "chooseMove",
  "pageEvaluate",
  "pageReview",
  "pageProvedMoves",
  "pageBeginLibraryCheck",
  "pageCheckLibrary",
  "scanBoard",
];
/** Each may hold a search's tables, so few are kept. The engine has one more of its own. */
const MAX_IDLE = 1;
/** @type {Worker[]} */
const idle = [];

/**
 * @param {object} request @param {AbortSignal} signal @param {Worker[]} pool Those that are not at work.
 * @param {{ report?: (progress: never) => void, transfer?: Transferable[] }} options
 * @returns {Promise<Reply>}
 */
function attempt(request, signal, pool, { report, transfer = [] } = {}) {
  signal.throwIfAborted();
  const worker = pool.pop() ?? startWorker();
  return new Promise((resolve, reject) => {
    const cancel = () => {
      worker.terminate();
      reject(signal.reason);
    };
    /** @param {Reply} reply */
    const finish = (reply) => {
      signal.removeEventListener("abort", cancel);
      if (reply.crash) worker.terminate();
      else pool.push(worker);
      // A caller with more to ask has taken the worker again by then.
      setTimeout(() => idle.splice(MAX_IDLE).forEach((spare) => spare.terminate()));
      resolve(reply);
    };
    signal.addEventListener("abort", cancel);
    worker.onmessage = ({ data }) =>
      data.progress ? report?.(/** @type {never} */ (data.progress)) : finish(data);
    worker.onerror = (event) => {
      event.preventDefault();
      finish({ crash: event.message || "the worker did not start" });
    };
    worker.postMessage({ ...request, reportsProgress: Boolean(report) }, transfer);
  });
}

/** @param {Reply} reply */
function resultOf({ result, refusal, crash }) {
  if (crash || refusal) throw Object.assign(new Error(crash), refusal);
  return /** @type {never} */ (result);
}

/**
 * Calls exports on a pool's workers, and starts another whenever all are at work.
 * @param {Worker[]} pool @param {AbortSignal} signal
 * @param {{ keepsState?: boolean }} options If so, a call is not repeated in a new worker after a crash.
 * @returns {Caller}
 */
export function callerOn(pool, signal, { keepsState = false } = {}) {
  return async (name, ...args) => {
    const script = ENGINE_CALLS.includes(name) ? "star_omok" : "page_core";
    const request = { script, module: await compile(script), name, args };
    const reply = await attempt(request, signal, pool);
    return resultOf(reply.crash && !keepsState ? await attempt(request, signal, pool) : reply);
  };
}

/**
 * Calls an export off the main thread.
 * @template {Call} Name
 * @param {AbortSignal} signal
 * @param {Name} name
 * @param {Parameters<Core[Name]>} args
 */
export const ask = (signal, name, ...args) => callerOn(idle, signal)(name, ...args);

/**
 * Workers that serve one task alone, and give their memory back when it stops. Calls that follow one
 * another get the same worker.
 * @param {AbortSignal} signal @param {Parameters<typeof callerOn>[2]} [options]
 */
export function ownWorkers(signal, options) {
  /** @type {Worker[]} */
  const pool = [];
  signal.addEventListener("abort", () => pool.splice(0).forEach((worker) => worker.terminate()));
  return callerOn(pool, signal, options);
}

/** @typedef {typeof import("../omok/collection/import-games.js").importGames} ImportGames */

/**
 * Reads games in a worker of its own, to which the stored bytes are handed over.
 * @param {AbortSignal} signal @param {Parameters<ImportGames>[0]} given @param {Parameters<ImportGames>[1]} report
 * @returns {ReturnType<ImportGames>}
 */
export async function runImport(signal, given, report) {
  const module = await compile("page_core");
  const request = { script: "import_games", module, name: "importGames", args: [given] };
  const transfer = given.stored ? [given.stored.buffer] : [];
  /** @type {Worker[]} */
  const pool = [];
  const reply = await attempt(request, signal, pool, { report, transfer });
  // Its memory is wanted back before the page loads the result.
  pool.pop()?.terminate();
  return resultOf(reply);
}
