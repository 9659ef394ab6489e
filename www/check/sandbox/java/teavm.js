// Starts the Java compiler, which TeaVM built for WasmGC. Its package has no loader, and TeaVM's own
// needs eval, so this supplies the imports that this one pinned build asks for.

/** @typedef {(...values: any[]) => any} Callable */

/** @param {unknown} value */
const same = (value) => value;
const nothing = () => {};

/** The bits of JavaScript that the module asks to have compiled. @type {Record<string, Callable>} */
const SNIPPETS = {
  "return Object.create(null);": () => Object.create(null),
  "return new Array(size);": (size) => new Array(size),
};

/** @param {WebAssembly.Module} module @returns {Promise<any>} TeaVM's `Compiler`. */
export async function createCompiler(module) {
  /** @type {Record<string, any>} */
  let exports = {};
  /** The Java object behind each JavaScript one. */
  const originals = new WeakMap();

  /** Java's exceptions arrive without a message. @param {Callable} call @returns {Callable} */
  const readable =
    (call) =>
    (...values) => {
      try {
        return call(...values);
      } catch (error) {
        const tag = exports["teavm.javaException"];
        if (!Object(error).is?.(tag)) throw error;
        const message = exports["teavm.exceptionMessage"](Object(error).getArg(tag, 0));
        const text = message && exports["teavm.stringToJs"](message);
        throw new Error(`the Java compiler failed: ${text}`, { cause: error });
      }
    };
  /** @param {Callable} call */
  const asMethod = (call) =>
    /** @this {object} @param {unknown[]} values */
    function (...values) {
      return readable(call)(this, ...values);
    };

  /** @type {Record<string, Callable>} */
  const bridge = {
    createClass: () => class {},
    defineFunction: readable,
    defineStaticMethod: (type, name, call) => (type[name] = readable(call)),
    defineMethod: (type, name, call) => (type.prototype[name] = asMethod(call)),
    defineProperty: (type, name, get) =>
      Object.defineProperty(type.prototype, name, { get: asMethod(get) }),
    javaObjectToJS(original, Type) {
      const wrapper = original && new Type();
      if (wrapper) originals.set(wrapper, original);
      return wrapper;
    },
    unwrapJavaObject: (wrapper) => originals.get(wrapper),
    wrapObject: (value) =>
      value === null ? null : (originals.get(value) ?? exports["teavm.jso.createWrapper"](value)),
    asFunction: (object, name) => object[name].bind(object),
    functionAsObject: (call, name) => ({ [name]: call }),
    global: (name) => Reflect.get(globalThis, name),
    getProperty: (object, name) => (object ?? globalThis)[name],
    setProperty: (object, name, value) => (object[name] = value),
    instanceOf: (value, type) => value instanceof type,
    isPrimitive: (value, type) => typeof value === type || value === null,
    isUndefined: (value) => value === undefined,
    wrapBoolean: Boolean,
    wrapInt: same,
    unwrapInt: same,
    unwrapByte: same,
    stringBuiltinsSupported: () => false,
  };
  for (const count of [0, 1, 2, 3]) {
    bridge[`createFunction${count}`] = (...words) => SNIPPETS[words[count]] ?? same;
    bridge[`callFunction${count}`] = (call, ...values) => call(...values);
    bridge[`callMethod${count}`] = (object, name, ...values) => object[name](...values);
    bridge[`construct${count}`] = (Type, ...values) => new Type(...values);
  }

  /** @type {Record<string, Record<string, Callable>>} */
  const imports = {
    teavmJso: bridge,
    teavmMath: { ceil: Math.ceil },
    teavmDate: { currentTimeMillis: Date.now },
    teavmConsole: { putcharStdout: nothing, putcharStderr: nothing },
    teavm: {
      linearMemory: () => exports["teavm.memory"].buffer,
      createWeakRef: (value) => new WeakRef(value),
      deref: (reference) => reference.deref() ?? null,
      takeStackTrace: () => ({ getStack: () => [] }),
      decorateException: nothing,
      notifyHeapResized: nothing,
    },
    "wasm:js-string": {
      length: (text) => text.length,
      concat: (first, second) => first + second,
      substring: (text, start, end) => text.substring(start, end),
      charCodeAt: (text, index) => text.charCodeAt(index),
      fromCharCode: (code) => String.fromCharCode(code),
      // Used only where the browser has string builtins, which we say it has not.
      fromCharCodeArray: nothing,
      intoCharCodeArray: nothing,
    },
  };
  ({ exports } = await WebAssembly.instantiate(module, imports));
  return exports.createCompiler.value();
}
