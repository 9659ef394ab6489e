import { expect, test } from "./visitor.js";

const BLANK = "....x....\n.x.x.x.x.\n..x...x..\n.x.x.x.x.\n....x....\n";

test("the picture and the text stay in step, both ways", async ({ page, visitor }) => {
  await visitor.open("star/solve");
  await expect(visitor.verdict).toHaveText("Solved: every line sums to 26.");
  await visitor.press("Clear");
  await visitor.clickCell(0);
  await page.keyboard.type("12");
  await visitor.clickCell(6);
  await visitor.press("12");
  const text = page.getByLabel("Input");
  await expect(text).toHaveValue(BLANK.replaceAll("....x", "....L"));
  await expect(visitor.verdict).toContainText("12 is given twice");
  await visitor.press("Undo");
  await visitor.press("Undo");
  await expect(text).toHaveValue(BLANK);
  await visitor.press("Redo");
  await expect(visitor.output).toContainText("....L....");
  await text.fill(`예제 입력 1\n${BLANK.replace("x", "a")}`);
  await expect(page.locator("#cell-0")).toContainText("1, given");
  await visitor.unfold("Size and display");
  await page.getByLabel("Letters").check();
  await expect(page.locator("#cell-0")).toContainText("A, given");
  await visitor.press("Copy");
  expect(await visitor.clipboard()).toBe("....A....\n.B.D.L.H.\n..J...F..\n.K.E.C.G.\n....I....\n");
});

test("an error in the text is marked, and the text survives a reload", async ({
  page,
  visitor,
}) => {
  await visitor.open("star/solve");
  await visitor.drop(BLANK.replace("..x...x..", "..x...Q.."));
  await expect(page.locator("mark")).toHaveText("Q");
  await page.reload();
  await expect(page.locator(".problem")).toContainText("Line 3, column 7");
  await visitor.press("Go there");
  await page.keyboard.type("B");
  await expect(visitor.verdict).toContainText("Solved");
});

test("each example shows what its name says", async ({ visitor }) => {
  await visitor.open("star/solve");
  const verdicts = {
    "A value given twice": "given twice",
    "Slowest for brute force": "Solved",
    "A line that cannot reach 26": "cannot reach 26",
    "Looks fine, has no answer": "these clues together",
    "Five points: impossible": "No star of 5 points",
    "Seven points, step 3": "sums to 30",
    "Twelve points": "sums to 50",
  };
  for (const [example, verdict] of Object.entries(verdicts)) {
    await visitor.pick("Examples", example);
    await expect(visitor.verdict).toContainText(verdict);
  }
});

test("large stars are solved, browsed and counted, and a count can be cancelled", async ({
  page,
  visitor,
}) => {
  await visitor.open("star/solve");
  await visitor.unfold("Size and display");
  await visitor.unfold("How many answers");
  await visitor.press("Clear");
  await visitor.choose("Points", "30");
  await expect(visitor.verdict).toContainText("sums to 122");
  await visitor.press("Next answer");
  await expect(visitor.verdict).toContainText("Answer 2");
  await visitor.choose("Points", "20");
  await visitor.press("Count them all");
  await expect(page.locator("#count")).toContainText(/cannot finish here.* roughly \d+ years/);
  await visitor.choose("Points", "15");
  await visitor.press("Count them all");
  await expect(page.locator(".task")).toContainText(/so far, about \d+ (s|min) left/);
  await visitor.press("Cancel");
  await expect(page.locator("#count")).toContainText("unknown");
  await visitor.choose("Points", "10");
  await visitor.press("Count them all");
  await expect(page.locator("#count")).toContainText("217,640 answers, or 10,882");
  await visitor.choose("Points", "13");
  await visitor.choose("Pattern", "Step 4");
  await visitor.press("Count them all");
  await expect(page.locator("#count")).toContainText("or 3,510,442", { timeout: 60_000 });
});

test("a worker that crashes is replaced", async ({ page, visitor }) => {
  await page.addInitScript(() => {
    let started = 0;
    const dying = URL.createObjectURL(new Blob(["onmessage = () => { throw new Error('crash') }"]));
    window.Worker = class extends Worker {
      constructor(url, options) {
        super(...(started++ === 0 ? [dying] : [url, options]));
      }
    };
  });
  await visitor.open("star/solve");
  await visitor.press("Clear");
  await visitor.unfold("How many answers");
  await visitor.press("Count them all");
  await expect(page.locator("#count")).toContainText("960 answers");
});

test("the gallery has all 80, and opens one", async ({ page, visitor }) => {
  await visitor.open("star/gallery");
  await expect(page.locator(".gallery canvas")).toHaveCount(80);
  const last = page.locator(".gallery canvas").last();
  await last.scrollIntoViewIfNeeded();
  const isPainted = (canvas) =>
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  await expect.poll(() => last.evaluate(isPainted)).toBe(true);
  await page.locator(".gallery a").first().click();
  await expect(visitor.output).toContainText(".B.D.L.H.");
});

