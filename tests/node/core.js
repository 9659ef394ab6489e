import { readFileSync } from "node:fs";
import * as checkCore from "../../www/pkg/page_check.js";
import * as core from "../../www/pkg/star_omok.js";

const bytesOf = (name) => readFileSync(new URL(`../../www/pkg/${name}_bg.wasm`, import.meta.url));
export const { memory } = core.initSync({ module: bytesOf("star_omok") });
checkCore.initSync({ module: bytesOf("page_check") });
export { checkCore, core };
