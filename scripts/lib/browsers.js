// Finds what the tests drive, installs it where it can, and otherwise says what to install.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { TOOLS, fail, find, succeeds } from "./shell.js";
import { buildTool } from "./toolchain.js";

export const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const findChrome = () =>
  find(
    process.env.CHROME_BIN,
    "chromium",
    "google-chrome",
    "chromium-browser",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome",
  );

/** Chromium without its windows, which cost a short test as much as the page does. */
export const findHeadlessChrome = () =>
  find(process.env.CHROME_BIN, "chromium-headless-shell") ?? findChrome();

export const findFirefox = () =>
  find(
    process.env.FIREFOX_BIN,
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:\\Program Files\\Mozilla Firefox\\firefox",
  );

/** By their names in Debian. The last four run the checker's sample solutions. */
const NEEDS = {
  chromium: findChrome,
  "chromium-driver": () => find("chromedriver"),
  "firefox-esr": findFirefox,
  gcc: () => find("gcc", "clang"),
  "g++": () => find("g++", "clang++"),
  python3: () => find("python3", "python", "py"),
  "default-jdk-headless": () => find("javac"),
};

/** Root needs no leave to install; anyone else gives it with --sudo. @param {string[]} packages */
function aptInstall(packages) {
  const isRoot = process.getuid?.() === 0;
  if (!find("apt-get") || !(isRoot || process.argv.includes("--sudo"))) return;
  const apt = isRoot ? ["apt-get"] : ["sudo", "apt-get"];
  const install = ["install", "-y", "-qq", "--no-install-recommends", ...packages];
  if (succeeds(...apt, "update", "-qq")) succeeds(...apt, ...install);
}

export async function installBrowsers() {
  const missing = () => Object.entries(NEEDS).flatMap(([name, locate]) => (locate() ? [] : [name]));
  if (missing().length > 0) aptInstall(missing());
  // The tests pass without it, but more slowly.
  if (findHeadlessChrome() === find("chromium")) aptInstall(["chromium-headless-shell"]);
  if (missing().length > 0) {
    fail(`The tests need these, or your system's equivalents: ${missing().join(" ")}
With apt-get, \`npm test -- --sudo\` installs them.
CHROME_BIN and FIREFOX_BIN can name a browser that is not on the PATH.`);
  }
  await buildTool("wasm-bindgen-cli", "wasm-bindgen-test-runner");
  if (!find("geckodriver")) await buildTool("geckodriver", "geckodriver");
  const capabilities = {
    "goog:chromeOptions": { binary: findChrome(), args: QUIET_FLAGS },
    "moz:firefoxOptions": { binary: findFirefox() },
  };
  process.env.WASM_BINDGEN_TEST_WEBDRIVER_JSON = join(TOOLS, "webdriver.json");
  writeFileSync(process.env.WASM_BINDGEN_TEST_WEBDRIVER_JSON, JSON.stringify(capabilities));
}
