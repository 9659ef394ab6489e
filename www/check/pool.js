// Starts the sandbox's workers. One that takes seconds to start and warm up is kept for the next check.

import { channel } from "./channel.js";
import { download } from "./download.js";
import { openFrame } from "./frame.js";

/** @import { Runtime } from "./download.js" */
/** @import { Report } from "./runner.js" */
/** @typedef {{ runtime: Runtime, frame: import("./frame.js").Frame, worker: import("./channel.js").Channel }} Sandbox */

/** A compiler holds hundreds of megabytes, which a phone wants back. So only one is kept, and briefly. */
const IDLE_MS = 5 * 60_000;

/** @type {Sandbox & { timer: ReturnType<typeof setTimeout> } | undefined} */
let spare;

/** @param {Runtime} [runtime] */
function takeSpare(runtime) {
  const taken = runtime && spare?.runtime !== runtime ? undefined : spare;
  if (taken) spare = void clearTimeout(taken.timer);
  return taken;
}

const dropSpare = () => takeSpare()?.frame.close();

/** @param {Runtime} runtime @param {Report} report @param {AbortSignal} signal */
async function start(runtime, report, signal) {
  const { script, files } = await download(runtime, report.downloading, signal);
  if (Object.keys(files).length > 0) {
    dropSpare();
    report.starting();
  }
  const frame = await openFrame();
  const worker = channel(frame.start(script));
  await worker.ask({ files }, signal).catch((error) => (frame.close(), Promise.reject(error)));
  return { runtime, frame, worker };
}

/**
 * A worker that is ready. Unless it is given back, it ends with the signal: it cannot be interrupted.
 * @param {Runtime} runtime @param {Report} report @param {AbortSignal} signal
 */
export async function borrow(runtime, report, signal) {
  signal.throwIfAborted();
  const kept = takeSpare(runtime);
  // The browser may have ended it meanwhile, for its memory.
  const isThere = kept && (await kept.worker.answers(signal).catch(() => false));
  if (!isThere) kept?.frame.close();
  const sandbox = isThere ? kept : await start(runtime, report, signal);
  const end = () => sandbox.frame.close();
  signal.addEventListener("abort", end);
  return {
    ...sandbox,
    end,
    giveBack() {
      signal.removeEventListener("abort", end);
      dropSpare();
      spare = { ...sandbox, timer: setTimeout(dropSpare, IDLE_MS) };
    },
  };
}
