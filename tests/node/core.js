import { readFileSync } from "node:fs";
import * as core from "../../www/pkg/star_omok.js";

const module = readFileSync(new URL("../../www/pkg/star_omok_bg.wasm", import.meta.url));
export const { memory } = core.initSync({ module });
export { core };
