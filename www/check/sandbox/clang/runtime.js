// What a compiled program calls and the toolchain does not supply: the sanitizers' handlers, which
// print as the native ones do, and the growing of memory.

/** @import { Job, Fault, Program } from "../../../pkg/star_omok.js" */

/** Thrown to end a run. */
export class Halt extends Error {
  /** @param {Fault} stopped @param {string} message */
  constructor(stopped, message) {
    super(message);
    this.stopped = stopped;
  }
}

export const SUPPLIED =
  /^(__ubsan_handle_|__cxa_(allocate_exception|throw|free_exception|rethrow)$|__wrap_|__judge_|system$)/;
const PAGE = 1 << 16;
/** The far end of the stack, which a program in good health never reaches. */
const SCRATCH = 1024;

/** The wasm frames of a stack, for the compiler to turn into lines. @param {unknown} error */
const frames = (error) =>
  [...String(Object(error).stack).matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)]
    .map(([, offset]) => `    at wasm ${offset}\n`)
    .join("");

/** @param {unknown} error */
export function whyTrapped(error) {
  const signal = /call stack|recursion/.test(String(error))
    ? "stack-overflow"
    : /unreachable/i.test(String(error))
      ? "SIGABRT"
      : /by zero|overflow/.test(String(error))
        ? "SIGFPE"
        : "SIGSEGV";
  return new Halt("crash", `${frames(error)}(signal: ${signal})\n`);
}

/**
 * @param {Program} program @param {Job} job
 * @param {() => WebAssembly.Memory} memory @param {(text: string) => void} printError
 */
export function runtime(program, job, memory, printError) {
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
  const isNews = (place) => job.isSanitized && !told.has(place) && told.add(place);

  /** A type's size is in its descriptor, and a wide value is passed by address. @param {number} type @param {number} value */
  function integer(type, value) {
    const info = view().getUint16(type + 2, true);
    const bits = 1 << (info >> 1);
    const raw = bits > 32 ? view().getBigUint64(value, true) : BigInt(value);
    return (info & 1 ? BigInt.asIntN : BigInt.asUintN)(Math.min(bits, 64), raw);
  }

  /** @param {string} kind */
  function thrown(kind) {
    const stack = frames(new Error());
    if (/\bcatch\s*\(/.test(program.code)) {
      throw new Halt("unsupported", `${stack}catching a C++ exception\n`);
    }
    throw new Halt("crash", `terminate called after throwing ${kind}\n${stack}`);
  }

  let grown = 0;
  return {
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
    __cxa_allocate_exception: () => SCRATCH,
    __cxa_free_exception() {},
    __cxa_rethrow: () => thrown("an exception"),
    /** @param {number} _ @param {number} type */
    __cxa_throw: (_, type) => thrown(string(word(type + 4)).replace(/^St\d+/, "std::")),
    /** The compiled library has no exceptions, and calls this in their place. @param {number} format */
    __wrap__ZNSt3__222__libcpp_verbose_abortEPKcz: (format) =>
      thrown(`std::${string(format).split(" ")[0]}`),
    /** @param {number} bytes */
    __wrap_sbrk(bytes) {
      if ((grown += bytes >>> 0) > job.memoryLimitMb * 2 ** 20) throw new Halt("memory-limit", "");
      return memory().grow(Math.ceil(bytes / PAGE)) * PAGE;
    },
    // As a judge's shell answers `system("pause")`.
    system: () => 127 << 8,
  };
}
