// Runs one JavaScript program once, with as much of Node as a judge's solutions use.

self.onmessage = ({ ports: [port] }) => {
  port.onmessage = () => {
    port.onmessage = ({ data }) => runProgram(data, (result) => port.postMessage(result));
    port.postMessage({ ready: true });
  };
};

/** @typedef {(...values: unknown[]) => unknown} Listener */

/**
 * @param {{ program: string, input: string, maxOutput: number }} errand
 * @param {(result: object) => void} report Only its first call counts.
 */
function runProgram({ program, input, maxOutput }, report) {
  let [output, errors] = ["", ""];
  const stop = Symbol("stop");
  const finish = (crashed = false) => report({ output, errors, crashed });

  /** @param {unknown} error */
  function crash(error) {
    if (error === stop) return;
    const [, line] = /main\.js:(\d+)/.exec(Object(error).stack) ?? [];
    errors += `${line ? `main.js:${line}: ` : ""}${String(error)}\n`;
    finish(true);
  }
  addEventListener("error", (event) => {
    event.preventDefault();
    crash(event.error ?? event.message);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    crash(event.reason);
  });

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
    throw stop;
  }

  // As in Node, the program has ended when nothing is left to wait for.
  const [realTimeout, waiting] = [setTimeout.bind(self), new Set()];
  const channel = new MessageChannel();
  channel.port1.onmessage = () =>
    waiting.size === 0 && finish(Boolean(Reflect.get(process, "exitCode")));
  /** @param {Listener} act @param {number} delay @param {unknown[]} values */
  function later(act, delay = 0, ...values) {
    const timer = realTimeout(() => {
      if (waiting.delete(timer)) act(...values);
      channel.port2.postMessage(0);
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

  // The wrapper shares the program's first line, so that line numbers stay right.
  const script = `(async function(){${withoutImports(program)}\n})()\n//# sourceURL=main.js`;
  importScripts(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  later(() => {});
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

/**
 * The ways to read standard input.
 * @param {string} input
 * @param {(act: Listener) => unknown} later
 * @param {(descriptor: unknown, text: unknown) => unknown} write
 */
function standardInput(input, later, write) {
  const bytes = Object.assign(new TextEncoder().encode(input), { toString: () => input });

  /** An emitter that plays `events` once the program has had the chance to listen. @param {[string, ...unknown[]][]} events @param {unknown[]} items */
  function stream(events, items) {
    /** @type {Record<string, Listener[]>} */
    const listeners = {};
    const emit = (/** @type {string} */ name, /** @type {unknown[]} */ ...values) => {
      const current = listeners[name] ?? [];
      if (name === "close") listeners.close = [];
      current.forEach((listener) => listener(...values));
    };
    const emitter = {
      fd: 0,
      /** @param {string} name @param {Listener} listener */
      on(name, listener) {
        listeners[name] = [...(listeners[name] ?? []), listener];
        return emitter;
      },
      /** @param {string} name @param {Listener} listener */
      once(name, listener) {
        let isDue = true;
        return emitter.on(name, (...values) => isDue && ((isDue = false), listener(...values)));
      },
      close: () => emit("close"),
      setEncoding: () => emitter,
      resume: () => emitter,
      pause: () => emitter,
      async *[Symbol.asyncIterator]() {
        yield* items;
      },
    };
    later(() => events.forEach((event) => emit(...event)));
    return emitter;
  }

  /** @param {unknown} path @param {unknown} [encoding] */
  function readFileSync(path, encoding) {
    if (![0, "/dev/stdin", "dev/stdin", "./dev/stdin"].includes(/** @type {string} */ (path))) {
      throw new Error(`ENOENT: no such file '${path}'. A judge gives the input on /dev/stdin.`);
    }
    return encoding ? input : bytes;
  }

  const lines = input.trimEnd().split("\n");
  const lineEvents = lines.map((line) => /** @type {[string, string]} */ (["line", line]));
  return {
    fs: {
      readFileSync,
      writeSync: write,
      writeFileSync: write,
      existsSync: (/** @type {unknown} */ path) => path === "/dev/stdin",
    },
    readline: { createInterface: () => stream([...lineEvents, ["close"]], lines) },
    stdin: stream([["data", input], ["end"], ["close"]], [input]),
  };
}
