// Runs one export at a time, or an import of games, on the module that the page has already compiled.

const BINDINGS = {
  page_core: () => import("../pkg/page_core.js"),
  star_omok: () => import("../pkg/star_omok.js"),
};

self.onmessage = async ({ data: { moduleName, module, name, args } }) => {
  try {
    const core = await BINDINGS[/** @type {keyof typeof BINDINGS} */ (moduleName)]();
    await core.default({ module_or_path: module });
    if (name !== "importGames")
      return self.postMessage({ result: Reflect.get(core, name)(...args) });
    const { importGames } = await import("../omok/collection/import-games.js");
    const result = await importGames(core, (progress) => self.postMessage({ progress }), args[0]);
    self.postMessage({ result }, { transfer: [result.bytes.buffer] });
  } catch (error) {
    // Only bad input has a code. Anything else leaves the module in doubt.
    const { code, message, values } = Object(error);
    self.postMessage(values ? { refusal: { code, message, values } } : { crash: String(error) });
  }
};
