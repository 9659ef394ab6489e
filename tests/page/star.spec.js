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
    "Looks fine, has no answer": "the clues together",
    "Five points: impossible": "No star of 5 points",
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
  await visitor.unfold("More answers");
  await visitor.choose("Points", "30");
  await expect(visitor.verdict).toContainText("sums to 122");
  await visitor.press("Next answer");
  await expect(visitor.verdict).toContainText("Answer 2");
  await visitor.press("Count them all");
  await visitor.press("Cancel");
  await expect(page.locator("#count")).toContainText("unknown");
  await visitor.choose("Points", "10");
  await visitor.press("Count them all");
  await expect(page.locator("#count")).toContainText("217,640 answers, or 10,882");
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
  await visitor.unfold("More answers");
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

test("today's puzzle can be checked, and finished by hints", async ({ page, visitor }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 6, 12));
  await visitor.open("star/puzzle");
  await expect(page.locator(".lead")).toContainText("Today's puzzle · Medium");
  const empty = await page
    .locator("[role=gridcell]")
    .filter({ hasText: "empty" })
    .first()
    .getAttribute("id");
  await visitor.clickCell(Number(empty.slice(5)));
  await page.locator(".keypad .used").first().click();
  await expect(visitor.verdict).toContainText("twice");
  await visitor.press("Check");
  await expect(visitor.verdict).toHaveText("1 cell is wrong.");
  const said = [];
  while (said.length < 100 && !said.at(-1)?.startsWith("Solved")) {
    await page.locator(".primary").click();
    said.push(await visitor.verdict.textContent());
  }
  expect(said[0]).toContain("does not belong");
  expect(said.join(" ")).toMatch(/This line lacks \d+, (and only|which can only be).* \d+ \+ \d+/);
  await page.reload();
  await expect(visitor.verdict).toHaveText("Solved. Well done!");
});

test("puzzles print on two pages, and save as a PNG", async ({ page, visitor }) => {
  await visitor.open("star/puzzle");
  await visitor.choose("Points", "10");
  await visitor.choose("Difficulty", "Hard");
  await visitor.press("New puzzle");
  await expect(page.locator(".lead")).toContainText("Hard. Place 1 to 20");
  expect(String((await visitor.download(() => visitor.press("Save as PNG"))).subarray(1, 4))).toBe(
    "PNG",
  );
  await page.evaluate(() => (window.print = () => (document.title = "printing")));
  await visitor.press("Print a sheet");
  await expect(page).toHaveTitle("printing");
  expect(String(await page.pdf()).match(/\/Type \/Page\b/g)).toHaveLength(2);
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
