// Runs a compiled C, C++ or Java program, in a fresh instance for each input.

import * as shim from "@bjorn3/browser_wasi_shim";
import { Halt, runtime, whyTrapped } from "./clang/runtime.js";
import { overflowsBrowser, serveRuns, transcript } from "./serve.js";

/** @import { Job } from "../../pkg/page_check.js" */
/** @import { Transcript } from "./serve.js" */

/** @param {string} input @param {Transcript} record */
function system(input, record) {
  const stdin = new shim.File(new TextEncoder().encode(input), { readonly: true });
  // As terminals, so that C writes each line at once.
  const terminals = [record.output, record.errors].map(
    (write) =>
      new shim.ConsoleStdout((bytes) => {
        write(bytes);
        if (record.isOver()) throw new Halt("output-limit", "");
      }),
  );
  const root = new shim.PreopenDirectory(
    "/",
    new Map([["dev", new shim.Directory([["stdin", stdin]])]]),
  );
  return new shim.WASI(["main"], [], [new shim.OpenFile(stdin), ...terminals, root], {
    debug: false,
  });
}

/** Java's own checks throw; these are the ones that it leaves to the machine. @param {unknown} error @param {string} lastWords */
function whyJavaTrapped(error, lastWords) {
  const thrown = (/** @type {string} */ name) => `Exception in thread "main" java.lang.${name}\n`;
  if (overflowsBrowser(error)) return new Halt("unsupported", thrown("StackOverflowError"));
  if (/by zero/.test(String(error)))
    return new Halt("crash", thrown("ArithmeticException: / by zero"));
  if (lastWords.endsWith("Out of memory")) return new Halt("memory-limit", "\n");
  return new Halt("unsupported", `${error}\n`);
}

/** @param {number} status */
const exited = (status) =>
  status ? new Halt("crash", `(exit status: ${status})\n`) : { stopped: null, message: "" };

/** Where the browser can give it one, that stack is deeper than a worker's. @param {any} start @returns {() => unknown} */
const onOwnStack = (start) => Reflect.get(WebAssembly, "promising")?.(start) ?? start;

/** @param {import("./serve.js").Loadable} loadable @param {MessagePort} port */
async function load({ binary, program }, port) {
  const module = await WebAssembly.compile(binary);
  Reflect.set(Error, "stackTraceLimit", 40);

  return async (/** @type {Job} */ job) => {
    const record = transcript(port, job);
    const wasi = system(job.input, record);
    const instance = await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: wasi.wasiImport,
      env: runtime(program.fileName, job, () => wasi.inst.exports, record.errors),
      teavmMath: /** @type {any} */ (Math),
    });
    try {
      wasi.inst = /** @type {any} */ (instance);
      await onOwnStack(instance.exports._start)();
      record.end(null);
    } catch (error) {
      const explain = program.language === "java" ? whyJavaTrapped : whyTrapped;
      const { stopped, message } =
        error instanceof shim.WASIProcExit
          ? exited(error.code & 0xff)
          : error instanceof Halt
            ? error
            : explain(error, record.lastErrors());
      record.end(stopped, message);
    }
    port.postMessage({ ready: true });
  };
}

serveRuns(async (_, port) => (loadable) => load(loadable, port));
