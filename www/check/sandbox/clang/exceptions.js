// C++ exceptions, for a library that was built without them. A call within a `try` comes here as
// `invoke_…`, and a `throw` unwinds to it as a JavaScript exception. This is Emscripten's ABI.

/** What a program that catches needs beside this file. */
export const CATCH_PRELUDE = `#include <stdexcept>
extern "C" {
__attribute__((used)) unsigned long __THREW__;
__attribute__((used)) int __threwValue;
__attribute__((export_name("judge_threw"))) void *__judge_threw() { return &__THREW__; }
__attribute__((export_name("judge_throw"))) void __judge_throw(int is_range) {
    if (is_range) throw std::out_of_range("out of range");
    throw std::invalid_argument("invalid argument");
}
}
`;

export const EXCEPTION_IMPORTS =
  /^(invoke_\w+|__cxa_(find_matching_catch_\d+|(allocate|free)_exception|(re)?throw|(begin|end)_catch|get_exception_ptr)|__resumeException|llvm_eh_typeid_for|[gs]etTempRet0)$/;

export class Thrown extends Error {
  /** @param {number} object @param {number} type @param {string} typeName */
  constructor(object, type, typeName) {
    super(typeName.replace(/^St\d+/, "std::"));
    this.object = object;
    this.type = type;
  }
}

/**
 * @param {() => Record<string, any>} exports
 * @param {(at: number) => number} word @param {(at: number) => string} string
 * @returns {(name: string) => Function | undefined} The import of this name.
 */
export function exceptions(exports, word, string) {
  /** @type {Thrown} */
  let latest;
  let selector = 0;
  /** A type's descriptor is an object, whose own class says whether a base follows its name. @param {number} type @returns {number[]} */
  function withBases(type) {
    const isDerived = string(word(word(word(type) - 4) + 4)).includes("si_class");
    return [type, ...(isDerived ? withBases(word(type + 8)) : [])];
  }

  /** @param {number} index @param {unknown[]} values */
  function invoke(index, ...values) {
    const { __stack_pointer: stack, __indirect_function_table: table, memory } = exports();
    const before = stack.value;
    try {
      return table.get(index)(...values);
    } catch (error) {
      if (!(error instanceof Thrown)) throw error;
      stack.value = before;
      new DataView(memory.buffer).setUint32(exports().judge_threw(), 1, true);
    }
  }
  /** @param {number[]} caught The types that a `try` catches; 0 for `...`. */
  function findCatch(...caught) {
    const types = withBases(latest.type);
    selector = caught.find((type) => type === 0 || types.includes(type)) ?? 0;
    return latest.object;
  }
  const again = () => {
    throw latest;
  };
  const same = (/** @type {number} */ value) => value;
  /** @type {Record<string, Function>} */
  const imports = {
    __cxa_allocate_exception: (/** @type {number} */ bytes) => exports().malloc(bytes),
    __cxa_free_exception() {},
    /** @param {number} object @param {number} type */
    __cxa_throw(object, type) {
      throw (latest = new Thrown(object, type, string(word(type + 4))));
    },
    __cxa_rethrow: again,
    __resumeException: again,
    __cxa_begin_catch: same,
    __cxa_get_exception_ptr: same,
    __cxa_end_catch() {},
    llvm_eh_typeid_for: same,
    getTempRet0: () => selector,
    setTempRet0: (/** @type {number} */ value) => (selector = value),
  };
  return (name) => {
    if (name.startsWith("invoke_j"))
      return (/** @type {[number]} */ ...values) => invoke(...values) ?? 0n;
    if (name.startsWith("invoke_")) return invoke;
    return name.startsWith("__cxa_find_matching_catch") ? findCatch : imports[name];
  };
}
