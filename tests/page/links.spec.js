// Links, and tabs.

import { expect, test } from "./visitor.js";

test("a link opens beside the visitor's own work, not over it", async ({ page, visitor }) => {
  await visitor.open("omok/judge");
  await visitor.pick("Examples", "A five in the corner");
  await visitor.press("Copy link");
  const link = await visitor.clipboard();
  expect(link.split("#")[1].length).toBeLessThan(45);
  await visitor.pick("Examples", "A stone past a gap");
  await page.goto(link);
  await expect(visitor.output).toHaveText("1 19 15");
  await visitor.point("click", "s1", 19);
  await page.reload();
  await expect(visitor.output).toHaveText("0");
  await visitor.press("Back to my work");
  await expect(visitor.output).toHaveText("1 10 6");
  await page.goBack();
  await visitor.press("Make this my work");
  await expect(page.locator(".banner:visible")).toHaveCount(0);
  await expect(visitor.output).toHaveText("0");
  await visitor.press("Undo");
  await expect(visitor.output).toHaveText("1 10 6");
});

test("every view's link shows a stranger the same thing", async ({ page, visitor, browser }) => {
  const stranger = await browser.newPage();
  for (const route of ["star/solve", "star/puzzle", "omok/study", "omok/puzzle"]) {
    await visitor.open(route);
    await visitor.press("Copy link");
    await expect(page.locator("[role=gridcell]")).not.toHaveCount(0);
    await stranger.goto(await visitor.clipboard());
    await expect(stranger.locator(".banner:visible")).toContainText("from a link");
    await expect(stranger.locator("[role=gridcell]")).toHaveText(
      await page.locator("[role=gridcell]").allTextContents(),
    );
  }
  await stranger.close();
});

test("a damaged link gets a message and a working page", async ({ page, visitor, site }) => {
  const links = {
    "star/solve/1sBiAAAAAAAACC": "damaged or cut short",
    "star/solve/9sAAAA": "newer version",
    "star/solve/1gb6H-CwWU2ZM": "nothing that this view can show",
    "star/puzzle/1sBiAAAAAAAACCBIMjaQ": "exactly one answer",
    "constructor/%": "link is damaged, so",
  };
  for (const [link, message] of Object.entries(links)) {
    await page.goto(`${site}#/${link}`);
    await expect(visitor.notices).toContainText(message);
    await expect(visitor.canvas).toBeVisible();
  }
});

test("two tabs keep each other's work", async ({ page, visitor, context }) => {
  await visitor.open("omok/judge");
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole("button", { name: "Clear" }).click();
  await expect(visitor.output).toHaveText("0");
});
