// Running tools, with the project's own copies first on the PATH.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TOOLS = join(ROOT, ".tools");
export const IS_WINDOWS = process.platform === "win32";

process.chdir(ROOT);
const own = [join(TOOLS, "build", "debug"), join(ROOT, "node_modules", ".bin")];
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

/** @template {object} Options @param {string[]} command @param {Options} options @returns {[string, string[], Options]} */
function spawning([name, ...args], options) {
  const program = find(name) ?? name;
  // Windows starts a .cmd file only through its shell.
  if (!program.endsWith(".cmd")) return [program, args, options];
  return [[program, ...args].map((word) => `"${word}"`).join(" "), [], { ...options, shell: true }];
}

/** Everything goes to standard error, which keeps `npm pack --json` readable. @type {{ stdio: ["inherit", 2, 2] }} */
const SHOWN = { stdio: ["inherit", 2, 2] };

/** @param {string[]} command */
export const succeeds = (...command) => spawnSync(...spawning(command, SHOWN)).status === 0;

/** Runs a command beside others, which end with it if it fails. @param {string[]} command */
export async function launch(...command) {
  const child = spawn(...spawning(command, SHOWN));
  const stop = () => child.kill();
  process.on("exit", stop);
  const [status] = await once(child, "exit").catch(() => [null]);
  process.off("exit", stop);
  if (status !== 0) fail(`This failed: ${command.join(" ")}`);
}

/** @param {string[]} command */
export function run(...command) {
  if (!succeeds(...command)) fail(`This failed: ${command.join(" ")}`);
}

/** What a command prints, or null if it fails. @param {string[]} command */
export function output(...command) {
  const { status, stdout } = spawnSync(...spawning(command, { input: "", maxBuffer: 1 << 28 }));
  return status === 0 ? String(stdout) : null;
}

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}
