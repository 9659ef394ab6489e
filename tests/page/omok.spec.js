import { core } from "../node/core.js";
import { PHONE, expect, test } from "./visitor.js";

const record = (page) => page.getByLabel("Moves, or a pasted");

test("stones are placed and erased, and the verdict follows", async ({ page, visitor }) => {
  await visitor.open("omok/judge");
  await visitor.press("Clear");
  await page.getByRole("radio", { name: "White" }).check();
  await visitor.point("click", "a1 b2 c3 d4 e5", 19);
  await expect(visitor.output).toHaveText("2 19 1");
  await visitor.point("click", "f6", 19);
  await expect(visitor.verdict).toContainText("6 in a row does not count");
  await page.getByRole("radio", { name: "Erase" }).check();
  await visitor.point("click", "a1", 19);
  await expect(visitor.verdict).toHaveText("White wins. The five starts at row 18, column 2.");
  const text = page.getByLabel("Input");
  await text.fill((await text.inputValue()).replaceAll("2", "1").replaceAll(" ", ","));
  await expect(visitor.output).toHaveText("1 18 2");
  await visitor.pick("Examples", "Both have five");
  await expect(page.locator(".warnings")).toContainText("Both colours");
  await visitor.pick("Examples", "A five crosses a six");
  await expect(visitor.output).toHaveText("2 8 10");
});

test("a UTF-16 file opens, and a huge one is refused", async ({ visitor }) => {
  await visitor.open("omok/judge");
  const open = (buffer) => visitor.openFile("a.txt", buffer);
  await open(Buffer.from(`\ufeff11111\r\n${"00000\r\n".repeat(4)}`, "utf16le"));
  await expect(visitor.output).toHaveText("1 1 1");
  await expect(visitor.verdict).toHaveText("Black wins. The five starts at a5. (Rule: Standard)");
  await open(Buffer.alloc(5 << 20, "0"));
  await expect(visitor.notices).toContainText("1 MiB");
});

test("the board can be played from the keyboard alone", async ({ page, visitor }) => {
  await visitor.open("omok/judge");
  await visitor.press("Clear");
  await visitor.canvas.focus();
  for (const key of Array(5).fill(["Enter", "ArrowDown"]).flat()) await page.keyboard.press(key);
  await expect(visitor.output).toHaveText("1 10 10");
  await page.keyboard.press("ArrowUp");
  const active = await visitor.canvas.getAttribute("aria-activedescendant");
  await expect(page.locator(`#${active}`)).toHaveText("Row 14, column 10: Black");
  const { nodes } = await (
    await page.context().newCDPSession(page)
  ).send("Accessibility.getFullAXTree");
  const spoken = nodes
    .filter(({ role }) => role?.value === "gridcell")
    .map(({ name }) => name.value);
  expect([spoken.length, spoken[13 * 19 + 9]]).toEqual([361, "Row 14, column 10: Black"]);
  await page.keyboard.press("Delete");
  await expect(visitor.output).toHaveText("0");
});

test("a foul is marked, explained, and loses the game", async ({ page, visitor }) => {
  await visitor.open("omok/study");
  await visitor.press("New board");
  await visitor.point("click", "g8 a1 i8 a3 h7 a5 h9 a7");
  await expect(page.locator("[role=gridcell]").filter({ hasText: "forbidden" })).toHaveText(
    "h8: forbidden",
  );
  await visitor.point("hover", "h8");
  await expect(page.locator(".remark")).toContainText("two open threes");
  await visitor.point("click", "h8");
  await expect(visitor.verdict).toHaveText("White wins: move 9 (h8) is a forbidden double three.");
  await visitor.choose("Rule", "Standard");
  await expect(visitor.verdict).toHaveText("Move 9: h8. White to play.");
  await record(page).fill("15x15 renju\ng8 f8 i8 a3 h7 a5 h9 a7");
  await visitor.point("hover", "h8");
  await expect(page.locator(".remark")).toContainText("the dashed three is false");
});

