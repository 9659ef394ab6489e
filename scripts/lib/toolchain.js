// Installs what the build lacks, into the project's own folders. A lock file pins every checksum.

import { existsSync, statSync } from "node:fs";
import { TOOLS, fail, find, launch, output, run } from "./shell.js";

export const TARGET = "wasm32-unknown-unknown";
export const TOOLS_CRATE = [
  "--manifest-path=scripts/tools/Cargo.toml",
  `--target-dir=${TOOLS}/build`,
];

/** Builds a program of scripts/tools. @param {string} crate @param {string} program */
export const buildTool = (crate, program) =>
  launch("cargo", "build", "--locked", ...TOOLS_CRATE, `--package=${crate}`, `--bin=${program}`);

export async function installPackages() {
  const installed = "node_modules/.package-lock.json";
  // npm writes the two files in either order, moments apart.
  if (
    existsSync(installed) &&
    statSync(installed).mtimeMs + 5000 > statSync("package-lock.json").mtimeMs
  )
    return;
  const quietly = ["--no-audit", "--no-fund", "--loglevel=error"];
  await launch("npm", "ci", "--ignore-scripts", "--include=dev", "--no-dry-run", ...quietly);
}

export function installTarget() {
  if (!find("cargo")) fail("Rust is missing. Install it with rustup, from https://rustup.rs.");
  const library = output("rustc", "--print", "target-libdir", "--target", TARGET)?.trim();
  if (!library || !existsSync(library)) run("rustup", "target", "add", TARGET);
}
