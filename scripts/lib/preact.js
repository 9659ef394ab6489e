// The part of Preact that the page uses, as one module with its types.

import { build } from "esbuild";
import { writeFileSync } from "node:fs";

const contents = `export { h, render } from "preact";
export { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
`;

export async function buildPreact() {
  await build({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    minify: true,
    format: "esm",
    banner: { js: "/*! Preact, by Jason Miller and contributors. MIT licence. */" },
    outfile: "www/lib/preact.js",
    logLevel: "error",
  });
  writeFileSync("www/lib/preact.d.ts", contents);
}
