import { readFileSync } from "node:fs";
import { initSync } from "../www/pkg/star_omok.js";

initSync({ module: readFileSync(new URL("../www/pkg/star_omok_bg.wasm", import.meta.url)) });

export * from "./contract.js";
