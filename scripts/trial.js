// npm run trial -- FOLDER [--only REGEX] [--page-only]
// Judges every program in FOLDER/omok and FOLDER/star in the page and on the command line, times
// both, and fails if the two disagree. The page's runtimes are loaded before anything is timed.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", default: "" }, "page-only": { type: "boolean" } },
});
const folder = resolve(process.env.INIT_CWD ?? ".", positionals[0] ?? ".");
const { fail, run } = await import("./lib/shell.js");
if (!existsSync("www/release.js")) fail("Run npm run build first.");
const { QUIET_FLAGS, findChrome } = await import("./lib/browsers.js");
const { serve } = await import("./lib/server.js");
const { chromium } = await import("@playwright/test");

const programs = ["omok", "star"]
  .filter((problem) => existsSync(`${folder}/${problem}`))
  .flatMap((problem) => readdirSync(`${folder}/${problem}`).map((name) => ({ problem, name })))
  .filter(({ problem, name }) => new RegExp(options.only).test(`${problem}/${name}`))
  .map((program) => ({ ...program, kind: program.name.replace(/.*\./, "").replace("cc", "cpp") }))
  .sort((a, b) => a.kind.localeCompare(b.kind));
if (programs.length === 0) fail(`No programs in ${folder}/omok or ${folder}/star.`);
if (!options["page-only"]) run("cargo", "build", "--release");

/** @template T @param {() => T} act */
async function timed(act) {
  const start = performance.now();
  return { said: await act(), seconds: ((performance.now() - start) / 1000).toFixed(1) };
}

/** @param {string} problem @param {string} path @returns {string[]} */
function onCommandLine(problem, path) {
  const words = ["check", problem, path, "--json", "--lang", "en"];
  const result = JSON.parse(String(spawnSync("target/release/star-omok", words).stdout));
  if (!result.verdict) return ["Not judged."];
  const findings = result.findings.map((/** @type {any} */ { text }) => text);
  return [result.verdict, result.failure?.mistake, ...findings].flatMap(
    (said) => said?.message ?? [],
  );
}

const site = await serve("www");
const browser = await chromium.launch({ executablePath: findChrome(), args: QUIET_FLAGS });
const page = await browser.newPage({ locale: "en-US" });
page.setDefaultTimeout(600_000);

const system = await browser.newBrowserCDPSession();

/** Of each of the browser's processes. Unlike the wall clock, it changes little on a busy machine. */
async function processorSeconds() {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
}

/** @param {string} name */
async function press(name) {
  const button = page.getByRole("button", { name, exact: true });
  if (await button.isDisabled()) return ["Not judged."];
  await button.click();
  await page.locator(".report").waitFor({ state: "attached" });
  return page.locator(".verdict, .mistake, .finding span").allTextContents();
}

/** @param {string} problem @param {string} path @param {boolean} isFirstOfKind */
async function inPage(problem, path, isFirstOfKind) {
  await page.goto(`${site.url}#/${problem}/check`);
  await page.locator(`#to-${problem}-check[aria-current]`).waitFor();
  async function open() {
    await page.getByRole("button", { name: "Clear" }).click();
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Open", exact: true }).click();
    await (await chooser).setFiles(path);
    await page.locator(".cm-line", { hasText: /\S/ }).first().waitFor();
  }
  await open();
  if (isFirstOfKind) {
    await page.getByRole("button", { name: "Example" }).click();
    await press("Run the samples");
    await open();
  }
  const before = await processorSeconds();
  const judged = await timed(() => press("Judge"));
  const used = [...(await processorSeconds())].map(([id, now]) => now - (before.get(id) ?? 0));
  return { ...judged, processor: used.reduce((sum, part) => sum + part).toFixed(1) };
}

/** The verdict without its figures: limits differ, and so does what a bad index finds. @param {string[]} said */
const gist = ([verdict]) => verdict.replace(/[,.(].*/, "");

let disagreements = 0;
for (const [index, { problem, name, kind }] of programs.entries()) {
  const path = `${folder}/${problem}/${name}`;
  const here = await inPage(problem, path, kind !== programs[index - 1]?.kind);
  console.log(
    `${problem}/${name}\n  page ${here.seconds} s (CPU ${here.processor} s): ${here.said.join(" ")}`,
  );
  if (options["page-only"]) continue;
  const there = await timed(() => onCommandLine(problem, path));
  const agrees = gist(here.said) === gist(there.said);
  console.log(`  ${agrees ? "line" : "LINE"} ${there.seconds} s: ${there.said.join(" ")}`);
  disagreements += Number(!agrees);
}
await browser.close();
site.close();
if (disagreements > 0) fail(`${disagreements} of ${programs.length} verdicts differ.`);
