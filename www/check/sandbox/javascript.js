// Runs a JavaScript program on one input after another, with as much of Node as solutions use.
/* global standardInput */

const realTimeout = setTimeout.bind(self);
/** Thrown to unwind a program that has exited. */
const EXITED = Symbol("exited");
/** @type {(() => Promise<unknown>) | undefined} */
let compiled;

/** @type {(error: unknown) => void} */
let onUncaught = () => {};
for (const kind of ["error", "unhandledrejection"]) {
  addEventListener(kind, (event) => {
    event.preventDefault();
    onUncaught(Reflect.get(event, kind === "error" ? "error" : "reason"));
  });
}

self.onmessage = ({ ports: [port] }) => {
  const ownGlobals = new Set(Object.keys(self));
  /** Once the program has unwound, what it left behind is cleared for the next run. */
  function tidy() {
    for (const name of Object.keys(self))
      if (!ownGlobals.has(name)) Reflect.deleteProperty(self, name);
    port.postMessage({ ready: true });
  }
  /** @param {object} result */
  function report(result) {
    port.postMessage(result);
    realTimeout(tidy);
  }
  port.onmessage = ({ data }) => ("program" in data ? runProgram(data, report) : tidy());
};

/** @param {string} program @returns {() => Promise<unknown>} */
function compile(program) {
  // The wrapper shares the program's first line, so that line numbers stay right.
  const script = `self.main = async function(){${withoutImports(program)}\n}\n//# sourceURL=main.js`;
  importScripts(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  return Reflect.get(self, "main");
}

/**
 * @param {{ program: string, input: string, maxOutput: number }} errand
 * @param {(result: object) => void} report
 */
function runProgram({ program, input, maxOutput }, report) {
  let [output, errors, isOver] = ["", "", false];
  function finish(crashed = false) {
    if (!isOver) report({ output, errors, crashed });
    isOver = true;
  }

  /** @param {unknown} error */
  function crash(error) {
    if (error === EXITED) return;
    const [, line] = /main\.js:(\d+)/.exec(Object(error).stack) ?? [];
    errors += `${line ? `main.js:${line}: ` : ""}${String(error)}\n`;
    finish(true);
  }
  onUncaught = crash;

  /** @param {unknown} text */
  function print(text) {
    output += text;
    if (output.length > maxOutput) exit();
    return true;
  }
  const printError = (/** @type {unknown} */ text) =>
    Boolean((errors = (errors + text).slice(-maxOutput)));
  /** @param {number} code */
  function exit(code = 0) {
    errors += code ? `(exit status: ${code})\n` : "";
    finish(code !== 0);
    throw EXITED;
  }

  // As in Node, the program has ended when nothing is left to wait for.
  const waiting = new Set();
  // One more turn lets an unhandled rejection be heard first.
  const endIfIdle = () =>
    realTimeout(() => waiting.size === 0 && finish(Boolean(Reflect.get(process, "exitCode"))));
  /** @param {Listener} act @param {number} delay @param {unknown[]} values */
  function later(act, delay = 0, ...values) {
    const timer = realTimeout(() => {
      if (waiting.delete(timer) && !isOver) act(...values);
      realTimeout(endIfIdle);
    }, delay);
    waiting.add(timer);
    return timer;
  }

  const { fs, readline, stdin } = standardInput(input, later, (descriptor, text) =>
    (descriptor === 2 ? printError : print)(text),
  );
  const process = {
    stdin,
    stdout: { write: print, fd: 1 },
    stderr: { write: printError, fd: 2 },
    exit,
    platform: "linux",
    argv: ["node", "main.js"],
    env: {},
    cwd: () => "/",
    nextTick: queueMicrotask.bind(self),
  };
  /** @type {Record<string, unknown>} */
  const modules = {
    fs,
    readline,
    process,
    os: { EOL: "\n" },
    path: { join: (/** @type {string[]} */ ...parts) => parts.join("/") },
  };
  const module = { exports: {} };
  /** @param {string} name */
  const require = (name) => {
    const found = modules[name.replace(/^node:/, "")];
    if (!found) throw new Error(`Cannot find module '${name}'`);
    return found;
  };
  const logTo =
    (/** @type {Listener} */ write) =>
    (/** @type {unknown[]} */ ...values) =>
      void write(`${formatted(values)}\n`);
  const console = {
    log: logTo(print),
    info: logTo(print),
    error: logTo(printError),
    warn: logTo(printError),
  };
  const timers = {
    setTimeout: later,
    setImmediate: (/** @type {Listener} */ act) => later(act),
    clearTimeout: (/** @type {unknown} */ timer) => void waiting.delete(timer),
  };
  Object.assign(self, {
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    process,
    console,
    global: self,
    __dirname: "/",
    ...timers,
  });

  (compiled ??= compile(program))().catch(crash);
  realTimeout(endIfIdle);
}

/** @param {string} program */
function withoutImports(program) {
  const statement = /^import\s+(?:\*\s+as\s+)?(\w+|\{[^}]*\})\s+from\s+(["'][\w:]+["'])/gm;
  return program
    .replace(/^#!.*/, "")
    .replace(
      statement,
      (_, names, from) => `const ${names.replaceAll(" as ", ": ")} = require(${from})`,
    );
}

/** What Node's console.log prints for these values. @param {unknown[]} values */
function formatted([first, ...rest]) {
  /** @param {unknown} value @returns {string} */
  const shown = (value) =>
    Array.isArray(value)
      ? `[ ${value.map(shown).join(", ")} ]`
      : typeof value === "bigint"
        ? `${value}n`
        : String(value);
  if (first === undefined && rest.length === 0) return "";
  const start =
    typeof first === "string"
      ? first.replace(/%[dis]/g, (mark) => (rest.length ? String(rest.shift()) : mark))
      : shown(first);
  return [start, ...rest.map(shown)].join(" ");
}
