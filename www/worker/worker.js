// Runs one export at a time, on the module that the page has already compiled.

import * as core from "../pkg/star_omok.js";

/** @type {Promise<unknown>} */
let ready;

self.onmessage = async ({ data: { module, name, args } }) => {
  try {
    await (ready ??= core.default({ module_or_path: module }));
    self.postMessage({ result: Reflect.get(core, name)(...args) });
  } catch (error) {
    // Only bad input has a code. Anything else leaves the module in doubt.
    const { code, message, values } = Object(error);
    self.postMessage(values ? { refusal: { code, message, values } } : { crash: String(error) });
  }
};