test("a pattern is kept in the text, the link and the storage", async ({ page, visitor }) => {
  await visitor.open("star/solve");
  await page.getByLabel("Input").fill("step 3: x x x x x x x x x x x x x 9");
  await expect(visitor.verdict).toContainText("sums to 30");
  await page.reload();
  await visitor.clickCell(5, 7, 3);
  await visitor.press("2");
  const text = "step 3: x x x x x 2 x x x x x x x 9\n";
  await expect(page.getByLabel("Input")).toHaveValue(text);
  await visitor.press("Copy link");
  await page.goto(await visitor.clipboard());
  await expect(page.locator(".banner")).toBeVisible();
  await expect(page.getByLabel("Input")).toHaveValue(text);
});

test("answers are browsed both ways, and the output follows", async ({ page, visitor }) => {
  await visitor.open("star/solve");
  await page.getByLabel("Input").fill(BLANK.replace("x", "A").replace("x", "B"));
  const first = await visitor.output.textContent();
  await visitor.press("Next answer");
  await expect(visitor.output).not.toHaveText(first);
  await visitor.press("Copy");
  expect(await visitor.clipboard()).toBe(await visitor.output.textContent());
  await visitor.press("Previous answer");
  await expect(visitor.output).toHaveText(first);
  const next = page.getByRole("button", { name: "Next answer" });
  while (await next.isEnabled()) await next.click();
  await expect(visitor.verdict).toHaveText(/^That is all: these clues have \d+ answers/);
  await visitor.pick("Examples", "A value given twice");
  await expect(page.getByRole("button", { name: "Copy", exact: true })).toBeDisabled();
});

test("clues that fail together are marked, named and offered to drop", async ({
  page,
  visitor,
}) => {
  await visitor.open("star/solve");
  await page.getByLabel("Input").fill("1 x 2 x 3 x 4 x x x x x");
  await expect(visitor.verdict).toContainText("these clues together: 1, 3, 4.");
  await expect(page.locator("[role=gridcell]", { hasText: "Marked" })).toHaveCount(3);
  await expect(page.locator(".banner")).toContainText("No fewer clues fail together");
  await visitor.unfold("Size and display");
  await page.getByLabel("Letters").check();
  await expect(visitor.verdict).toContainText("these clues together: A, C, D.");
  await page
    .getByRole("button", { name: /^Drop [A-L]$/ })
    .first()
    .click();
  await expect(visitor.verdict).toContainText("Solved");
  await visitor.pick("Examples", "A value given twice");
  await visitor.press("Drop E (corner 4)");
  await expect(page.locator("#cell-0")).toContainText("E, given");
  await expect(visitor.verdict).toContainText("Solved");
});

test("keys enter what was typed, in the cell that was chosen, or nothing", async ({
  page,
  visitor,
}) => {
  await visitor.open("star/solve");
  await visitor.press("Clear");
  const given = page.locator("[role=gridcell]", { hasText: "given" });
  await visitor.clickCell(0);
  for (const key of ["1", "Backspace", "2"]) await page.keyboard.press(key);
  await expect(given).toHaveText([/^Tip 1: 2,/]);
  await visitor.clickCell(0);
  await page.keyboard.type("13");
  await expect(visitor.notices).toContainText("13 is too large");
  await expect(given).toHaveText([/^Tip 1: 2,/]);
  await visitor.canvas.click({ position: { x: 12, y: 12 } });
  await page.keyboard.type("5");
  await expect(visitor.notices).toContainText("Pick a cell first");
  await expect(given).toHaveCount(1);
  await visitor.pick("Examples", "Twelve points");
  await visitor.clickCell(0, 12);
  await page.keyboard.type("x");
  await expect(given).toHaveText([/^Tip 7: 24,/]);
});

test("going through the sizes and back keeps the clues", async ({ page, visitor }) => {
  await visitor.open("star/solve");
  const text = await page.getByLabel("Input").inputValue();
  await visitor.unfold("Size and display");
  await page.getByRole("combobox", { name: "Points" }).focus();
  await page.keyboard.press("ArrowDown");
  await expect(page.getByLabel("Input")).toHaveValue("7 x x x 10 2 x x x x 3 x x x\n");
  for (const key of ["ArrowUp", "ArrowUp", "ArrowDown"]) await page.keyboard.press(key);
  await expect(page.getByLabel("Input")).toHaveValue(text);
});

test("the two methods are stepped, played and skipped to the end", async ({ page, visitor }) => {
  await visitor.open("star/watch");
  await visitor.pick("Examples", "Slowest for brute force");
  const counts = page.locator("figcaption output");
  for (const name of ["Forward", "Forward", "Back"]) await visitor.press(name);
  await expect(counts).toHaveText(["1 step", "1 step"]);
  await visitor.press("Play");
  await expect(counts.first()).not.toHaveText("1 step");
  await visitor.press("Pause");
  await visitor.press("Skip to the end");
  await expect(visitor.verdict).toHaveText(
    /Brute force took \d\d,\d{3},\d{3} steps, and pruning [\d,]{3,6}\./,
  );
});
