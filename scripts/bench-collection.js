// npm run bench:collection -- [GAMES]
// Adds a generated database to the collection in the built page, and prints what that, looking
// positions up and reloading cost. It reads the memory from /proc, so it needs Linux.

import { chromium } from "@playwright/test";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { QUIET_FLAGS, findChrome } from "./lib/browsers.js";
import { database } from "./lib/database.js";
import { serve } from "./lib/server.js";

const games = Number(process.argv[2] ?? 200_000);
const folder = mkdtempSync(join(tmpdir(), "star-omok-"));
const [path, file] = [join(folder, "games.rif"), database(games)];
writeFileSync(path, file);
const server = await serve("www");
// A profile on disk, as a visitor has: a private one keeps its storage in memory.
const options = { executablePath: findChrome(), args: QUIET_FLAGS, locale: "en-US" };
const context = await chromium.launchPersistentContext(join(folder, "profile"), options);
const page = await context.newPage();

/** @param {() => Promise<unknown>} work */
async function milliseconds(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

const session = await context.browser()?.newBrowserCDPSession();

/** Of the processes that hold the page and its workers. @param {"VmRSS" | "VmHWM"} field Memory now, or at the peak. */
async function usage(field) {
  const { processInfo = [] } = (await session?.send("SystemInfo.getProcessInfo")) ?? {};
  const total = { megabytes: 0, cpuMs: 0 };
  for (const { id, cpuTime } of processInfo.filter(({ type }) => type === "renderer")) {
    const status = readFileSync(`/proc/${id}/status`, "utf8");
    total.megabytes += Math.round(Number(status.match(`${field}:\\s*(\\d+)`)?.[1]) * 1024e-6);
    total.cpuMs += Math.round(1000 * cpuTime);
  }
  return total;
}

/** Runs in the page: looks up each position of the commonest line, and gives the best of five times. */
const LOOK_UPS = `(async () => {
  const core = await import(new URL("pkg/page_core.js", location.href));
  await core.default();
  const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await result(indexedDB.open("star-omok-collection"));
  const bytes = await result(database.transaction("collection").objectStore("collection").get("bytes"));
  const [collection, board] = [core.PageCollection.open(bytes), { size: 15, black: [], white: [] }];
  return Array.from({ length: 16 }, (_, played) => {
    let [best, found] = [Infinity];
    for (let round = 0; round < 5; round++) {
      const start = performance.now();
      found = collection.explore(board, { turn: 1 + (played % 2), listed: 10 });
      best = Math.min(best, performance.now() - start);
    }
    board[played % 2 ? "white" : "black"].push(found.next[0].point);
    return best.toFixed(1);
  }).join(" ");
})()`;
const boardMs = () =>
  milliseconds(() => page.reload().then(() => page.getByRole("grid").waitFor()));

await page.goto(`${server.url}#/omok/study`);
await page.getByRole("button", { name: "New board" }).click();
await page.locator(".collection > summary").click();
await page.evaluate("navigator.serviceWorker.ready");
const [emptyReloadMs, before] = [await boardMs(), await usage("VmRSS")];
const chooser = page.waitForEvent("filechooser");
await page.getByRole("button", { name: "Add files" }).click();
const [picker, total] = [await chooser, page.locator(".collection .total")];
const openMs = await milliseconds(() =>
  picker.setFiles(path).then(() => total.waitFor({ timeout: 0 })),
);
const after = await usage("VmHWM");
const [addedMB, openCpuMs] = [after.megabytes - before.megabytes, after.cpuMs - before.cpuMs];
console.log(await total.locator("p").textContent());
const reloadMs = await boardMs();
const thenCollectionMs = await milliseconds(() => total.waitFor());
const lookUpsMs = await page.evaluate(LOOK_UPS);
const fileMB = Math.round(file.length / 1e6);
console.log({ games, fileMB, openMs, openCpuMs, addedMB, lookUpsMs });
console.log({ emptyReloadMs, reloadMs, thenCollectionMs });
await context.close();
server.close();
rmSync(folder, { recursive: true });
