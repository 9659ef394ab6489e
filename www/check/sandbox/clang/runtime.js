// What a compiled program calls and the toolchain does not supply: the sanitizers' handlers, which
// print as the native ones do, and the growing of memory.

import { overflowsBrowser } from "../serve.js";
import { EXCEPTION_IMPORTS, Thrown, exceptions } from "./exceptions.js";

/** @import { Job, Fault } from "../../../pkg/page_check.js" */

/** Thrown to end a run. */
export class Halt extends Error {
  /** @param {Fault} stopped @param {string} message */
  constructor(stopped, message) {
    super(message);
    this.stopped = stopped;
  }
}

/** @param {string} name */
export const isSupplied = (name) =>
  /^(__ubsan_handle_|__wrap_|__judge_|system$)/.test(name) || EXCEPTION_IMPORTS.test(name);
const PAGE = 1 << 16;

/** The wasm frames of a stack, for the compiler to turn into lines. @param {unknown} error */
const frames = (error) =>
  [...String(Object(error).stack).matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)]
    .map(([, offset]) => `    at wasm ${offset}\n`)
    .join("");

/** @param {unknown} error */
export function whyTrapped(error) {
  if (error instanceof Thrown)
    return new Halt("crash", `terminate called after throwing ${error.message}\n${frames(error)}`);
  if (overflowsBrowser(error))
    return new Halt("unsupported", `${frames(error)}(signal: stack-overflow)\n`);
  const signal = /unreachable/i.test(String(error))
    ? "SIGABRT"
    : /by zero|overflow/.test(String(error))
      ? "SIGFPE"
      : "SIGSEGV";
  return new Halt("crash", `${frames(error)}(signal: ${signal})\n`);
}

/**
 * @param {string} fileName @param {Job} job
 * @param {() => Record<string, any>} exports @param {(text: string) => void} printError
 */
export function runtime(fileName, job, exports, printError) {
  const memory = () => exports().memory;
  const view = () => new DataView(memory().buffer);
  const word = (/** @type {number} */ at) => view().getUint32(at, true);
  /** @param {number} at */
  function string(at) {
    const bytes = new Uint8Array(memory().buffer, at);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }
  /** A handler's data starts with a file, a line and a column. @param {number} data @param {string} text */
  const report = (data, text) =>
    `${string(word(data))}:${word(data + 4)}:${word(data + 8)}: runtime error: ${text}\n`;
  /** @param {string} text */
  const fatal = (text) => (/** @type {number} */ data) => {
    throw new Halt("crash", report(data, text));
  };
  const told = new Set();
  /** @param {number} place */
  const isNews = (place) => job.profile === "sanitized" && !told.has(place) && told.add(place);

  /** A type's size is in its descriptor, and a wide value is passed by address. @param {number} type @param {number} value */
  function integer(type, value) {
    const info = view().getUint16(type + 2, true);
    const bits = 1 << (info >> 1);
    const raw = bits > 32 ? view().getBigUint64(value, true) : BigInt(value);
    return (info & 1 ? BigInt.asIntN : BigInt.asUintN)(Math.min(bits, 64), raw);
  }

  /** The size of each array that was passed to a function, by its address. @type {Map<number, number>} */
  const arrays = new Map();
  let grown = 0;
  /** @type {Record<string, Function>} */
  const imports = {
    __judge_array: (/** @type {number} */ start, /** @type {number} */ bytes) =>
      void arrays.set(start, bytes),
    /** @param {number[]} values */
    __judge_index(...[start, elementBytes, rank, line, column, index]) {
      const length = (arrays.get(start) ?? NaN) / elementBytes;
      if (Number.isInteger(length) && (index < 0 || index >= length) && isNews(-line)) {
        const text = `index ${index} out of bounds for type '${`[${length}]`.repeat(rank)}'`;
        printError(`${fileName}:${line}:${column}: runtime error: ${text}\n`);
      }
      return index;
    },
    /** @param {number} data @param {number} index */
    __ubsan_handle_out_of_bounds(data, index) {
      if (!isNews(data)) return;
      const [value, type] = [integer(word(data + 16), index), string(word(data + 12) + 4)];
      printError(report(data, `index ${value} out of bounds for type ${type}`));
    },
    __ubsan_handle_missing_return: fatal("reached the end of a function without returning a value"),
    __ubsan_handle_divrem_overflow_abort: fatal("division by zero"),
    __ubsan_handle_type_mismatch_v1_abort: fatal("use of a null pointer"),
    /** @param {number} message */
    __judge_assertion(message) {
      if (!isNews(message)) return;
      const text = string(message).replace(/.*failed: |\n/g, "");
      printError(`Assertion '${text}' failed.\n${frames(new Error())}`);
    },
    /** The compiled library has no exceptions, and calls this in their place. @param {number} format */
    __wrap__ZNSt3__222__libcpp_verbose_abortEPKcz(format) {
      const [kind] = string(format).split(" ");
      if (["out_of_range", "invalid_argument"].includes(kind))
        exports().judge_throw?.(kind === "out_of_range");
      throw new Thrown(0, 0, `std::${kind}`);
    },
    /** @param {number} bytes */
    __wrap_sbrk(bytes) {
      if ((grown += bytes >>> 0) > job.memoryLimitMb * 2 ** 20) throw new Halt("memory-limit", "");
      return memory().grow(Math.ceil(bytes / PAGE)) * PAGE;
    },
    // As a judge's shell answers `system("pause")`.
    system: () => 127 << 8,
  };
  const exceptionImport = exceptions(exports, word, string);
  return new Proxy(imports, {
    get: (_, name) => imports[String(name)] ?? exceptionImport(String(name)),
  });
}
