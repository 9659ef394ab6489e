import { core } from "../node/core.js";
import { expect, test } from "./visitor.js";

async function openGame(visitor, moves) {
  await visitor.open("omok/study");
  await visitor.drop(`15x15 renju\n${moves}`);
}

test("the engine's lines deepen, follow the position, and tell a proof from an estimate", async ({
  page,
  visitor,
}) => {
  await openGame(visitor, "h8 i9 j6 g9");
  await page.getByLabel("Engine analysis").check();
  await expect(page.locator(".evaluation")).toHaveText(/Black \d+% · White \d+%/);
  await expect(page.locator(".engine-lines li")).toHaveCount(3);
  const depth = async () =>
    Number(/depth (\d+)/.exec(await page.locator(".analysis").innerText())[1]);
  const first = await depth();
  await expect.poll(depth, { timeout: 20_000 }).toBeGreaterThan(first);
  await visitor.drop("15x15 renju\nh8 a1 i8 a3 j8 a5");
  await expect(page.locator(".evaluation")).toHaveText("Proved: Black wins within 2 moves");
  await page.locator(".engine-lines button").first().click();
  await expect(visitor.verdict).toContainText(/Move 7|Black wins/);
});

test("a threat is shown with every move that meets it", async ({ page, visitor }) => {
  const board = { size: 15, black: ["h8", "i8", "j8"], white: ["a1", "a15"] };
  await visitor.open(`omok/judge/${core.pageWriteLink({ board, rule: "renju" })}`);
  await page.getByText("Find a forced win").click();
  await page.getByLabel("Wins by fours only").check();
  await visitor.press("White to defend");
  await expect(visitor.verdict).toContainText("2 moves meet it");
  await expect(page.locator(".proof")).toContainText("Defences: g8 k8");
  await visitor.press("Play the threat out");
  await expect(visitor.verdict).toContainText("Black wins by force, in 2 moves");
  await visitor.press("Close the proof");
  await visitor.press("White to play and win");
  await expect(visitor.verdict).toContainText("Threes and other threats were not tried");
});

test("a puzzle for white is still white's after a reload, and is then listed as solved", async ({
  page,
  visitor,
}) => {
  await visitor.open("omok/puzzle");
  await visitor.choose("Collection", "White to play: 4 to 8 moves");
  await page.reload();
  await expect(visitor.verdict).toHaveText("White to play and win.");
  for (let move = 0; move < 4; move++) {
    await visitor.press("Hint");
    await expect(visitor.verdict).toContainText("Hint");
    await visitor.point("click", /[a-o]\d+/.exec(await visitor.verdict.textContent())[0]);
    await expect(visitor.verdict).toHaveText(/That wins|Solved/);
    if ((await visitor.verdict.textContent()).includes("Solved")) break;
  }
  await expect(page.getByRole("button", { name: "No. 1, solved" })).toBeVisible();
});
