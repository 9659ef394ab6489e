// The wasm modules. Those of the first view and of Play are small, and only the last holds the engine and its weights.

import { fetchAsset } from "../app/assets.js";

/** @typedef {keyof typeof BINDINGS} ModuleName */

const BINDINGS = {
  page_star: () => import("../pkg/page_star.js"),
  page_game: () => import("../pkg/page_game.js"),
  page_core: () => import("../pkg/page_core.js"),
  page_check: () => import("../pkg/page_check.js"),
  star_omok: () => import("../pkg/star_omok.js"),
};

/** @type {Map<ModuleName, Promise<WebAssembly.Module>>} */
const compiled = new Map();

/** It is fetched and compiled once, for the page and all its workers. @param {ModuleName} name */
export function compile(name) {
  const module =
    compiled.get(name) ??
    fetchAsset(`pkg/${name}_bg.wasm`)
      .then((response) => response.arrayBuffer())
      .then(WebAssembly.compile);
  compiled.set(name, module);
  module.catch(() => compiled.delete(name));
  return module;
}

/** Makes a module's exports ready for use on the page's own thread. @param {ModuleName} name */
export async function loadModule(name) {
  const [bindings, module] = await Promise.all([BINDINGS[name](), compile(name)]);
  await bindings.default({ module_or_path: module });
}
