// Work is never lost, and never passed off as other work.

import { core } from "../node/core.js";
import { expect, test } from "./visitor.js";

const boardLink = (black) =>
  `omok/judge/${core.pageWriteLink({ board: { size: 15, black, white: [] }, rule: "renju" })}`;

async function bringBack({ page, visitor }, text) {
  await visitor.unfold("Earlier work");
  await page.locator(".shelf button", { hasText: text }).first().click();
}

test("a link always shows what it holds, and offers the changes to each", async ({
  page,
  visitor,
}) => {
  const [first, second] = [boardLink(["a1"]), boardLink(["b2"])];
  for (const [link, point] of [
    [first, "c3"],
    [second, "d4"],
  ]) {
    await visitor.open(link);
    await expect(visitor.filled()).toHaveCount(1);
    await visitor.point("click", point);
    await expect(page.locator(".banner")).toContainText("your changes");
  }
  await visitor.open(first);
  await expect(visitor.filled()).toHaveText(["a1: Black"]);
  await page.reload();
  await visitor.press("Continue where you left off");
  await expect(visitor.filled()).toHaveText(["c3: Black", "a1: Black"]);
  await visitor.press("Show the link as it is");
  await visitor.point("click", "e5");
  await page.reload();
  await expect(visitor.filled()).toHaveText(["e5: Black", "a1: Black"]);
  await visitor.unfold("Earlier work");
  await expect(page.locator(".shelf li")).toHaveCount(2);
});

test("a gallery's star and a puzzle's link open as they are, after a change", async ({
  page,
  visitor,
}) => {
  for (let round = 0; round < 2; round++) {
    await visitor.open("star/gallery");
    await page.locator(".gallery a").first().click();
    await expect(visitor.filled()).toHaveCount(12);
    await expect(page.getByLabel("Input")).not.toHaveValue(/x/);
    await visitor.press("Clear");
  }
  const star = core.generateStar({ points: 7, seed: 1 });
  for (let round = 0; round < 2; round++) {
    await visitor.open(`star/puzzle/${core.pageWriteLink({ star })}`);
    await expect(page.locator(".lead")).toContainText("1 to 14");
    await visitor.press("New puzzle");
    await expect(page.locator(".lead")).toContainText("1 to 12");
  }
});

test("today's puzzle keeps its progress", async ({ page, visitor }) => {
  await visitor.open("star/puzzle");
  await page.locator(".keypad button:not(.used)").first().click();
  const cells = await visitor.filled().allTextContents();
  await visitor.press("Today's puzzle");
  await expect(visitor.filled()).toHaveText(cells);
  await visitor.press("New puzzle");
  await page.reload();
  await visitor.press("Today's puzzle");
  await expect(visitor.filled()).toHaveText(cells);
});

test("whatever replaces work leaves a way back that survives a reload", async ({
  page,
  visitor,
}) => {
  const replacements = [
    () => visitor.press("Clear"),
    () => visitor.pick("Examples", "Six does not count"),
    () => visitor.openFile("a.txt", "00000\n".repeat(5)),
    () => page.getByLabel("Input").fill("00000\n".repeat(5)),
    async () => {
      await visitor.open(boardLink(["a1"]));
      await visitor.press("Make this my work");
    },
  ];
  await visitor.open("omok/judge");
  await visitor.point("click", "a1", 19);
  for (const replace of replacements) {
    await expect(visitor.filled()).toHaveCount(18);
    await replace();
    await expect(visitor.filled()).not.toHaveCount(18);
    await expect(page.locator(".banner")).toHaveCount(0);
    await page.reload();
    await bringBack({ page, visitor }, "18 stones");
  }
  await expect(visitor.filled()).toHaveCount(18);
});

test("Undo takes back moves, and leaves the settings alone", async ({ page, visitor }) => {
  await visitor.open("omok/study");
  await visitor.press("New board");
  await visitor.point("click", "h8 h9");
  await visitor.choose("Save .lib text as", "Korean (EUC-KR)");
  await page.getByLabel("Moves, or a pasted").fill("h8 i9");
  await visitor.press("Undo");
  await expect(visitor.verdict).toContainText("Move 2: h9");
  await expect(page.getByLabel("Save .lib text as").locator(":checked")).toHaveText(
    "Korean (EUC-KR)",
  );
});

