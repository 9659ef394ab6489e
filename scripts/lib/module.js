// Builds the wasm module into www/pkg.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "./shell.js";
import { installToolchain } from "./toolchain.js";

/** Every file under a folder, with forward slashes, in order. @param {string} folder */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).replaceAll("\\", "/"))
    .sort();

export async function buildModule() {
  await installToolchain();
  // wasm-pack runs the optimiser even if nothing has changed, which is most of a second start.
  const sources = ["Cargo.toml", "Cargo.lock", ...filesIn("src")];
  const stamp = sources
    .reduce((hash, path) => hash.update(readFileSync(path)), createHash("sha256"))
    .digest("hex");
  if (!existsSync("www/pkg/.sources") || readFileSync("www/pkg/.sources", "utf8") !== stamp) {
    run("wasm-pack", "build", "--target", "web", "--out-dir", "www/pkg", "--no-pack");
    writeFileSync("www/pkg/.sources", stamp);
  }
  // Either would keep the module out of `npm pack`.
  for (const name of [".gitignore", "package.json"]) rmSync(`www/pkg/${name}`, { force: true });
}
