// Installs what the build lacks, into the project's own folders.

import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { TOOLS, fail, find, output, run, succeeds } from "./shell.js";

export const TARGET = "wasm32-unknown-unknown";
/** @type {Record<string, string>} */
const TARGETS = {
  "linux x64": "x86_64-unknown-linux-musl",
  "linux arm64": "aarch64-unknown-linux-musl",
  "darwin x64": "x86_64-apple-darwin",
  "darwin arm64": "aarch64-apple-darwin",
  "win32 x64": "x86_64-pc-windows-msvc",
};

/** Takes a tool's prebuilt release from its makers. @param {string} tool @param {string} tag @returns {Promise<boolean>} */
async function download(tool, tag) {
  const archive = `${tool}-${tag}-${TARGETS[`${process.platform} ${process.arch}`]}.tar.gz`;
  mkdirSync(join(TOOLS, "bin"), { recursive: true });
  const scratch = mkdtempSync(join(TOOLS, "download-"));
  try {
    const address = `https://github.com/wasm-bindgen/${tool}/releases/download/${tag}/${archive}`;
    const response = await fetch(address, { signal: AbortSignal.timeout(60_000) });
    if (!response.ok) return false;
    writeFileSync(join(scratch, archive), Buffer.from(await response.arrayBuffer()));
    if (!succeeds("tar", "-xzf", join(scratch, archive), "-C", scratch)) return false;
    const folder = join(scratch, basename(archive, ".tar.gz"));
    for (const name of readdirSync(folder).filter((file) => file.startsWith("wasm"))) {
      copyFileSync(join(folder, name), join(TOOLS, "bin", name));
    }
    return output(tool, "--version") !== null;
  } catch {
    return false;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** @param {string} crate @param {string[]} options */
export function cargoInstall(crate, ...options) {
  console.error(`Building ${crate} from source. This takes a few minutes, once.`);
  const install = ["cargo", "install", crate, "--force", "--root", TOOLS, ...options];
  if (!succeeds(...install)) run(...install, "--locked");
}

export function installPackages() {
  const installed = "node_modules/.package-lock.json";
  // npm writes the two files in either order, moments apart.
  if (
    existsSync(installed) &&
    statSync(installed).mtimeMs + 5000 > statSync("package-lock.json").mtimeMs
  )
    return;
  run("npm", "ci", "--ignore-scripts", "--include=dev", "--no-dry-run", "--loglevel=error");
}

export async function installToolchain() {
  if (!find("cargo")) fail("Rust is missing. Install it with rustup, from https://rustup.rs.");
  installPackages();
  const library = output("rustc", "--print", "target-libdir", "--target", TARGET)?.trim();
  if (!library || !existsSync(library)) run("rustup", "target", "add", TARGET);
  // The tool must be the very version of the library.
  const [, version] =
    /name = "wasm-bindgen"\s+version = "(.*)"/.exec(readFileSync("Cargo.lock", "utf8")) ?? [];
  const isCurrent = output("wasm-bindgen", "--version")?.split(/\s/).includes(version);
  if (!isCurrent && !(await download("wasm-bindgen", version)))
    cargoInstall("wasm-bindgen-cli", "--version", version);
}
