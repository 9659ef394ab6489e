// Judges a file in the page or on the command line, for the checker's benchmarks.

import { chromium } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { QUIET_FLAGS, findChrome } from "./browsers.js";
import { serve } from "./server.js";
import { fail } from "./shell.js";

/** The programs in FOLDER/omok and FOLDER/star, by language. @param {string} folder @param {string} only */
export function programsIn(folder, only) {
  const programs = ["omok", "star"]
    .filter((problem) => existsSync(`${folder}/${problem}`))
    .flatMap((problem) => readdirSync(`${folder}/${problem}`).map((name) => ({ problem, name })))
    .filter(({ problem, name }) => new RegExp(only).test(`${problem}/${name}`))
    .map(({ problem, name }) => ({
      problem,
      name,
      path: `${folder}/${problem}/${name}`,
      kind: name.replace(/.*\./, "").replace("cc", "cpp"),
    }))
    .sort((a, b) => a.kind.localeCompare(b.kind));
  return programs.length > 0 ? programs : fail(`No programs in ${folder}/omok or ${folder}/star.`);
}

/** @param {string} program @param {string} problem @param {string} path @param {string[]} options */
export function onCommandLine(program, problem, path, ...options) {
  const words = ["check", problem, path, "--json", "--lang", "en", ...options];
  return JSON.parse(String(spawnSync(program, words).stdout));
}

export async function openPage() {
  if (!existsSync("www/release.js")) fail("Run npm run build first.");
  const site = await serve("www");
  const browser = await chromium.launch({ executablePath: findChrome(), args: QUIET_FLAGS });
  const [page, system] = [
    await browser.newPage({ locale: "en-US" }),
    await browser.newBrowserCDPSession(),
  ];
  page.setDefaultTimeout(600_000);
  const button = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true });
  let loadedKind = "";

  /** Of each of the browser's processes. Unlike the wall clock, it changes little on a busy machine. */
  async function processorSeconds() {
    const { processInfo } = await system.send("SystemInfo.getProcessInfo");
    return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
  }

  /** @param {string} path */
  async function open(path) {
    await button("Clear").click();
    const chooser = page.waitForEvent("filechooser");
    await button("Open").click();
    await (await chooser).setFiles(path);
    await page.locator(".cm-line", { hasText: /\S/ }).first().waitFor();
  }

  /** @param {string} name @param {string} awaited */
  async function press(name, awaited) {
    if (await button(name).isDisabled()) return;
    await button(name).click();
    await page.locator(awaited).first().waitFor({ state: "attached" });
  }

  return {
    page,
    close: () => browser.close().then(site.close),
    /**
     * Presses Judge, with the language's runtime loaded, and times the wait for `awaited`.
     * @param {{ problem: string, path: string, kind: string }} program @param {string} awaited
     */
    async judge({ problem, path, kind }, awaited) {
      await page.goto(`${site.url}#/${problem}/check`);
      await page.locator(`#to-${problem}-check[aria-current]`).waitFor();
      await open(path);
      if (kind !== loadedKind) {
        await button("Example").click();
        await press("Run the samples", ".report");
        await open(path);
      }
      loadedKind = kind;
      const [before, start] = [await processorSeconds(), performance.now()];
      await press("Judge", awaited);
      const seconds = (performance.now() - start) / 1000;
      const used = [...(await processorSeconds())].map(([id, now]) => now - (before.get(id) ?? 0));
      return { seconds, processor: used.reduce((sum, part) => sum + part) };
    },
  };
}
