// npm run bench:study -- [MOVES]
// Opens a generated library in the built page, and prints what that and stepping through it cost.

import { chromium } from "@playwright/test";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { convert } from "../package/node.js";
import { QUIET_FLAGS, findChrome } from "./lib/browsers.js";
import { library } from "./lib/library.js";
import { serve } from "./lib/server.js";

const TURNS = 20;
const moves = Number(process.argv[2] ?? 1_000_000);
const lib = library(moves);
const folder = mkdtempSync(join(tmpdir(), "star-omok-"));
const server = await serve("www");
const browser = await chromium.launch({ executablePath: findChrome(), args: QUIET_FLAGS });

/** @param {() => Promise<unknown>} work */
async function milliseconds(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

/** Runs in the page: the slowest of the steps to the end of the line, drawing included. */
const SLOWEST_STEP = `(async () => {
  let slowest = 0;
  for (let left = document.querySelector(".stepper input").max; left > 0; left--) {
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    await null;
    slowest = Math.max(slowest, performance.now() - start);
    await new Promise(requestAnimationFrame);
  }
  return Math.round(slowest);
})()`;
/** The bundle keeps its module to itself, so its memory is noted as it starts. */
const NOTE_MEMORY = `{
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    window.moduleMemory = instance.exports.memory;
    return instance;
  };
}`;
const MODULE_BYTES = "moduleMemory.buffer.byteLength";

for (const [format, bytes] of Object.entries({ lib, sgf: convert(lib, "sgf").bytes })) {
  const path = join(folder, `library.${format}`);
  writeFileSync(path, bytes);
  const page = await browser.newPage({ locale: "en-US" });
  await page.addInitScript(NOTE_MEMORY);
  await page.goto(`${server.url}#/omok/study`);
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a file" }).click();
  const picker = await chooser;
  const opened = page.locator(".line .aside").first();
  const openMs = await milliseconds(() => picker.setFiles(path).then(() => opened.waitFor()));
  const stepMs = await page.evaluate(SLOWEST_STEP);
  const heap = await (await page.context().newCDPSession(page)).send("Runtime.getHeapUsage");
  const used = Number(await page.evaluate(MODULE_BYTES)) + heap.totalSize + bytes.length;
  const before = Number(await page.evaluate(MODULE_BYTES));
  for (let turn = 0; turn < TURNS; turn++) {
    await page.locator(".menu > summary", { hasText: "More" }).click();
    await page.getByRole("button", { name: "Turn clockwise" }).click();
  }
  const turnsMB = (Number(await page.evaluate(MODULE_BYTES)) - before) / 1e6;
  const reloadMs = await milliseconds(() => page.reload().then(() => opened.waitFor()));
  const [fileMB, memoryMB] = [bytes.length, used].map((count) => Number((count / 1e6).toFixed(1)));
  console.log({ format, moves, fileMB, openMs, memoryMB, stepMs, turnsMB, reloadMs });
  await page.close();
}
await browser.close();
server.close();
rmSync(folder, { recursive: true });
