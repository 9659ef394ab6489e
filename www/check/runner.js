// Takes a check from start to end: makes each run that Rust's checker asks for, in the sandbox.

import { PageChecker } from "../pkg/page_check.js";
import { SandboxError } from "./channel.js";
import { compile, withLines } from "./compiler.js";
import { parserFor } from "./parser.js";
import { borrow } from "./pool.js";
import { slowness } from "./speed.js";

/** @import { CheckProgress, Job, Fault, Language, Program, Submission, Task, Execution } from "../pkg/page_check.js" */
/** @import { Compiled } from "./compiler.js" */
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
/** After so long, the search for a repair tries no further edit. */
const REPAIR_MS = 45_000;

/** @param {Channel} worker @param {Job} job @param {AbortSignal} signal @returns {Promise<Execution>} */
async function runOn(worker, job, signal) {
  const [text, start] = [{ output: "", errors: "" }, performance.now()];
  /** @param {Record<string, unknown>} message */
  function take(message) {
    for (const name of /** @type {const} */ (["output", "errors"])) {
      const more = typeof message[name] === "string" ? message[name] : "";
      text[name] += more.slice(0, Math.max(0, 2 * job.maxOutput - text[name].length));
    }
    return message.ended;
  }
  worker.send(job);
  const last = await worker.until(take, job.timeLimitMs, signal);
  const ending = ENDINGS.includes(last?.stopped) ? /** @type {Fault} */ (last?.stopped) : null;
  const timeMs = Math.round(last ? performance.now() - start : job.timeLimitMs);
  return { ...text, stopped: last ? ending : "time-limit", timeMs };
}

/** @param {PageChecker} checker @param {Runtime} runtime @param {Report} report @param {AbortSignal} signal @param {number} repairMs */
async function makeRuns(checker, runtime, report, signal, repairMs) {
  const isCompiled = runtime === "clang" || runtime === "java";
  /** @type {Awaited<ReturnType<typeof borrow>> | void} */
  let sandbox = undefined;
  /** @type {{ program: Program, compiled?: Compiled, isLoaded: boolean } | undefined} */
  let build;
  let [percent, repairEnd] = [await slowness(60, signal), Infinity];
  for (let job = checker.next(percent); job; job = checker.next(percent)) {
    const progress = checker.progress();
    if (progress.phase === "repairing")
      repairEnd = Math.min(repairEnd, performance.now() + repairMs);
    if (performance.now() > repairEnd) checker.endRepairSearch();
    report.running(progress);
    if (job.isNewBuild || !build) {
      const program = /** @type {Program} */ (checker.program());
      // Later builds are parts of the stage that is being shown.
      const shown = build ? { ...report, compiling() {} } : report;
      const compiled = isCompiled ? await compile(runtime, program, shown, signal) : undefined;
      build = { program, compiled, isLoaded: false };
    }
    const { program, compiled } = build;
    if (compiled && !("binary" in compiled)) {
      checker.record({ ...compiled, output: "", timeMs: 0 });
      continue;
    }
    build.isLoaded &&= Boolean(sandbox);
    sandbox ??= await borrow(compiled ? "wasi" : runtime, report, signal);
    if (!build.isLoaded) await sandbox.worker.ask({ program, ...compiled }, signal);
    build.isLoaded = true;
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
    if (compiled && job.profile !== "instrumented")
      run.errors = await withLines(compiled.binary, run.errors, report, signal);
    checker.record({ ...run, compilerOutput: compiled?.warnings });
  }
  if (runtime === "python") sandbox?.giveBack();
}

/**
 * Runs a check to its end, where `read` takes what is wanted. `grown` hears of each earlier result.
 * @template T
 * @param {Task} task @param {Submission} submission
 * @param {{ report: Report, signal: AbortSignal, repairMs?: number, grown?: (checker: PageChecker) => void }} options
 * @param {(checker: PageChecker) => T} read
 */
export async function runCheck(
  task,
  submission,
  { report, signal, repairMs = REPAIR_MS, grown },
  read,
) {
  const parser = await parserFor(submission.language);
  signal.throwIfAborted();
  const [checker, ended] = [new PageChecker(task, submission, parser), new AbortController()];
  const end = () => ended.abort(signal.reason);
  signal.addEventListener("abort", end);
  let revision = 0;
  /** @param {CheckProgress} progress */
  function running(progress) {
    if (progress.revision !== revision && !signal.aborted) grown?.(checker);
    revision = progress.revision;
    report.running(progress);
  }
  try {
    const runtime = RUNTIMES[submission.language] ?? "node";
    await makeRuns(checker, runtime, { ...report, running }, ended.signal, repairMs).catch(
      (error) => {
        if (!(error instanceof SandboxError)) throw error;
        checker.endRepairSearch();
        while (checker.progress().phase !== "done")
          checker.record({ output: "", errors: error.message, stopped: "unsupported", timeMs: 0 });
      },
    );
    signal.throwIfAborted();
    return read(checker);
  } finally {
    signal.removeEventListener("abort", end);
    ended.abort();
    checker.free();
  }
}
