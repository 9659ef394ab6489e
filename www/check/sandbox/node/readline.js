// Node's readline, for input that is not a terminal. It has no browser port.

import { EventEmitter } from "events";

/** @import { Listener } from "./loop.js" */

class Interface extends EventEmitter {
  /** @type {Listener | undefined} */
  #asker;
  #rest = "";
  #prompt;
  closed = false;

  /** @param {any} given Options, or the input. @param {any} [output] */
  constructor(given, output) {
    super();
    const options = given?.input ? given : { input: given, output };
    this.input = options.input;
    this.output = options.output;
    this.#prompt = options.prompt ?? "> ";
    this.input.on("data", (/** @type {unknown} */ chunk) => {
      const lines = `${this.#rest}${chunk}`.split(/\r?\n/);
      this.#rest = lines.pop() ?? "";
      // As in Node, lines that have been read are given even after `close`.
      lines.forEach((line) => this.#give(line));
    });
    this.input.on("end", () => {
      if (this.#rest) this.#give(this.#rest);
      this.close();
    });
  }

  /** @param {string} line */
  #give(line) {
    const asker = this.#asker;
    this.#asker = undefined;
    if (asker) asker(line);
    else this.emit("line", line);
  }

  /** @param {string} query @param {unknown[]} rest @returns {unknown} */
  question(query, ...rest) {
    this.output?.write(query);
    return (this.#asker = /** @type {Listener} */ (rest.at(-1)));
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    this.emit("close");
  }

  /** @param {string} prompt */
  setPrompt = (prompt) => void (this.#prompt = prompt);
  prompt = () => void this.output?.write(this.#prompt);
  pause = () => (this.input.pause(), this);
  resume = () => (this.input.resume(), this);

  [Symbol.asyncIterator]() {
    /** @type {string[]} */
    const lines = [];
    let wake = () => {};
    this.on("line", (line) => (lines.push(line), wake())).on("close", () => wake());
    const isClosed = () => this.closed;
    return (async function* () {
      while (lines.length > 0 || !isClosed()) {
        if (lines.length > 0) yield lines.shift();
        else await new Promise((resolve) => (wake = () => resolve(null)));
      }
    })();
  }
}

class PromisingInterface extends Interface {
  /** @param {string} query */
  question(query) {
    return new Promise((resolve) => super.question(query, resolve));
  }
}

/** @param {typeof Interface} Kind */
const moduleOf = (Kind) => ({
  Interface: Kind,
  createInterface: (/** @type {unknown} */ input, /** @type {unknown} */ output) =>
    new Kind(input, output),
});

export const readline = { ...moduleOf(Interface), promises: moduleOf(PromisingInterface) };
