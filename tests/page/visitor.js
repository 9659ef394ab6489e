// A visitor to the site, which is served under a sub-path. Any error in the console fails the test.

import { test as base, expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { serve } from "../../scripts/lib/server.js";
import { presentPath } from "../../www/app/address.js";
import { boardGeometry } from "../../www/omok/geometry.js";
import { starGeometry } from "../../www/star/geometry.js";

export { expect };
export const PHONE = {
  viewport: { width: 360, height: 720 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 3,
};

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from this pattern.
    async ({}, use) => {
      const server = await serve("www", { base: "/star-omok/" });
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],

  async visitor({ page, site }, use) {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const canvas = page.getByRole("grid");
    const position = async ({ x, y }) => {
      const { width } = await canvas.boundingBox();
      return { position: { x: (x * width) / 1000, y: (y * width) / 1000 } };
    };
    await use({
      canvas,
      errors,
      verdict: page.locator(".verdict"),
      notices: page.locator("#notices"),
      output: page.locator("#output"),
      async open(route) {
        await page.goto(`${site}#/${route}`);
        const path = presentPath(route.split("/", 2).join("/"));
        await page.locator(`#to-${path.replace("/", "-")}[aria-current]`).waitFor();
      },
      /** In Play, with these buttons and menus of the new-game sheet. */
      async startGame(buttons, menus = {}) {
        await this.open("omok/game");
        await this.press("New game");
        for (const [name, label] of Object.entries(menus)) await this.choose(name, label);
        for (const name of buttons) await page.getByRole("radio", { name, exact: true }).check();
        await this.press("Start");
      },
      press: (name) => page.getByRole("button", { name, exact: true }).click(),
      /** Opens a folded section, if it is closed. */
      async unfold(title) {
        const summary = page.locator(".fold > summary", { hasText: title });
        if (!(await summary.evaluate((element) => element.parentElement.open)))
          await summary.click();
      },
      async pick(menu, name) {
        await page.locator(".menu > summary", { hasText: menu }).click();
        await page.locator(".menu[open]").getByRole("button", { name, exact: true }).click();
      },
      async openFile(name, buffer, label = "Open a file") {
        const chooser = page.waitForEvent("filechooser");
        await page.getByRole("button", { name: label, exact: true }).click();
        await (
          await chooser
        ).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(buffer) });
      },
      /** The points that hold a stone, or the cells that are not empty. */
      filled: () => page.locator("[role=gridcell]").filter({ hasNotText: /empty|forbidden/ }),
      choose: (name, label) =>
        page.getByRole("combobox", { name, exact: true }).selectOption({ label }),
      clickCell: async (cell, points = 6, step = 2) =>
        canvas.click(await position(starGeometry({ points, step }).cells[cell])),
      /** `action` is click, tap or hover. */
      async point(action, points, size = 15) {
        for (const point of points.split(" "))
          await canvas[action](await position(boardGeometry(size).spotOf(point)));
      },
      clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
      async download(start) {
        const [file] = await Promise.all([page.waitForEvent("download"), start()]);
        return readFileSync(await file.path());
      },
      async drop(text) {
        await page.locator("main").waitFor();
        const dataTransfer = await page.evaluateHandle((content) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([content], "dropped.txt"));
          return transfer;
        }, text);
        await page.dispatchEvent("main", "drop", { dataTransfer });
      },
      async write(program) {
        await page.locator(".cm-content").click();
        await page.keyboard.press("ControlOrMeta+A");
        await page.evaluate((text) => navigator.clipboard.writeText(text), program);
        await page.keyboard.press("ControlOrMeta+V");
      },
    });
    expect(errors).toEqual([]);
  },
});
