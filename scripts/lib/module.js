// Builds the wasm modules into www/pkg.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "./shell.js";
import { TARGET, installToolchain } from "./toolchain.js";

/** Every file under a folder, with forward slashes, in order. @param {string} folder */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).replaceAll("\\", "/"))
    .sort();

/**
 * The package's module has everything. The page loads the others, which have only what a view
 * needs; the first view's is built for size.
 */
const MODULES = [
  { name: "star_omok", features: "js-star,js-omok,js-engine", optimise: "3" },
  { name: "page_core", features: "js-star,js-omok", optimise: "3" },
  { name: "page_star", features: "js-star", optimise: "s" },
];
const WASM_FEATURES = ["bulk-memory", "nontrapping-float-to-int", "simd"];

/** @param {string} path @param {string} level */
export const optimise = (path, level = "3") =>
  run(
    "wasm-opt",
    `-O${level}`,
    ...WASM_FEATURES.map((name) => `--enable-${name}`),
    path,
    "-o",
    path,
  );

/** @param {(typeof MODULES)[number]} module @param {boolean} isQuick */
function build({ name, features, optimise: level }, isQuick) {
  const cargo = ["cargo", "rustc", "--lib", "--crate-type=cdylib", "--no-default-features"];
  const profile = isQuick ? "dev" : "release";
  const options = [`--target=${TARGET}`, `--profile=${profile}`, `--features=${features}`];
  run(...cargo, ...options, "--", `-Copt-level=${level}`);
  const built = `target/${TARGET}/${isQuick ? "debug" : "release"}/star_omok.wasm`;
  run("wasm-bindgen", built, "--target=web", "--out-dir=www/pkg", `--out-name=${name}`);
  if (!isQuick) optimise(`www/pkg/${name}_bg.wasm`, level);
}

/** Builds the modules whose sources have changed. @param {{ packageOnly?: boolean, quick?: boolean }} options */
export async function buildModules({ packageOnly = false, quick = false } = {}) {
  await installToolchain();
  const sources = ["Cargo.toml", "Cargo.lock", ".cargo/config.toml", "scripts/lib/module.js"]
    .concat(filesIn("src").filter((path) => !path.startsWith("src/bin/")))
    .reduce((hash, path) => hash.update(readFileSync(path)), createHash("sha256"));
  const stamp = `${sources.digest("hex")} ${quick}`;
  for (const module of packageOnly ? MODULES.slice(0, 1) : MODULES) {
    const stampFile = `www/pkg/.${module.name}`;
    if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) continue;
    build(module, quick);
    writeFileSync(stampFile, stamp);
  }
}
