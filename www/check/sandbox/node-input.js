// The parts of Node that read standard input. This runs ahead of javascript.js, in one script.
/* exported standardInput */

/** @typedef {(...values: unknown[]) => unknown} Listener */

/**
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