test("a record is dropped, stepped through and saved", async ({ page, visitor }) => {
  await visitor.open("omok/study");
  await visitor.drop("(;SZ[9];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea];W[eb])");
  await expect(visitor.verdict).toHaveText(
    "Black wins with a five at move 9 (e9). The record has 1 more move.",
  );
  await visitor.press("To the start");
  await page.keyboard.press("ArrowRight");
  await expect(visitor.verdict).toContainText("Move 1: a9");
  await page.getByRole("slider").fill("4");
  await expect(visitor.verdict).toContainText("Move 4: b8");
  const saved = await visitor.download(() => visitor.pick("Save as", "Piskvork (.psq)"));
  expect(core.readGame(String(saved)).moves).toHaveLength(10);
  await visitor.drop("a1 a1");
  await expect(visitor.notices).toContainText("Move 2");
  await expect(visitor.verdict).toContainText("Move 4: b8");
});

test("the engine gives a hint, and no move of its own", async ({ page, visitor }) => {
  await visitor.open("omok/study");
  await record(page).fill("h8");
  await visitor.press("Hint");
  await expect(visitor.verdict).toHaveText(/Hint: [a-o]\d+\./);
  await expect(visitor.filled()).toHaveCount(1);
});

test("a forced win refutes any defence, and leaves the game alone", async ({ page, visitor }) => {
  await visitor.open("omok/study");
  await record(page).fill("h8 a1 i8 a15 h9 o1 i10 o15");
  await visitor.press("Find a forced win");
  await expect(visitor.verdict).toContainText(/Black wins in \d moves, and no such win is shorter/);
  await visitor.point("click", "c3");
  await expect(visitor.verdict).toContainText("c3 does not help");
  const follow = page.getByRole("button", { name: "Follow the line" });
  while (await follow.isEnabled()) await follow.click();
  await expect(visitor.verdict).toContainText("Black makes five");
  await visitor.press("Close the proof");
  await expect(visitor.verdict).toContainText("Move 8");
});

test("a review marks the wins that were allowed and missed", async ({ page, visitor }) => {
  await visitor.open("omok/study");
  await record(page).fill("h8 h9 i8 i7 j8 a1 a15 g8");
  await visitor.press("Review");
  await expect(page.locator("#review")).toContainText("Review done");
  await expect(page.locator(".findings")).toContainText("Move 6 (a1): from here White loses");
  await page.getByRole("button", { name: "Move 7 (a15): Black missed" }).click();
  await expect(visitor.verdict).toContainText("Black wins by force");
});

test("a puzzle refuses a losing move and accepts the winning ones", async ({ page, visitor }) => {
  await visitor.open("omok/puzzle");
  await visitor.press("Next puzzle");
  await expect(page.locator(".lead")).toContainText("No. 2");
  await visitor.point("click", "a15");
  await expect(visitor.verdict).toContainText("Try another move");
  for (
    let move = 0;
    move < 4 && !(await visitor.verdict.textContent()).includes("Solved");
    move++
  ) {
    await visitor.press("Hint");
    await expect(visitor.verdict).toContainText("Hint");
    await visitor.point("click", /[a-o]\d+/.exec(await visitor.verdict.textContent())[0]);
    await expect(visitor.verdict).toHaveText(/That wins|Solved/);
  }
  await expect(visitor.verdict).toContainText("Solved");
});

test("the scan says why a six does not count", async ({ page, visitor }) => {
  await visitor.open("omok/watch");
  await visitor.press("Skip to the end");
  await expect(visitor.verdict).toContainText("that wins!");
  await visitor.pick("Examples", "Six does not count");
  const board = {
    size: 19,
    black: "g10 h10 i10 j10 k10 l10 i12".split(" "),
    white: "h9 i9 j11 k11 i11 j8".split(" "),
  };
  await page
    .getByRole("slider")
    .fill(String(core.pageScan(board, {}).findIndex((look) => look.finding === "too-long") + 1));
  await expect(visitor.verdict).toContainText("there is a sixth");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one tap only aims, and the board is sharp and shares a screen with its controls", async ({
    page,
    visitor,
  }) => {
    await visitor.open("omok/study");
    await visitor.press("New board");
    await visitor.point("tap", "h7 h8");
    await expect(record(page)).not.toHaveValue(/h/);
    await visitor.point("tap", "h8");
    await expect(record(page)).toHaveValue(/\nh8\n/);
    await expect(page.getByRole("button", { name: "Hint" })).toBeInViewport({ ratio: 1 });
    await expect(visitor.canvas).toBeInViewport({ ratio: 1 });
    expect(await visitor.canvas.evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(3);
  });
});