test("a review outlives leaving Study, and another line being tried", async ({ page, visitor }) => {
  await visitor.open("omok/study");
  await visitor.drop("h8 h9 i8 i7 j8 a1 a15 g8");
  await visitor.press("Review");
  await page.getByRole("link", { name: "Judge", exact: true }).click();
  await page.getByRole("link", { name: "Study", exact: true }).click();
  await expect(page.locator("#review")).toContainText("Review done");
  await visitor.press("2 h9");
  await visitor.point("click", "o1");
  await expect(page.locator("#review")).toContainText("up to move 8");
});

test("each collection of puzzles remembers its number", async ({ page, visitor }) => {
  await visitor.open("omok/puzzle");
  await visitor.press("No. 7");
  await visitor.choose("Collection", "Fours: 7 to 12 moves");
  await expect(page.locator(".lead")).toContainText("No. 1:");
  await page.reload();
  await visitor.choose("Collection", "Fours: 3 or 4 moves");
  await expect(page.locator(".lead")).toContainText("No. 7:");
});

test("Watch keeps its place in another language, and says whose board it shows", async ({
  page,
  visitor,
}) => {
  await visitor.open("star/watch");
  await expect(page.locator(".lead")).toContainText("This is an example");
  await visitor.open("omok/watch");
  await expect(page.locator(".lead")).toContainText("This is an example");
  await visitor.open("omok/judge");
  await visitor.drop(`111111\n${"000000\n".repeat(5)}`);
  await visitor.unfold("Rule and size");
  await visitor.choose("Rule", "Freestyle");
  await visitor.open("omok/watch");
  await expect(page.locator(".lead")).toContainText("your board from Judge. The rule is Freestyle");
  await visitor.press("Skip to the end");
  await expect(visitor.verdict).toContainText("6 in a row, and that wins");
  await visitor.press("한국어");
  await expect(visitor.verdict).toContainText("6개를 이었습니다");
});

test("an example's rule does not carry over to a pasted board", async ({ visitor }) => {
  await visitor.open("omok/judge");
  await visitor.pick("Examples", "Renju: true and false fouls");
  await visitor.drop(`222222\n${"000000\n".repeat(5)}`);
  await expect(visitor.verdict).toContainText("6 in a row does not count. (Rule: Standard)");
});

test("a pasted board takes the place of the text, under no rule that was undone", async ({
  page,
  visitor,
}) => {
  await visitor.open("omok/judge");
  await visitor.unfold("Rule and size");
  await visitor.choose("Rule", "Freestyle");
  await visitor.press("Undo");
  const six = `111111\n${"000000\n".repeat(5)}`;
  await page.evaluate((text) => navigator.clipboard.writeText(text), six);
  await page.getByLabel("Input").click();
  await page.keyboard.press("ControlOrMeta+V");
  await expect(page.getByLabel("Input")).toHaveValue(six);
  await expect(visitor.output).toHaveText("0");
});

test("a puzzle's link keeps its number", async ({ page, visitor }) => {
  await visitor.open("omok/puzzle");
  await visitor.choose("Collection", "Fours: 7 to 12 moves");
  await visitor.press("No. 7");
  await visitor.press("Copy link");
  await page.goto(await visitor.clipboard());
  await expect(page.locator(".banner")).toContainText("from a link");
  await expect(page.locator(".lead")).toContainText("No. 7:");
});

test("the gallery keeps its place, and Watch tells a link's clues from one's own", async ({
  page,
  visitor,
}) => {
  await visitor.open("star/solve");
  await visitor.clickCell(0);
  await visitor.press("3");
  await visitor.open("star/gallery");
  await page.locator(".gallery a").last().click();
  await page.locator(".banner").waitFor();
  await page.getByRole("link", { name: "Gallery" }).click();
  await expect(page.locator(".gallery a").last()).toBeInViewport();
  await visitor.open("star/watch");
  await expect(page.locator(".lead")).toContainText("clues of the link");
  await visitor.press("My clues");
  await expect(page.locator(".lead")).toContainText("your clues");
});
