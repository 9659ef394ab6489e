// Runs one export of a script at a time, on the wasm module that the page has already compiled.

/** Each one's default export takes that module. */
const SCRIPTS = {
  page_core: () => import("../pkg/page_core.js"),
  star_omok: () => import("../pkg/star_omok.js"),
  import_games: () => import("../omok/collection/import-games.js"),
};

/** @param {unknown} progress */
const report = (progress) => self.postMessage({ progress });

self.onmessage = async ({ data: { script, module, name, args, reportsProgress } }) => {
  try {
    const exports = await SCRIPTS[/** @type {keyof typeof SCRIPTS} */ (script)]();
    await exports.default({ module_or_path: module });
    const result = await Reflect.get(exports, name)(...args, ...(reportsProgress ? [report] : []));
    const arrays = Object.values(result ?? {}).filter(ArrayBuffer.isView);
    self.postMessage({ result }, { transfer: arrays.map(({ buffer }) => buffer) });
  } catch (error) {
    // Only bad input has a code. Anything else leaves the module in doubt.
    const { code, message, values } = Object(error);
    self.postMessage(values ? { refusal: { code, message, values } } : { crash: String(error) });
  }
};
