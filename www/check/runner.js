// Runs a pasted program on one input after another.

import { fetchAsset } from "../app/assets.js";
import { openFrame } from "./frame.js";

/** @import { Errand, Failure } from "../pkg/star_omok.js" */
/** @typedef {"python" | "javascript"} Language */
/** @typedef {{ output: string, errors: string, stopped: Failure["fault"] | null }} Run */

const START_LIMIT_MS = 120_000;
/** A worker that is not ready again this soon after a run is replaced. */
const TIDY_LIMIT_MS = 250;
const SOURCES = { python: ["python.js"], javascript: ["node-input.js", "javascript.js"] };

/**
 * The port's next message, or null when the time is up.
 * @param {MessagePort} port @param {number} limitMs @param {AbortSignal} signal
 * @returns {Promise<Record<string, unknown> | null>}
 */
function reply(port, limitMs, signal) {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const cancel = () => reject(signal.reason);
    /** @param {Record<string, unknown> | null} message */
    const settle = (message) => {
      clearTimeout(timer);
      signal.removeEventListener("abort", cancel);
      resolve(message);
    };
    const timer = setTimeout(settle, limitMs, null);
    signal.addEventListener("abort", cancel);
    port.onmessage = ({ data }) => settle(Object(data));
  });
}

/** The frame cannot fetch, so Python is handed to it. @param {(fraction: number) => void} progress @param {AbortSignal} signal */
async function downloadPython(progress, signal) {
  /** @type {Record<string, number>} */
  const sizes = await (await fetchAsset("vendor/python/sizes.json")).json();
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  const download = async (/** @type {string} */ name) => {
    const counter = new TransformStream({
      transform(chunk, controller) {
        progress((received += chunk.length) / total);
        controller.enqueue(chunk);
      },
    });
    const { body } = await fetchAsset(`vendor/python/${name}`);
    return [name, await new Response(body?.pipeThrough(counter, { signal })).arrayBuffer()];
  };
  return Object.fromEntries(await Promise.all(Object.keys(sizes).map(download)));
}

/**
 * @param {Language} language
 * @param {string} program
 * @param {AbortSignal} signal Ends the program too.
 * @param {(fraction: number) => void} progress Of the download.
 */
export async function openRunner(language, program, signal, progress) {
  const text = async (/** @type {string} */ name) =>
    (await fetchAsset(`check/sandbox/${name}`)).text();
  const source = (await Promise.all(SOURCES[language].map(text))).join("\n");
  const setUp =
    language === "python"
      ? { files: await downloadPython(progress, signal), harness: await text("harness.py") }
      : {};
  const frame = await openFrame(signal);
  /** @type {MessagePort | null} */
  let port = null;

  /** @param {Errand} errand @returns {Promise<Run>} */
  return async ({ input, timeLimitMs, maxOutput }) => {
    if (!port) {
      port = frame.start(source);
      port.postMessage(setUp);
      const started = await reply(port, START_LIMIT_MS, signal);
      if (!started?.ready) throw new Error(String(started?.errors ?? "the sandbox did not start"));
    }
    port.postMessage({ program, input, maxOutput });
    const result = await reply(port, timeLimitMs, signal);
    if (!result || !(await reply(port, TIDY_LIMIT_MS, signal))?.ready) {
      frame.stop();
      port.close();
      port = null;
    }
    // The program can write to the port, so nothing in the message is trusted.
    const shortened = (/** @type {unknown} */ value) =>
      typeof value === "string" ? value.slice(0, 2 * maxOutput) : "";
    const output = shortened(result?.output);
    const stopped = !result
      ? "time-limit"
      : output.length > maxOutput
        ? "output-limit"
        : result.crashed
          ? "crash"
          : null;
    return { output, errors: shortened(result?.errors), stopped };
  };
}
