import { AxeBuilder } from "@axe-core/playwright";
import { gzipSync } from "node:zlib";
import { viewsOf } from "../../www/app/routes.js";
import { PHONE, expect, test } from "./visitor.js";

const ROUTES = ["star", "omok"].flatMap((problem) =>
  viewsOf(problem).map((view) => `${problem}/${view}`),
);
const NARROWEST_PHONE = { ...PHONE, viewport: { width: 320, height: 640 } };

for (const locale of ["en-US", "ko-KR"]) {
  for (const colorScheme of ["light", "dark"]) {
    const isPhone = (locale === "en-US") === (colorScheme === "light");
    test.describe(`${locale}, ${colorScheme}, ${isPhone ? "phone" : "desktop"}`, () => {
      test.use({ locale, colorScheme, ...(isPhone && NARROWEST_PHONE) });

      test("every view fits, speaks the language, and passes axe", async ({ page, visitor }) => {
        for (const route of ROUTES) {
          await visitor.open(route);
          if (route.endsWith("check")) await page.locator(".cm-content").waitFor();
          await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
          await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
          expect(await page.locator("main").innerText()).not.toMatch(/undefined|NaN|\{\w+\}/);
          expect(
            await page.evaluate(() => document.documentElement.scrollWidth),
          ).toBeLessThanOrEqual(page.viewportSize().width);
          const { violations } = await new AxeBuilder({ page }).analyze();
          expect(violations.map(({ id, nodes }) => `${route}: ${id}: ${nodes[0].html}`)).toEqual(
            [],
          );
        }
      });
    });
  }
}

test("the switches are remembered, and errors are translated", async ({ page, visitor }) => {
  await visitor.open("omok/study");
  await visitor.press("Switch between light and dark");
  await visitor.press("한국어");
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await visitor.drop("g8 a1 i8 a3 h7 a5 h9 a7 h8");
  await expect(visitor.verdict).toContainText("삼삼 금수");
  await visitor.drop("h8 h8");
  await expect(visitor.notices).toContainText("1행 4열: 2수: h8 자리에는 이미 돌이 있습니다.");
});

test.describe("on a slow connection", () => {
  test("a bar shows until the view has arrived", async ({ page, visitor }) => {
    const bar = () =>
      page
        .locator("#page")
        .evaluate((root) => parseFloat(getComputedStyle(root, "::before").scale));
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/page_core_bg.wasm", (route) => released.then(() => route.continue()));
    await visitor.open("star/solve");
    await page.getByRole("link", { name: "Omok" }).click();
    await expect.poll(bar).toBeGreaterThan(0.1);
    release();
    await page.locator("#to-omok-judge[aria-current]").waitFor();
    expect(await bar()).toBeNaN();
  });

  test("a first visit to Play asks for all its files before its first script has come", async ({
    page,
    site,
    visitor,
  }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const asked = new Set();
    page.on("request", (request) => asked.add(request.url().slice(site.length)));
    await page.route("**/main.js", (route) => released.then(() => route.continue()));
    await page.goto(`${site}#/omok/game`, { waitUntil: "commit" });
    await expect.poll(() => asked.has("omok/game/style.css")).toBe(true);
    const early = [...asked];
    release();
    await expect(visitor.canvas).toBeVisible();
    const needed = [...asked].filter((path) => !/^icons|star_omok|offline|manifest/.test(path));
    expect(needed).toEqual(early.filter((path) => !path.startsWith("icons")));
    expect(needed.filter((path) => path.endsWith(".wasm"))).toEqual(["pkg/page_game_bg.wasm"]);
  });
});

test("the first view is within 120 KB gzipped, comes from one host, and does not jump", async ({
  page,
  visitor,
  site,
}) => {
  const responses = [];
  page.on("response", (response) => responses.push(response));
  await visitor.open("star/solve");
  const sizes = await Promise.all(
    responses.map(async (response) => gzipSync(await response.body()).length),
  );
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`first view: ${total} bytes gzipped`);
  expect(total).toBeLessThan(120_000);
  expect(
    responses.filter(
      (response) => !response.url().startsWith(site) || response.url().includes("vendor"),
    ),
  ).toEqual([]);
  const preloaded = await page
    .locator("link[rel=modulepreload]")
    .evaluateAll((links) => links.map((link) => link.href));
  const scripts = responses
    .map((response) => response.url())
    .filter((url) => /(?<!\/boot|\/offline-[\w-]+)\.js$/.test(url));
  expect(preloaded.sort()).toEqual(scripts.sort());
  const shifts = await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().map((shift) => shift.value);
  });
  expect(shifts).toEqual([]);
});

test("the notices name what the site holds, and an old browser is told so", async ({
  page,
  visitor,
}) => {
  await visitor.open("star");
  const link = await page.getByRole("link", { name: "Licences" }).evaluate(({ href }) => href);
  const notices = await (await page.request.get(link)).text();
  for (const name of ["encoding_rs", "preact", "idb", "readable-stream", "wasi-libc", "TeaVM"])
    expect(notices).toContain(name);
  for (const text of ["LLVM Exceptions", "PYTHON SOFTWARE FOUNDATION", "Joyent"])
    expect(notices).toContain(text);

  const old = await page.context().browser().newPage({ serviceWorkers: "block" });
  await old.route("**/bundled/style.css", async (route) => {
    const body = (await (await route.fetch()).text()).replace("1lh", "1unknown");
    await route.fulfill({ body, contentType: "text/css" });
  });
  await old.goto(page.url());
  await expect(old.locator("body")).toContainText("too old for this page");
  await expect(old.locator("header")).toHaveCount(0);
  await old.close();
});
