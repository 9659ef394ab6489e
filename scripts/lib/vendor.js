// The editor and the checker's sandbox, bundled with their libraries into www/vendor.

import { build } from "esbuild";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { resolve } from "node:path";
import { packClang } from "../vendor/clang.js";
import { packJava } from "../vendor/java.js";
import { packPython } from "../vendor/python.js";
import { packageNotices } from "./notices.js";
import { OLDEST_BROWSERS } from "./bundle.js";

const SANDBOX = "www/check/sandbox";
const PROCESS = resolve(SANDBOX, "node/process.js");
/** A worker's own address is a blob's, against which no other can be resolved. */
const ADDRESS = { "import.meta.url": '"file:///sandbox/"' };

/** tree-sitter imports these only under Node. @type {import("esbuild").Plugin} */
export const withoutNode = {
  name: "without Node",
  setup(plugin) {
    plugin.onResolve({ filter: /^(fs\/promises|module)$/ }, () => ({ external: true }));
  },
};

/** tree-sitter and its grammars. C is read with C++'s. */
const PARSER_FILES = {
  "tree-sitter": "node_modules/web-tree-sitter/web-tree-sitter.wasm",
  ...Object.fromEntries(
    ["cpp", "java", "python", "javascript"].map((name) => [
      name,
      `node_modules/tree-sitter-${name}/tree-sitter-${name}.wasm`,
    ]),
  ),
};

/** @type {Record<string, import("esbuild").BuildOptions>} */
const BUNDLES = {
  editor: { entryPoints: ["scripts/vendor/editor.js"], format: "esm" },
  parser: { entryPoints: ["scripts/vendor/parser.js"], format: "esm", plugins: [withoutNode] },
  zip: { entryPoints: ["scripts/vendor/zip.js"], format: "esm" },
  "sandbox/wasi": { entryPoints: [`${SANDBOX}/wasi.js`] },
  "sandbox/java": { entryPoints: [`${SANDBOX}/java/compiler.js`] },
  "sandbox/clang": { entryPoints: [`${SANDBOX}/clang/compiler.js`], define: ADDRESS },
  "sandbox/node": {
    entryPoints: [`${SANDBOX}/node/worker.js`],
    inject: [PROCESS],
    plugins: [
      {
        name: "our process",
        setup: (plugin) => plugin.onResolve({ filter: /^process\/?$/ }, () => ({ path: PROCESS })),
      },
    ],
    define: { global: "self" },
  },
  "sandbox/python": {
    entryPoints: [`${SANDBOX}/python/worker.js`],
    define: ADDRESS,
    // Pyodide refuses a classic worker only because it could not import its parts, which are here.
    banner: { js: "self.importScripts=undefined;" },
  },
};

/** @returns {Promise<import("./notices.js").Notice[]>} Those of all that it holds. */
export async function buildVendor() {
  const runtimes = {
    node: {},
    wasi: {},
    python: await packPython(),
    java: await packJava(),
    clang: await packClang(),
  };
  const stale = existsSync("www/vendor") ? readdirSync("www/vendor") : [];
  for (const name of stale.filter((name) => !(name in runtimes))) {
    rmSync(`www/vendor/${name}`, { recursive: true });
  }
  writeFileSync("www/vendor/runtimes.json", JSON.stringify(runtimes));
  mkdirSync("www/vendor/parser");
  for (const [name, path] of Object.entries(PARSER_FILES))
    copyFileSync(path, `www/vendor/parser/${name}.wasm`);
  const bundles = Object.entries(BUNDLES).map(([name, options]) =>
    build({
      ...{
        bundle: true,
        minify: true,
        target: OLDEST_BROWSERS,
        metafile: true,
        logLevel: "error",
        external: ["node:*", "ws"],
      },
      ...{ loader: { ".java": "text", ".py": "text" }, outfile: `www/vendor/${name}.js` },
      ...options,
    }),
  );
  const inputs = (await Promise.all(bundles)).flatMap(({ metafile }) =>
    Object.keys(metafile?.inputs ?? {}),
  );
  const packed = ["clang", "java", "python"].flatMap((name) =>
    JSON.parse(readFileSync(`www/vendor/${name}/.notices`, "utf8")),
  );
  return [...packageNotices([...inputs, ...Object.values(PARSER_FILES)]), ...packed];
}
