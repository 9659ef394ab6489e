// Long work, in workers that are started on demand, ended to cancel, and replaced if they crash.

import { startWorker } from "../app/assets.js";
import { compile } from "./modules.js";

/** @typedef {typeof import("../pkg/star_omok.js")} Core */
/** @typedef {{ [Name in keyof Core]: Core[Name] extends (...args: never[]) => unknown ? Name : never }[keyof Core]} Call */

const ENGINE_CALLS = [
  "pageOpeningTurn",
  "analyze",
  "chooseMove",
  "pageReview",
  "pageProvedMoves",
  "scanBoard",
];
/** Each may hold a search's tables, so few are kept. */
const MAX_IDLE = 2;
/** @type {Worker[]} */
const idle = [];

/**
 * @param {object} request @param {AbortSignal} signal @param {Worker[]} pool
 * @returns {Promise<{ result?: unknown, refusal?: object, crash?: string }>}
 */
function attempt(request, signal, pool = idle) {
  signal.throwIfAborted();
  const worker = pool.pop() ?? startWorker();
  return new Promise((resolve, reject) => {
    const cancel = () => {
      worker.terminate();
      reject(signal.reason);
    };
    /** @param {{ crash?: string }} reply */
    const finish = (reply) => {
      signal.removeEventListener("abort", cancel);
      if (reply.crash) worker.terminate();
      else pool.push(worker);
      // A caller with more to ask has taken the worker again by then.
      setTimeout(() => idle.splice(MAX_IDLE).forEach((spare) => spare.terminate()));
      resolve(reply);
    };
    signal.addEventListener("abort", cancel);
    worker.onmessage = ({ data }) => finish(data);
    worker.onerror = (event) => {
      event.preventDefault();
      finish({ crash: event.message || "the worker did not start" });
    };
    worker.postMessage(request);
  });
}

/**
 * Calls an export off the main thread.
 * @template {Call} Name
 * @param {AbortSignal} signal
 * @param {Name} name
 * @param {Parameters<Core[Name]>} args
 * @returns {Promise<ReturnType<Core[Name]>>}
 */
export async function ask(signal, name, ...args) {
  const moduleName = ENGINE_CALLS.includes(name) ? "star_omok" : "page_core";
  const request = { moduleName, module: await compile(moduleName), name, args };
  let reply = await attempt(request, signal);
  if (reply.crash) reply = await attempt(request, signal);
  return /** @type {ReturnType<Core[Name]>} */ (resultOf(reply));
}

/** @param {Awaited<ReturnType<typeof attempt>>} reply */
function resultOf({ result, refusal, crash }) {
  if (crash || refusal) throw Object.assign(new Error(crash), refusal);
  return result;
}

/**
 * Calls the engine's module on one worker, for work that keeps its state there, until the signal.
 * @param {AbortSignal} signal
 * @returns {<Name extends Call>(name: Name, ...args: Parameters<Core[Name]>) => Promise<ReturnType<Core[Name]>>}
 */
export function ownWorker(signal) {
  /** @type {Worker[]} */
  const own = [];
  signal.addEventListener("abort", () => own.pop()?.terminate());
  return async (name, ...args) => {
    const request = { moduleName: "star_omok", module: await compile("star_omok"), name, args };
    return /** @type {never} */ (resultOf(await attempt(request, signal, own)));
  };
}

/** @typedef {typeof import("../omok/collection/import-games.js").importGames} ImportGames */

/**
 * Reads games in a worker of its own, which ends with the work and so gives its memory back.
 * @param {AbortSignal} signal @param {Parameters<ImportGames>[2]} given @param {Parameters<ImportGames>[1]} report
 * @returns {ReturnType<ImportGames>}
 */
export async function runImport(signal, given, report) {
  const module = await compile("page_core");
  signal.throwIfAborted();
  const worker = startWorker();
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = ({ data: { progress, result, refusal, crash } }) => {
      if (progress) report(progress);
      else if (result) resolve(result);
      else reject(Object.assign(new Error(crash), refusal));
    };
    const request = { moduleName: "page_core", module, name: "importGames", args: [given] };
    worker.postMessage(request, given.stored ? [given.stored.buffer] : []);
  }).finally(() => worker.terminate());
}
