import { core } from "../node/core.js";
import { PHONE, expect, test } from "./visitor.js";

const WEDNESDAY = new Date(2027, 0, 6, 12);
const THURSDAY = new Date(2027, 0, 7, 12);

const addressOf = (options) =>
  `star/puzzle/${core.pageWriteLink({ star: core.generateStar(options) })}`;
const cellsWith = (page, text) => page.locator("[role=gridcell]", { hasText: text });

/** Returns all that was said. */
async function solveByHints(page, visitor) {
  const said = [];
  while ((await cellsWith(page, "empty").count()) > 0) {
    await visitor.press("Hint");
    const primary = page.locator(".primary", { hasNotText: "Hint" });
    for (let isLast = false; !isLast; await primary.click()) {
      isLast = !(await primary.textContent()).startsWith("And then?");
      said.push(await visitor.verdict.textContent());
    }
  }
  return said;
}

async function repeatAClue(page, visitor) {
  const empty = await cellsWith(page, "empty").first().getAttribute("id");
  await visitor.clickCell(Number(empty.slice(5)));
  await page.locator(".keypad .used").first().click();
}

test("today's puzzle can be checked, and finished by hints", async ({ page, visitor }) => {
  await page.clock.setFixedTime(WEDNESDAY);
  await visitor.open("star/puzzle");
  await expect(page.locator(".lead")).toContainText("Today's puzzle · Medium");
  await repeatAClue(page, visitor);
  await expect(visitor.verdict).toContainText("twice");
  await visitor.press("Check");
  await expect(visitor.verdict).toHaveText("1 cell is wrong.");
  await expect(cellsWith(page, "Marked")).toHaveText([/filled in/]);
  const said = await solveByHints(page, visitor);
  expect(said[0]).toContain("does not belong");
  expect(said.join(" ")).toMatch(/This line lacks \d+, (and only|which can only be).* \d+ \+ \d+/);
  await page.reload();
  await expect(visitor.verdict).toHaveText("Solved. Well done!");

  await page.clock.setFixedTime(THURSDAY);
  await page.reload();
  await expect(page.locator(".lead")).toContainText("Today's puzzle · Medium. Place 1 to 14");
  await expect(visitor.notices).toContainText("A new day");
  await visitor.unfold("Earlier work");
  await expect(page.locator(".shelf")).toContainText("Solved");
});

test("a new day's puzzle is offered once beside an open one", async ({ page, visitor }) => {
  await page.clock.setFixedTime(WEDNESDAY);
  await visitor.open("star/puzzle");
  await repeatAClue(page, visitor);
  await expect(page.locator(".banner")).toHaveCount(0);
  await page.clock.setFixedTime(THURSDAY);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.locator(".banner")).toContainText("new puzzle of the day");
  await expect(page.locator(".lead")).toContainText("January 6, 2027 · Medium. Place 1 to 12");
  await visitor.press("Open it");
  await expect(page.locator(".lead")).toContainText("Today's puzzle · Medium. Place 1 to 14");
  await visitor.press("New puzzle");
  await page.reload();
  await expect(visitor.verdict).toContainText("to go");
  await expect(page.locator(".banner")).toHaveCount(0);
});

test("a guess is drawn with all that follows from it", async ({ page, visitor }) => {
  const options = { points: 8, step: 3, difficulty: "hard", seed: 0 };
  const firstHint = (star) => core.pageHint(star, star);
  const isLong = ({ consequences }) => consequences.filter(({ value }) => value).length > 1;
  while (!firstHint(core.generateStar(options)).some(isLong)) options.seed += 1;
  const remarks = firstHint(core.generateStar(options));
  const { consequences } = remarks.find(isLong);
  await visitor.open(addressOf(options));
  await visitor.press("Hint");
  for (let at = 1; at <= remarks.findIndex(isLong); at++)
    await visitor.press(`And then? (${at}/${remarks.length})`);
  await expect(visitor.verdict).toHaveText(
    /^Suppose the marked cell holds (\d+)\..* would .* So it is not \1\.$/,
  );
  await expect(cellsWith(page, "supposed")).toHaveCount(
    1 + consequences.filter(({ value }) => value).length,
  );
  await page.locator(".steps button").first().click();
  await expect(visitor.verdict).toHaveText(consequences[0].note.message);
  // A step is drawn as things stand before it.
  await expect(cellsWith(page, "supposed")).toHaveCount(1);
  await visitor.press("Skip to the end");
  await visitor.press("Fill it in");
  await expect(cellsWith(page, "filled in")).toHaveText([new RegExp(`: ${remarks.at(-1).value},`)]);
  await expect(cellsWith(page, "supposed")).toHaveCount(0);
});

