// Running tools, with the project's own copies first on the PATH.

import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TOOLS = join(ROOT, ".tools");
export const IS_WINDOWS = process.platform === "win32";

process.chdir(ROOT);
const own = [join(TOOLS, "bin"), join(ROOT, "node_modules", ".bin")];
process.env.PATH = [...own, process.env.PATH, join(homedir(), ".cargo", "bin")].join(delimiter);

/** The first of these programs, given by name or by path, that exists. @param {(string | undefined)[]} names */
export function find(...names) {
  const folders = ["", ...(process.env.PATH ?? "").split(delimiter)];
  const endings = IS_WINDOWS ? [".exe", ".cmd"] : [""];
  const paths = names.flatMap((name) =>
    name ? folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))) : [],
  );
  return paths.find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

/** @param {string[]} command @param {import("node:child_process").SpawnSyncOptions} options */
function spawn([name, ...args], options) {
  const program = find(name) ?? name;
  // Windows starts a .cmd file only through its shell.
  if (!program.endsWith(".cmd")) return spawnSync(program, args, options);
  return spawnSync([program, ...args].map((word) => `"${word}"`).join(" "), {
    ...options,
    shell: true,
  });
}

/** Everything goes to standard error, which keeps `npm pack --json` readable. @param {string[]} command */
export const succeeds = (...command) => spawn(command, { stdio: ["inherit", 2, 2] }).status === 0;

/** @param {string[]} command */
export function run(...command) {
  if (!succeeds(...command)) fail(`This failed: ${command.join(" ")}`);
}

/** What a command prints, or null if it fails. @param {string[]} command */
export function output(...command) {
  const { status, stdout } = spawn(command, {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe"],
    maxBuffer: 1 << 28,
  });
  return status === 0 ? String(stdout) : null;
}

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}
