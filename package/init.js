import load from "../www/pkg/star_omok.js";

/** @param {import("./init.d.ts").Source} [source] */
export async function init(source) {
  await load({ module_or_path: source });
}

export * from "./contract.js";
