// What is built from the page, its wasm modules and its vendor folder together.

import { build } from "esbuild";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { bundlePage } from "./bundle.js";
import { buildLocales } from "./locales.js";
import { filesIn } from "./module.js";
import { crateNotices, noticeFile, packageNotices } from "./notices.js";
import { TARGET } from "./toolchain.js";
import { withoutNode } from "./vendor.js";
import { buildPreact } from "./preact.js";

/** @param {string | Buffer} content */
const digest = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;
/** @param {string} path */
const text = (path) => readFileSync(path, "utf8");

/** @param {string} entry @param {Record<string, string>} define */
async function bundle(entry, define = {}) {
  /** @type {import("esbuild").Plugin} */
  const embeddedAssets = {
    name: "embedded assets",
    setup(plugin) {
      const to = (/** @type {string} */ path) => () => ({ path: resolve(path) });
      plugin.onResolve({ filter: /\/assets\.js$/ }, to("scripts/single-file/assets.js"));
      // One file holds everything anyway, so the whole module stands in for its parts.
      plugin.onResolve({ filter: /\/pkg\/page_(star|game|core)\.js$/ }, to("www/pkg/star_omok.js"));
    },
  };
  const options = {
    bundle: true,
    minify: true,
    charset: /** @type {const} */ ("utf8"),
    plugins: [embeddedAssets, withoutNode],
  };
  const { outputFiles } = await build({
    ...options,
    entryPoints: [entry],
    write: false,
    define: { "import.meta.url": '""', ...define },
  });
  return outputFiles[0].text;
}

/** The whole page but the compilers and Python, as one file that opens from disk. */
async function buildSingleFile() {
  const assets = [
    ...["pkg/star_omok_bg.wasm", "pkg/page_check_bg.wasm", "vendor/runtimes.json", "notices.txt"],
    ...[
      "vendor/sandbox/node.js",
      "vendor/parser/tree-sitter.wasm",
      "vendor/parser/javascript.wasm",
    ],
  ];
  assets.push(...filesIn("www/proofs").map((path) => path.slice("www/".length)));
  const embedded = Object.fromEntries(
    assets.map((path) => [path, readFileSync(`www/${path}`, "base64")]),
  );
  embedded.worker = Buffer.from(await bundle("www/worker/worker.js")).toString("base64");
  const script = await bundle("scripts/single-file/boot.js", {
    EMBEDDED: JSON.stringify(embedded),
  });
  const icon = (/** @type {string} */ path) =>
    `data:image/svg+xml;base64,${readFileSync(`www/${path}`, "base64")}`;
  const style = filesIn("www")
    .filter((path) => path.endsWith("/style.css"))
    .map(text)
    .join("")
    .replace(/\.\.\/(icons\/\w+\.svg)/g, (_, path) => icon(path));
  const html = text("www/index.html")
    .replace(
      "default-src 'self'; script-src 'self'",
      `default-src 'none'; style-src '${digest(style)}'; script-src '${digest(script)}'`,
    )
    .replace("icons/icon.svg", icon)
    .replace(/\s*<script>[^]*?<\/script>/, "")
    .replace(/\s*<link rel="(apple-touch-icon|modulepreload)"[^>]*>/g, "")
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${style}</style>`)
    .replace(/<script src="boot.js"[^>]*>/, () => `<script type="module">${script}`);
  writeFileSync("www/star-omok.html", html);
}

/** Lists a site's files and their hashes, for the service worker. @param {string} folder */
export function writeRelease(folder) {
  const paths = filesIn(folder).map((path) => path.slice(folder.length + 1));
  const isLoaded = (/** @type {string} */ path) =>
    path.endsWith(".js")
      ? /^(boot\.js|bundled\/|lib\/locales\/[\w-]+\/|vendor\/)/.test(path)
      : !/(^|\/)\.|\.(d\.ts|map)$|^(check\/sandbox|styles)\/|README/.test(path);
  const isOnDemand = (/** @type {string} */ path) =>
    /^vendor\/(?!runtimes|sandbox\/(?!python))|^(star-omok\.html|notices\.txt)$|^proofs\/|\.png$/.test(
      path,
    );
  const hashes = (/** @type {boolean} */ onDemand) =>
    Object.fromEntries(
      paths
        .filter((path) => isLoaded(path) && isOnDemand(path) === onDemand)
        .map((path) => [path, digest(readFileSync(`${folder}/${path}`))]),
    );
  const files = { always: hashes(false), onDemand: hashes(true) };
  writeFileSync(`${folder}/release.js`, `const RELEASE = ${JSON.stringify(files)};\n`);
}

/** @param {import("./notices.js").Notice[]} vendorNotices */
export async function buildSite(vendorNotices) {
  buildLocales();
  await buildPreact();
  const packages = packageNotices([...(await bundlePage()), "node_modules/preact"]);
  const notices = [...crateNotices(TARGET), ...packages, ...vendorNotices];
  writeFileSync("www/notices.txt", noticeFile(notices));
  await buildSingleFile();
  writeRelease("www");
}
