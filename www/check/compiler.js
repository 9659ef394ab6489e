// Asks the compiler in the sandbox.

import { borrow } from "./pool.js";

/** @import { Fault, Program } from "../pkg/page_check.js" */
/** @import { Report } from "./runner.js" */
/** @typedef {{ binary: Uint8Array, warnings?: string } | { stopped: Fault, errors: string }} Compiled */

/** At each end. A mistake in a template can make megabytes of them. */
const ERRORS_KEPT = 50_000;

/** So that running the samples and then judging compiles once. @type {Map<string, Compiled>} */
const recent = new Map();
const MOST_RECENT = 6;

/** @param {"clang" | "java"} runtime @param {object} request @param {Report} report @param {AbortSignal} signal */
async function ask(runtime, request, report, signal) {
  const compiler = await borrow(runtime, report, signal);
  if ("program" in request) report.compiling();
  const answer = await compiler.worker.ask(request, signal);
  compiler.giveBack();
  return answer;
}

/** @param {"clang" | "java"} runtime @param {Program} program @param {Report} report @param {AbortSignal} signal */
export async function compile(runtime, program, report, signal) {
  // The sandbox's release builds have the sanitizers in them already.
  const { language, profile, prelude, code } = program;
  const key = [language, profile === "instrumented", prelude, code].join(" ");
  const known = recent.get(key);
  if (known) return known;
  const compiled = /** @type {Compiled} */ (await ask(runtime, { program }, report, signal));
  if ("errors" in compiled && compiled.errors.length > 2 * ERRORS_KEPT) {
    compiled.errors = compiled.errors.slice(0, ERRORS_KEPT) + compiled.errors.slice(-ERRORS_KEPT);
  }
  recent.set(key, compiled);
  if (recent.size > MOST_RECENT) recent.delete([...recent.keys()][0]);
  return compiled;
}

/**
 * A C or C++ program's errors, with source lines in the place of addresses.
 * @param {Uint8Array} binary @param {string} errors @param {Report} report @param {AbortSignal} signal
 */
export async function withLines(binary, errors, report, signal) {
  if (!errors.includes("    at wasm ")) return errors;
  return String((await ask("clang", { binary, errors }, report, signal)).errors);
}
