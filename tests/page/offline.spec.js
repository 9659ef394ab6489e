import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { filesOf, listen, serve } from "../../scripts/lib/server.js";
import { writeRelease } from "../../scripts/lib/site.js";
import { expect, test } from "./visitor.js";

test.use({ serviceWorkers: "allow" });

/** A copy of the site that the test may change or switch off, visited once. */
async function visitCopy(page, testInfo) {
  const folder = testInfo.outputPath("site").replaceAll("\\", "/");
  cpSync("www", folder, { recursive: true });
  const server = await serve(folder, { base: "/sub/path/" });
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { folder, ...server };
}

const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === "installing")
      await new Promise((resolve) => setTimeout(resolve, 20));
  });

async function useWorkersAndSandbox(page, visitor) {
  await visitor.press("Clear");
  await visitor.unfold("How many answers");
  await visitor.press("Count them all");
  await expect(page.locator("#count")).toContainText("960 answers");
  await page.getByRole("link", { name: "Omok", exact: true }).click();
  // A puzzle's hint comes from the prover, and a game's from the engine.
  for (const view of ["puzzle", "game"]) {
    await page.locator(`#to-omok-${view}`).click();
    await page.locator(`#to-omok-${view}[aria-current]`).waitFor();
    await visitor.press("Hint");
    await expect(visitor.verdict).toContainText("Hint:");
  }
  await page.getByRole("link", { name: "Check code" }).click();
  await visitor.choose("Language", "JavaScript");
  await visitor.press("Judge");
  await expect(page.locator(".mistake")).toContainText("rising diagonal");
  await visitor.press("한국어");
  await expect(page.locator(".mistake")).toContainText("올라가는 대각선");
}

test("after one visit it is installable, and works with the server gone", async ({
  page,
  visitor,
  context,
}, testInfo) => {
  const site = await visitCopy(page, testInfo);
  const { installabilityErrors } = await (
    await context.newCDPSession(page)
  ).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  site.close();
  await page.reload();
  await useWorkersAndSandbox(page, visitor);
  // The editor was never asked for while online, so a plain text area stands in.
  await expect(page.locator(".editor textarea")).toBeVisible();
  expect(visitor.errors.splice(0).filter((error) => !error.includes("ERR_FAILED"))).toEqual([]);
});

test("a new release replaces the old one whole, or not at all", async ({
  page,
  visitor,
}, testInfo) => {
  const site = await visitCopy(page, testInfo);
  const [script, wasm] = [`${site.folder}/bundled/main.js`, `${site.folder}/pkg/page_star_bg.wasm`];
  const oldWasm = readFileSync(wasm);
  // An empty custom section makes the module three bytes longer.
  const newWasm = Buffer.concat([oldWasm, Buffer.from([0, 1, 0])]);
  const running = async () => {
    await expect(visitor.canvas).toBeVisible();
    return page.evaluate(async () => [
      window.isNew === true,
      (await (await fetch("pkg/page_star_bg.wasm")).arrayBuffer()).byteLength,
    ]);
  };
  await visitor.press("Clear");

  appendFileSync(script, "\nwindow.isNew = true;");
  writeFileSync(wasm, newWasm);
  writeRelease(site.folder);
  writeFileSync(wasm, oldWasm);
  await update(page);
  await page.reload();
  expect(await running(), "a half-uploaded release is not taken").toEqual([false, oldWasm.length]);
  await expect(visitor.notices).toBeEmpty();

  await update(page);
  writeFileSync(wasm, newWasm);
  await update(page);
  await expect(visitor.notices).toContainText("A new version is ready");
  expect(await running()).toEqual([false, oldWasm.length]);
  await Promise.all([page.waitForEvent("load"), visitor.press("Reload")]);
  expect(await running()).toEqual([true, newWasm.length]);
  await expect(visitor.output).toContainText("....A....");
  const copies = () =>
    page.evaluate(async () => {
      const stored = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return stored.flat().filter(({ url }) => url.includes("page_star_bg.wasm")).length;
    });
  await expect.poll(copies, "the old release's files are dropped").toBe(1);
  site.close();
});

test("a new release keeps the files that have not changed", async ({ page, visitor }, testInfo) => {
  const site = await visitCopy(page, testInfo);
  const { clang } = JSON.parse(readFileSync("www/vendor/runtimes.json", "utf8"));
  const [piece] = clang["names.json"];
  const sizeOfPiece = () =>
    page.evaluate(async (path) => (await (await fetch(path)).blob()).size, piece.path);
  expect(await sizeOfPiece()).toBe(piece.size);

  appendFileSync(`${site.folder}/index.html`, '<p id="new"></p>');
  writeRelease(site.folder);
  for (const unchanged of ["vendor", "pkg"])
    rmSync(`${site.folder}/${unchanged}`, { recursive: true });
  await update(page);
  await Promise.all([page.waitForEvent("load"), visitor.press("Reload")]);
  site.close();
  await expect(visitor.verdict).toContainText("Solved");
  await expect(page.locator("#new")).toBeAttached();
  expect(await sizeOfPiece()).toBe(piece.size);
});

test("on a host that redirects index.html, the second visit works", async ({ page, visitor }) => {
  const files = filesOf("www");
  const server = createServer((request, response) => {
    if (request.url === "/index.html") response.writeHead(308, { location: "/" }).end();
    else files(request, response);
  });
  await page.goto(`http://${await listen(server)}/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  server.close().closeAllConnections();
  await page.reload();
  await expect(visitor.verdict).toContainText("Solved");
});

test("the single file works from disk, on its own", async ({ page, visitor }, testInfo) => {
  cpSync("www/star-omok.html", testInfo.outputPath("alone.html"));
  await page.goto(pathToFileURL(testInfo.outputPath("alone.html")).href);
  await useWorkersAndSandbox(page, visitor);
  await expect(page.locator(".cm-content")).toBeVisible();
});

test("index.html, opened from disk, says what to do", async ({ page }) => {
  await page.goto(pathToFileURL("www/index.html").href);
  await expect(page.getByRole("main")).toContainText("npm start");
});
