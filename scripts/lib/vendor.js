// The editor and the checker's runtimes, bundled into www/vendor.

import { build } from "esbuild";
import { copyFileSync, rmSync, statSync, writeFileSync } from "node:fs";

export async function buildVendor() {
  rmSync("www/vendor", { recursive: true, force: true });
  const options = { bundle: true, minify: true, logLevel: /** @type {const} */ ("error") };
  await build({
    ...options,
    entryPoints: ["scripts/vendor/editor.js"],
    format: "esm",
    outfile: "www/vendor/editor.js",
  });
  await build({
    ...options,
    entryPoints: ["scripts/vendor/python.js"],
    outfile: "www/vendor/python/runtime.js",
    external: ["node:*", "ws"],
    define: { "import.meta.url": "self.location.href" },
    // Pyodide refuses a classic worker only because it could not import its parts, which are here.
    banner: { js: "self.importScripts=undefined;" },
  });
  const copied = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
  for (const name of copied)
    copyFileSync(`node_modules/pyodide/${name}`, `www/vendor/python/${name}`);
  const sizes = ["runtime.js", ...copied].map((name) => [
    name,
    statSync(`www/vendor/python/${name}`).size,
  ]);
  writeFileSync("www/vendor/python/sizes.json", JSON.stringify(Object.fromEntries(sizes)));
}
