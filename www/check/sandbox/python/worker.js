// Runs a Python program on one input after another, in one Pyodide.

import { loadPyodide } from "pyodide";
// @ts-expect-error The package has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { fetchFrom, overflowsBrowser, serveRuns, transcript } from "../serve.js";
import harness from "./harness.py";

/** @import { Job, Fault } from "../../../pkg/page_check.js" */

/** Python takes a refusal as a MemoryError. @param {() => number} mostBytes */
function capMemory(mostBytes) {
  const { grow } = WebAssembly.Memory.prototype;
  /** @this {WebAssembly.Memory} @param {any} pages */
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > mostBytes()) throw new RangeError("no memory");
    return grow.call(this, pages);
  };
}

serveRuns(async (files, port) => {
  fetchFrom(files);
  const python = await loadPyodide({ indexURL: "file:///python/", createPyodideModule });
  /** @type {import("../serve.js").Transcript} */
  let record;
  python.setStdout({
    write(bytes) {
      const wasOver = record.isOver();
      record.output(bytes);
      // An error unwinds a program that floods, and saves starting Python again. Only one,
      // so that its buffers can then be emptied.
      if (record.isOver() && !wasOver) throw Object.assign(new Error("flooded"), { code: "EPIPE" });
      return bytes.length;
    },
  });
  python.setStderr({ write: (bytes) => (record.errors(bytes), bytes.length) });
  const prepare = python.runPython(harness, { filename: "harness.py" });
  let megabytes = 0;
  // The interpreter itself takes some.
  capMemory(() => (megabytes + 32) * 2 ** 20);

  /** @param {Function} run @param {Job} job */
  function runOn(run, job) {
    record = transcript(port, job);
    megabytes = job.memoryLimitMb;
    /** @param {Fault | undefined} stopped @param {string} lastWords */
    const end = (stopped, lastWords) => record.end(stopped ?? null, lastWords);
    try {
      run(job.input, end);
      port.postMessage({ ready: true });
    } catch (error) {
      // Python itself has died.
      const isTooDeep = overflowsBrowser(error);
      end("unsupported", isTooDeep ? "recursion this deep through built-in functions" : `${error}`);
    }
  }
  return async ({ program }) => {
    const run = prepare(program.code, program.indexChecker ?? "");
    return (job) => runOn(run, job);
  };
});
