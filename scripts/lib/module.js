// Builds the wasm modules into www/pkg.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crateNotices, noticeFile } from "./notices.js";
import { launch, run } from "./shell.js";
import { TARGET, buildTool, installPackages, installTarget } from "./toolchain.js";

/** Every file under a folder, with forward slashes, in order. @param {string} folder */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).replaceAll("\\", "/"))
    .sort();

/**
 * The package's module has all but the checker. The page loads the others, which have only what a view
 * needs; those that a first visit waits for are built for size.
 */
export const MODULES = [
  { name: "star_omok", features: "js-engine", optimise: "3" },
  { name: "page_core", features: "js-omok", optimise: "3" },
  { name: "page_check", features: "js-check", optimise: "s" },
  { name: "page_game", features: "js-game", optimise: "s" },
  { name: "page_star", features: "js-star", optimise: "s" },
];
const WASM_FEATURES = ["bulk-memory", "nontrapping-float-to-int", "simd"];

/** @param {string} path @param {string} level */
const wasmOpt = (path, level) => [
  ...["wasm-opt", `-O${level}`, path, "-o", path],
  ...WASM_FEATURES.map((name) => `--enable-${name}`),
];

/** @param {string} path */
export const optimise = (path) => run(...wasmOpt(path, "3"));

/** @param {(typeof MODULES)[number]} module @param {boolean} isQuick @returns {Promise<string>} Its path. */
async function compile({ name, features, optimise: level }, isQuick) {
  const cargo = ["cargo", "rustc", "--lib", "--crate-type=cdylib", "--no-default-features"];
  const profile = isQuick ? "dev" : "release";
  const options = [`--target=${TARGET}`, `--profile=${profile}`, `--features=${features}`];
  const flags = name.startsWith("page_") ? ["--cfg=page_module"] : [];
  await launch(...cargo, ...options, "--", `-Copt-level=${level}`, ...flags);
  return `target/${TARGET}/${isQuick ? "debug" : "release"}/star_omok.wasm`;
}

/** @param {string} name */
const stampFile = (name) => `www/pkg/.${name}`;

/** @param {boolean} isQuick */
function stampOfSources(isQuick) {
  const sources = ["Cargo.toml", "Cargo.lock", ".cargo/config.toml", "scripts/lib/module.js"]
    .concat(filesIn("locales/en/core"))
    .concat(filesIn("src").filter((path) => !path.startsWith("src/bin/")))
    .reduce((hash, path) => hash.update(readFileSync(path)), createHash("sha256"));
  return `${sources.digest("hex")} ${isQuick}`;
}

/** Bundlers disagree on how to ship a wasm file, so the package also carries it as a script. */
function completePackage() {
  const bytes = readFileSync("www/pkg/star_omok_bg.wasm", "base64");
  writeFileSync("package/embedded.js", `export const base64 = "${bytes}";\n`);
  writeFileSync("package/NOTICES.txt", noticeFile(crateNotices(TARGET)));
}

/**
 * Builds the modules whose sources have changed. Each compiles on one core, so the tools are
 * installed, and the module before is optimised, meanwhile.
 * @param {{ packageOnly?: boolean, quick?: boolean, packages?: Promise<void> }} options
 */
export async function buildModules({ packageOnly, quick = false, packages } = {}) {
  installTarget();
  const tools = Promise.all([
    packages ?? installPackages(),
    buildTool("star-omok-tools", "wasm-bindgen"),
  ]);
  const stamp = stampOfSources(quick);
  /** @param {(typeof MODULES)[number]} module */
  async function finish({ name, optimise: level }) {
    if (!quick) await launch(...wasmOpt(`www/pkg/${name}_bg.wasm`, level));
    writeFileSync(stampFile(name), stamp);
  }
  const finishing = [];
  for (const module of packageOnly ? MODULES.slice(0, 1) : MODULES) {
    const { name } = module;
    if (existsSync(stampFile(name)) && readFileSync(stampFile(name), "utf8") === stamp) continue;
    rmSync(stampFile(name), { force: true });
    const [built] = await Promise.all([compile(module, quick), tools]);
    await launch(
      "wasm-bindgen",
      built,
      "--target",
      "web",
      "--out-dir",
      "www/pkg",
      "--out-name",
      name,
    );
    finishing.push(finish(module));
  }
  await Promise.all([tools, ...finishing]);
  completePackage();
}
