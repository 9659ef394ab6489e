// Ready on import, with no top-level await and no file beside it: some tool fails on each of those.

import { initSync } from "../www/pkg/star_omok.js";
import { base64 } from "./embedded.js";

const text = atob(base64);
const module = new Uint8Array(text.length);
for (let at = 0; at < text.length; at++) module[at] = text.charCodeAt(at);
initSync({ module });

export * from "./contract.js";
