// Node's fs and standard streams, on a machine whose only files are those streams.

import { Buffer } from "buffer";
import { Readable, Writable } from "readable-stream";

/** @import { Listener, Timers } from "./loop.js" */
/** @import { Transcript } from "../serve.js" */

const DESCRIPTORS = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

/** A judge starts the program at the root, so `./dev/stdin` is there too. @param {unknown} file */
function descriptorOf(file) {
  const path = String(file)
    .replace(/^\.?\/*/, "/")
    .replace(/^\/(dev|proc\/self)\/fd\//, "");
  return typeof file === "number" || /^\d$/.test(path)
    ? Number(path.at(-1))
    : DESCRIPTORS.indexOf(path);
}

/** @param {unknown} file */
function opened(file) {
  if (descriptorOf(file) >= 0) return descriptorOf(file);
  const error = new Error(`ENOENT: no such file or directory, open '${file}'`);
  throw Object.assign(error, { code: "ENOENT" });
}

/** @param {string} input @param {Transcript} record @param {Timers} timers */
export function standardFiles(input, record, timers) {
  const bytes = Buffer.from(input);
  let position = 0;
  /** Opening /dev/stdin starts again from the top of the judge's file. @param {unknown} file */
  function rest(file) {
    opened(file);
    const start = typeof file === "number" ? position : 0;
    if (typeof file === "number") position = bytes.length;
    return Buffer.from(bytes.subarray(start));
  }
  /** @param {any} options */
  const encodingOf = (options) => (typeof options === "string" ? options : options?.encoding);

  /** What goes to any other file is lost, as it is on a judge. @param {unknown} file @param {any} written */
  function write(file, written) {
    const take = [undefined, record.output, record.errors][descriptorOf(file)];
    take?.(written instanceof Uint8Array ? written : String(written));
    return Buffer.byteLength(written);
  }

  /** @param {unknown} file @param {any} [options] */
  function createReadStream(file, options) {
    const from = options?.fd ?? file;
    const read = () =>
      timers.setImmediate(() => [rest(from), null].forEach((chunk) => stream.push(chunk)));
    let isAsked = false;
    const stream = new Readable({
      encoding: encodingOf(options),
      read: () => void (isAsked ||= Boolean(read())),
    });
    return Object.assign(stream, { fd: 0 });
  }

  /** @param {unknown} file */
  function createWriteStream(file) {
    const stream = new Writable({ write: (chunk, _, done) => (write(file, chunk), done()) });
    return Object.assign(stream, { fd: descriptorOf(file) });
  }

  /** @param {unknown} file @param {unknown} [options] */
  const readFileSync = (file, options) =>
    encodingOf(options) ? rest(file).toString(encodingOf(options)) : rest(file);
  /** @param {unknown} file @param {unknown} options */
  const readFile = (file, options) =>
    new Promise((resolve) => timers.setImmediate(resolve)).then(() => readFileSync(file, options));
  /** @param {unknown} file */
  const stat = (file) => ({ size: opened(file) === 0 ? bytes.length : 0, isFile: () => true });

  const fs = {
    readFileSync,
    /** @param {unknown} file @param {any[]} more */
    readFile(file, ...more) {
      /** @type {Listener} */
      const done = more.pop();
      readFile(file, more[0]).then((content) => done(null, content), done);
    },
    /** @param {number} _ @param {Uint8Array} into @param {any} [offset] @param {number} [length] */
    readSync(_, into, offset = 0, length = undefined) {
      const at = offset?.offset ?? (Number(offset) || 0);
      const part = bytes.subarray(
        position,
        position + (offset?.length ?? length ?? into.length - at),
      );
      into.set(part, at);
      position += part.length;
      return part.length;
    },
    writeSync: write,
    writeFileSync: write,
    appendFileSync: write,
    openSync: opened,
    closeSync() {},
    existsSync: (/** @type {unknown} */ file) => descriptorOf(file) >= 0,
    statSync: stat,
    fstatSync: stat,
    createReadStream,
    createWriteStream,
    promises: {
      readFile,
      writeFile: async (/** @type {unknown} */ file, /** @type {unknown} */ text) =>
        void write(file, text),
    },
  };
  return {
    fs,
    stdin: createReadStream(0),
    stdout: createWriteStream(1),
    stderr: createWriteStream(2),
  };
}