test("the puzzle on show is printed on two pages, and saved as a PNG", async ({
  page,
  visitor,
}) => {
  await visitor.open("star/puzzle");
  await page.evaluate(() => (window.print = () => dispatchEvent(new Event("beforeprint"))));
  await visitor.press("Print a sheet");
  await expect(page.locator("#sheet figure")).toHaveCount(12);
  await visitor.choose("Points", "10");
  await visitor.choose("Pattern", "Step 4");
  await visitor.choose("Difficulty", "Hard");
  await visitor.press("New puzzle");
  await expect(page.locator(".lead")).toContainText("Hard. Place 1 to 20");
  await visitor.press("Copy link");
  expect(core.pageLinkedStar((await visitor.clipboard()).split("/").at(-1)).step).toBe(4);
  expect(String((await visitor.download(() => visitor.press("Save as PNG"))).subarray(1, 4))).toBe(
    "PNG",
  );
  expect(String(await page.pdf()).match(/\/Type \/Page\b/g)).toHaveLength(2);
  await expect(page.locator("#sheet figcaption").first()).toContainText("(Hard): use 1 to 20");
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`a solved star is animated or not: ${reducedMotion}`, async ({ page, visitor }) => {
    await page.emulateMedia({ reducedMotion });
    await visitor.open(addressOf({ points: 6, seed: 1, difficulty: "easy" }));
    await page.evaluate(() => {
      const [request, canvas] = [requestAnimationFrame, document.querySelector("canvas")];
      window.requestAnimationFrame = (work) =>
        request((now) => {
          const before = canvas.toDataURL();
          work(now);
          window.hasMoved ||= canvas.toDataURL() !== before;
        });
    });
    await solveByHints(page, visitor);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect(await page.evaluate(() => window.hasMoved)).toBe(reducedMotion !== "reduce");
  });
}

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("the largest puzzle, its hint and the keypad share one screen", async ({
    page,
    visitor,
  }) => {
    await visitor.open("star/puzzle");
    await visitor.choose("Points", "10");
    await visitor.choose("Difficulty", "Hard");
    await visitor.press("New puzzle");
    await visitor.press("Hint");
    await expect(page.locator(".primary")).not.toHaveText("Hint");
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of [
      visitor.canvas,
      visitor.verdict,
      page.locator(".keypad"),
      page.locator(".primary"),
    ])
      await expect(part).toBeInViewport({ ratio: 1 });
  });
});

test("a past day opens from the calendar, which shows it solved", async ({ page, visitor }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 6, 12));
  await visitor.open("star/puzzle");
  await visitor.unfold("Past days");
  await expect(page.getByRole("button", { name: "January 7, 2027" })).toBeDisabled();
  await visitor.press("January 4, 2027");
  const clues = core.generateStar({ points: 6, seed: 20270104, difficulty: "easy" });
  for (const [cell, value] of core.solveStar(clues).cells.entries()) {
    if (clues.cells[cell]) continue;
    await visitor.clickCell(cell);
    await visitor.press(String(value));
    await expect(visitor.canvas).toBeFocused();
  }
  await visitor.press("New puzzle");
  await visitor.open("star/solve");
  await page.getByRole("link", { name: "Today's puzzle" }).click();
  await expect(page.locator(".lead")).toContainText("Today's puzzle");
  await visitor.unfold("Past days");
  await expect(page.locator(".calendar .solved")).toHaveText(["4"]);
});

test("today's puzzle has its progress when it is reached from a link", async ({
  page,
  visitor,
}) => {
  await visitor.open("star/puzzle");
  await visitor.press("Hint");
  await page.getByRole("button", { name: /And then|Fill it in/ }).waitFor();
  while (await page.getByRole("button", { name: "And then" }).count())
    await page.getByRole("button", { name: "And then" }).click();
  await visitor.press("Fill it in");
  const cells = await visitor.filled().allTextContents();
  await visitor.open(`star/puzzle/${core.pageStarLink(core.generateStar({ points: 9, seed: 3 }))}`);
  await visitor.press("Today's puzzle");
  await expect(visitor.filled()).toHaveText(cells);
  await expect(page.locator(".banner")).toHaveCount(0);
});

test("pencil marks are kept, and a hard hint shows the candidates that it rests on", async ({
  page,
  visitor,
}) => {
  await page.clock.setFixedTime(new Date(2027, 0, 9, 12));
  await visitor.open("star/puzzle");
  const cell = page.locator(`#${await cellsWith(page, "empty").first().getAttribute("id")}`);
  await visitor.press("Pencil");
  await visitor.clickCell(Number((await cell.getAttribute("id")).slice(5)));
  await page.keyboard.type("3512");
  await expect(cell).toContainText("may be 3, 5, 12");
  await visitor.press("12");
  await page.reload();
  await expect(cell).toContainText("may be 3, 5.");
  await visitor.press("Hint");
  await page.getByRole("button", { name: "To the end" }).click();
  await expect(cellsWith(page, /may be|cannot be/).nth(1)).toBeAttached();
});
