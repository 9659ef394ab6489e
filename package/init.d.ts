export * from "./contract.js";

/** The address of `star-omok/module.wasm`, or its response, bytes or compiled module. */
export type Source = string | URL | Response | BufferSource | WebAssembly.Module;

/** Makes the other exports ready. By default it fetches the module from beside its script. */
export function init(source?: Source): Promise<void>;
