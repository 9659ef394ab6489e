// Runs a JavaScript program on one input after another, as Node on Linux would.

import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { overflowsBrowser, serveRuns, transcript } from "../serve.js";
import { Console } from "./console.js";
import { standardFiles } from "./files.js";
import { eventLoop, nextTurn } from "./loop.js";
import { Unsupported, partial, requireOn } from "./modules.js";
import { cwd, nextTick } from "./process.js";
import { asScript } from "./script.js";

/** @import { Job, Program } from "../../../pkg/page_check.js" */
/** @import { Transcript } from "../serve.js" */

/** Thrown to unwind a program that has exited. */
const EXITED = Symbol("exited");

/** @type {(error: unknown) => void} */
let onUncaught = () => {};
for (const kind of ["error", "unhandledrejection"]) {
  addEventListener(kind, (event) => {
    event.preventDefault();
    onUncaught(Reflect.get(event, kind === "error" ? "error" : "reason"));
  });
}

/** @param {unknown} error */
function described(error) {
  const frames = String(Object(error).stack).match(/\bmain\.js:\d+:\d+/g) ?? [];
  return frames.map((frame) => `    at ${frame}\n`).join("");
}

/** @param {Function} main @param {string} input @param {Transcript} record */
function run(main, input, record) {
  let isExiting = false;
  /** @param {unknown} [code] */
  function exit(code = process.exitCode) {
    process.exitCode = code;
    if (!isExiting && (isExiting = true)) process.emit("exit", code ?? 0);
    const status = Number(process.exitCode ?? 0) & 0xff;
    record.end(status ? "crash" : null, status ? `(exit status: ${status})\n` : "");
    throw EXITED;
  }
  onUncaught = (error) => {
    if (error === EXITED) return;
    // The sandbox's policy allows no `eval`.
    if (error instanceof Unsupported || error instanceof EvalError) {
      const what = error instanceof Unsupported ? error.message : "eval";
      record.end("unsupported", `${described(error)}${what}\n`);
    } else if (!process.emit("uncaughtException", error)) {
      const stopped = overflowsBrowser(error) ? "unsupported" : "crash";
      record.end(stopped, `${String(error)}\n${described(error)}`);
    }
  };
  /** @param {() => unknown} act */
  function guarded(act) {
    try {
      Promise.resolve(act()).catch(onUncaught);
    } catch (error) {
      onUncaught(error);
    }
  }

  let hasBeenIdle = false;
  const { timers, settle } = eventLoop(() => {
    const isFirst = !hasBeenIdle && process.listenerCount("beforeExit") > 0;
    hasBeenIdle = true;
    guarded(isFirst ? () => (settle(), process.emit("beforeExit", 0)) : exit);
  }, record.isOver);
  /** @param {string | Uint8Array} written */
  const output = (written) => {
    record.output(written);
    if (record.isOver()) throw EXITED;
  };
  const { fs, ...streams } = standardFiles(input, { ...record, output }, timers);
  const nanoseconds = () => BigInt(Math.round(performance.now() * 1e6));
  /** @param {number[]} since */
  function hrtime([seconds, nanos] = [0, 0]) {
    const elapsed = Number(nanoseconds()) - seconds * 1e9 - nanos;
    return [Math.floor(elapsed / 1e9), elapsed % 1e9];
  }
  const process = Object.assign(new EventEmitter(), streams, {
    ...{ exit, nextTick, cwd, exitCode: /** @type {unknown} */ (undefined), env: {} },
    ...{ platform: "linux", argv: ["node", "/main.js"], version: "v20.0.0", browser: false },
    hrtime: Object.assign(hrtime, { bigint: nanoseconds }),
    uptime: () => performance.now() / 1000,
    openStdin: () => streams.stdin.resume(),
  });
  const machine = {
    process: partial("process", process),
    console: partial("console", new Console(streams.stdout, streams.stderr)),
  };
  const module = { exports: {} };
  const require = Object.assign(requireOn({ ...machine, fs, timers }), { main: module });
  const paths = { __dirname: "/", __filename: "/main.js" };
  Object.assign(self, { ...machine, ...timers, ...paths, require, Buffer, global: self });
  guarded(() => main.call(module.exports, module.exports, require, module));
  settle();
}

/** @param {Program} program @param {MessagePort} port */
async function load(program, port) {
  let script;
  try {
    script = asScript(program.code);
  } catch (error) {
    const { loc, message } = Object(error);
    const errors = `main.js:${loc.line}\nSyntaxError: ${message.replace(/ \(.*?\)$/, "")}\n`;
    return (/** @type {Job} */ job) => transcript(port, job).end("syntax-error", errors);
  }
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  importScripts(address);
  URL.revokeObjectURL(address);
  const main = Reflect.get(self, "main");
  Reflect.deleteProperty(self, "main");
  // A program may use these as undeclared variables, and a worker's own would not let it.
  for (const name of ["name", "location", "close"]) {
    Object.defineProperty(self, name, { value: undefined, writable: true, configurable: true });
  }
  const ownGlobals = new Set(Object.keys(self));
  /** Once the program has unwound, what it left behind is cleared for the next run. */
  function tidy() {
    for (const name of Object.keys(self)) {
      if (!ownGlobals.has(name)) Reflect.deleteProperty(self, name);
    }
    port.postMessage({ ready: true });
  }
  return (/** @type {Job} */ job) => {
    const reporter = {
      /** @param {{ ended?: boolean }} message */
      postMessage(message) {
        port.postMessage(message);
        if (message.ended) nextTurn(() => nextTurn(tidy));
      },
    };
    run(main, job.input, transcript(reporter, job));
  };
}

serveRuns(
  async (_, port) =>
    ({ program }) =>
      load(program, port),
);
