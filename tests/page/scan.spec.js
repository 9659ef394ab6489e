// A board from a picture. The pictures are of the page's own board, which no network was trained on.

import { AxeBuilder } from "@axe-core/playwright";
import { boardGeometry } from "../../www/omok/geometry.js";
import { PHONE, expect, test } from "./visitor.js";

const MOVES = "h8 i9 j10 g7 c12 m4 h10".split(" ");
const line = (page) => page.locator(".line button:not(.aside)");
const numbered = (moves) => moves.map((move, at) => `${at + 1} ${move}`);

/** Of a game, after which the board is cleared. */
async function screenshot(visitor) {
  await visitor.open("omok/study");
  await visitor.openFile("game.txt", MOVES.join(" "));
  await expect(visitor.filled()).toHaveCount(MOVES.length);
  const picture = await visitor.canvas.screenshot({ animations: "disabled", scale: "css" });
  await visitor.press("New board");
  return picture;
}

async function choose(page, visitor, buffer) {
  const chooser = page.waitForEvent("filechooser");
  await visitor.press("Picture");
  await (await chooser).setFiles({ name: "board.png", mimeType: "image/png", buffer });
}

const transferOf = (page, picture) =>
  page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
      return transfer;
    },
    [...picture],
  );

test("a picture that is pasted, dropped or shared opens as the game", async ({ page, visitor }) => {
  const picture = await screenshot(visitor);
  const transfer = await transferOf(page, picture);
  const ways = [
    () =>
      page.evaluate(
        (clipboardData) =>
          document.body.dispatchEvent(
            new ClipboardEvent("paste", { clipboardData, bubbles: true }),
          ),
        transfer,
      ),
    () => page.dispatchEvent("main", "drop", { dataTransfer: transfer }),
  ];
  for (const bring of ways) {
    await bring();
    await expect(visitor.verdict).toContainText("7 moves in order");
    await visitor.press("Open on the board");
    await expect(line(page)).toHaveText(numbered(MOVES));
    await visitor.press("New board");
  }
});

test("Judge and Check code take a picture's board, and Play leaves it to Study", async ({
  page,
  visitor,
}) => {
  const picture = await screenshot(visitor);
  for (const [from, to] of [
    ["judge", "judge"],
    ["check", "check"],
    ["game", "study"],
  ]) {
    await visitor.open(`omok/${from}`);
    await page.reload();
    await page.locator("main :is(canvas, .cm-content)").first().waitFor();
    await page.dispatchEvent("main", "drop", { dataTransfer: await transferOf(page, picture) });
    await visitor.press("Open on the board");
    await expect(page.locator(".scanned")).toHaveCount(0);
    await expect(visitor.filled()).toHaveCount(MOVES.length);
    await expect(page).toHaveURL(new RegExp(`omok/${to}$`));
  }
});

test("stones and numbers are corrected, and Cancel leaves the work alone", async ({
  page,
  visitor,
}) => {
  const picture = await screenshot(visitor);
  await choose(page, visitor, picture);
  await expect(visitor.filled()).toHaveCount(7);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  // The picture is shown around the board's middle, which is h8.
  await page.locator(".scanned").click();
  await expect(visitor.filled().filter({ hasText: "h8" })).toHaveText(/white/i);
  await expect(page.locator(".banner")).toContainText("without the order");
  await visitor.press("Cancel");
  await expect(visitor.filled()).toHaveCount(0);

  await choose(page, visitor, picture);
  await page.getByRole("radio", { name: "Numbers" }).check();
  await visitor.point("click", "j10 c12");
  await page.getByRole("radio", { name: "Stones" }).check();
  await visitor.point("click", "a1");
  await visitor.press("Open on the board");
  await expect(line(page)).toHaveText(numbered("h8 i9 c12 g7 j10 m4 h10".split(" ")));
  await expect(visitor.filled()).toHaveCount(8);
});

test("the corners are set by hand, and a picture with no board is said to have none", async ({
  page,
  visitor,
}) => {
  const [picture, blank] = [
    await screenshot(visitor),
    await page.locator(".tools").first().screenshot(),
  ];
  await choose(page, visitor, Buffer.from("no picture"));
  await expect(visitor.notices).toContainText("could not be opened");
  await choose(page, visitor, blank);
  await expect(visitor.verdict).toContainText("No board was found");
  await visitor.press("Cancel");

  await choose(page, visitor, picture);
  await page.getByRole("radio", { name: "Corners" }).check();
  const { width } = await page.locator(".scanned").boundingBox();
  for (const point of ["e11", "k11", "k5", "e5"]) {
    const { x, y } = boardGeometry(15).spotOf(point);
    await page
      .locator(".scanned")
      .click({ position: { x: (x * width) / 1000 + 2, y: (y * width) / 1000 - 2 } });
  }
  await visitor.press("Read with these corners");
  await expect(page.locator(".banner").first()).toContainText("which part of the board");
  await expect(visitor.filled()).toHaveCount(5);
  await visitor.press("Move the stones up");
  await expect(visitor.filled().last()).toContainText("g8");
});

test.describe("on a phone with the page installed", () => {
  test.use({ ...PHONE, serviceWorkers: "allow" });

  test("a shared picture arrives in Study, once", async ({ page, visitor }) => {
    await visitor.open("omok/study");
    const picture = await visitor.canvas.screenshot({ animations: "disabled" });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const { share_target: target } = await page.evaluate(async () =>
      (await fetch("manifest.webmanifest")).json(),
    );
    const address = new URL(target.action, page.url()).href;
    // The system posts a form, as this blank page does.
    await page.goto("about:blank");
    await page.setContent(`<form action="${address}" method="${target.method}" enctype="${target.enctype}">
      <input type="file" name="${target.params.files[0].name}"><button>Share</button></form>`);
    await page
      .locator("input")
      .setInputFiles({ name: "board.png", mimeType: "image/png", buffer: picture });
    await visitor.press("Share");
    await expect(visitor.verdict).toContainText("10 moves in order");
    expect(page.url()).not.toContain("shared");
  });
});
