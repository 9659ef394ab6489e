// Takes a check from start to end: makes each run that Rust's checker asks for, in the sandbox.

import { SandboxError } from "./channel.js";
import { compile, withLines } from "./compiler.js";
import { borrow } from "./pool.js";
import { slowness } from "./speed.js";

/** @import { CheckProgress, Job, Fault, Language, PageChecker, Program, Execution } from "../pkg/star_omok.js" */
/** @import { Channel } from "./channel.js" */
/** @import { Progress, Runtime } from "./download.js" */
/** @typedef {{ downloading: Progress, starting: () => void, compiling: () => void, running: (progress: CheckProgress) => void }} Report */

/** What each language that the page runs must download. @type {Partial<Record<Language, Runtime>>} */
export const RUNTIMES = {
  c: "clang",
  cpp: "clang",
  java: "java",
  python: "python",
  javascript: "node",
};
/** What a worker may say that a run ended with. @type {unknown[]} */
const ENDINGS = ["crash", "output-limit", "memory-limit", "syntax-error", "unsupported"];
/** A worker that is not ready again this soon after a run is replaced. */
const TIDY_LIMIT_MS = 500;
/** A time-out counts only if the device has not become this much slower since it was measured. */
const SLOWDOWN = 1.3;

/** @param {Channel} worker @param {Job} job @param {AbortSignal} signal @returns {Promise<Execution>} */
async function runOn(worker, job, signal) {
  const [text, start] = [{ output: "", errors: "" }, performance.now()];
  /** @param {Record<string, unknown>} message */
  function take(message) {
    for (const name of /** @type {const} */ (["output", "errors"])) {
      const more = typeof message[name] === "string" ? message[name] : "";
      text[name] = (text[name] + more).slice(0, 2 * job.maxOutput);
    }
    return message.ended;
  }
  worker.send(job);
  const last = await worker.until(take, job.timeLimitMs, signal);
  const ending = ENDINGS.includes(last?.stopped) ? /** @type {Fault} */ (last?.stopped) : null;
  const timeMs = Math.round(last ? performance.now() - start : job.timeLimitMs);
  return { ...text, stopped: last ? ending : "time-limit", timeMs };
}

/** @param {PageChecker} checker @param {Report} report @param {AbortSignal} signal */
async function makeRuns(checker, report, signal) {
  const program = checker.program();
  const runtime = RUNTIMES[program.language] ?? "node";
  const isCompiled = runtime === "clang" || runtime === "java";
  const compiled = isCompiled ? await compile(runtime, program, report, signal) : undefined;
  if (compiled && !("binary" in compiled)) {
    return checker.record({ ...compiled, output: "", timeMs: 0 });
  }
  async function start() {
    const started = await borrow(compiled ? "wasi" : runtime, report, signal);
    await started.worker.ask({ program, ...compiled }, signal);
    return started;
  }
  /** @type {Awaited<ReturnType<typeof start>> | void} */
  let sandbox = await start();
  let percent = await slowness(60, signal);
  for (let job = checker.next(percent); job; job = checker.next(percent)) {
    sandbox ??= await start();
    report.running(checker.progress());
    const run = await runOn(sandbox.worker, job, signal);
    if (run.stopped === "time-limit") {
      // The browser ends the sandbox's whole process when a script has filled its heap.
      if (!(await sandbox.frame.isAlive())) run.stopped = "memory-limit";
      sandbox = sandbox.end();
      const before = percent;
      percent = Math.max(percent, await slowness(250, signal));
      if (percent > SLOWDOWN * before && run.stopped === "time-limit") continue;
    } else if (
      !(await sandbox.worker.until(({ ready }) => ready, (TIDY_LIMIT_MS * percent) / 100, signal))
    ) {
      sandbox = sandbox.end();
    }
    if (compiled) run.errors = await withLines(compiled.binary, run.errors, report, signal);
    checker.record(run);
  }
  if (runtime === "python") sandbox?.giveBack();
}

/** Runs until the checker has its result. @param {PageChecker} checker @param {Report} report @param {AbortSignal} signal */
export async function runCheck(checker, report, signal) {
  const ended = new AbortController();
  const end = () => ended.abort(signal.reason);
  signal.throwIfAborted();
  signal.addEventListener("abort", end);
  try {
    await makeRuns(checker, report, ended.signal);
  } catch (error) {
    if (!(error instanceof SandboxError)) throw error;
    while (!checker.result()) {
      checker.record({ output: "", errors: error.message, stopped: "unsupported", timeMs: 0 });
    }
  } finally {
    signal.removeEventListener("abort", end);
    ended.abort();
  }
}
