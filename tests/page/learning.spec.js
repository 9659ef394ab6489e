// What a review leaves behind: its record, puzzles of one's own, and diagrams.

import { core } from "../node/core.js";
import { expect, test } from "./visitor.js";

/** White's a1 lets the three become an open four, and Black's a15 misses that. */
const GAME = "15x15 renju\nh8 h9 i8 i7 j8 a1 a15 g8";

async function review({ page, visitor }) {
  await visitor.open("omok/study");
  await visitor.drop(GAME);
  await visitor.press("Review");
  await expect(page.locator("#review")).toContainText("Review done, up to move 8");
}

test("a review is saved, turns with the board, and goes into the SGF and back", async ({
  page,
  visitor,
}) => {
  await review({ page, visitor });
  const findings = page.locator(".findings");
  const told = await findings.textContent();
  await page.reload();
  await expect(findings).toHaveText(told);
  const save = async () => String(await visitor.download(() => visitor.pick("Save as", "SGF")));
  const sgf = await save();
  expect(sgf).toMatch(/;W\[ao\]BM\[2\].*C\[Move 6 \(a1\): from here White loses by force\./);
  const { nodes } = core.readTree(sgf);
  const missed = nodes.find(({ move }) => move === "a15");
  expect(nodes.filter(({ parent }) => parent === missed.parent)).toHaveLength(2);
  await visitor.press("New board");
  await expect(findings).toHaveCount(0);
  await visitor.openFile("reviewed.sgf", sgf);
  await expect(findings).toHaveText(told);
  expect(await save()).toBe(sgf);
  await visitor.pick("More", "Turn clockwise");
  await page.getByRole("button", { name: "Move 7 (o15): Black missed" }).click();
  await expect(page.locator(".proof .moves")).toContainText(/^7\.\sh(5|9) /);
  await visitor.choose("Rule", "Freestyle");
  await expect(findings).toHaveCount(0);
});

test("an own puzzle returns after a day, a week and a month, and sooner after a miss", async ({
  page,
  visitor,
}) => {
  await page.clock.setFixedTime(new Date(2030, 0, 1, 23));
  await review({ page, visitor });
  await visitor.press("Try move 6 again as a puzzle");
  const note = page.locator(".banner.own");
  await expect(note).toContainText("returns on January 2");
  await visitor.unfold("From my games");
  const others = page.locator(".shelf li", { hasText: "play and win" }).locator(".icon");
  await others.click();
  async function on(month, day, point) {
    await page.clock.setFixedTime(new Date(2030, month, day, 7));
    await visitor.open("omok/game");
    await page.locator(".due").click();
    await expect(note).toContainText("Due today");
    await visitor.point("click", point);
  }
  await on(0, 2, "g8");
  await expect(visitor.verdict).toHaveText("g8 holds. Solved.");
  await expect(note).toContainText("returns on January 9");
  await on(0, 9, "o1");
  await expect(visitor.verdict).toContainText("wins by force. Try another");
  await visitor.point("click", "g8");
  await expect(visitor.verdict).toContainText("Solved");
  await expect(note).toContainText("returns on January 10");
  await on(0, 10, "g8");
  await expect(note).toContainText("returns on January 17");
  await on(0, 17, "g8");
  await expect(note).toContainText("returns on February 16");
  await on(1, 16, "g8");
  await expect(note).toContainText("will not return");
});

test("a position becomes a puzzle whose link keeps the turn and the goal, or a game", async ({
  page,
  visitor,
}) => {
  const make = () => visitor.pick("More", "Make a puzzle of this position");
  await visitor.open("omok/study");
  await visitor.drop("15x15 renju\nh8 h9");
  await make();
  await expect(visitor.notices).toContainText("makes no puzzle");
  for (const [sgf, task] of [
    ["(;AW[hh:jh]PL[W])", "White to play and win."],
    ["(;AW[hh:jh]AB[hg]PL[B])", "Black to play and not lose."],
  ]) {
    await visitor.open("omok/study");
    await visitor.drop(sgf);
    await expect(visitor.filled()).toHaveCount(task.includes("win") ? 3 : 4);
    await make();
    await expect(visitor.verdict).toHaveText(task);
    await visitor.press("Copy link");
    await page.goto(await visitor.clipboard());
    await expect(page.locator(".banner")).toContainText("from a link");
    await expect(visitor.verdict).toHaveText(task);
  }
  await visitor.open("omok/study");
  await visitor.pick("More", "Play the computer from here");
  await expect(visitor.verdict).toHaveText("Your turn. You are Black.");
  await visitor.point("click", "g8");
  await expect(visitor.filled()).toHaveCount(6);
});

test("a position and a line are saved as diagrams, whose labels stay text", async ({
  page,
  visitor,
}) => {
  await visitor.open("omok/study");
  await visitor.drop("(;B[hh];W[hg]LB[aa:<b>];B[ih];W[jh];B[gg])");
  await visitor.press("2 h9");
  const save = (name) => visitor.download(() => visitor.pick("Diagram", name));
  const wordsOn = (svg) =>
    page.evaluate((text) => {
      const drawing = new DOMParser().parseFromString(text, "image/svg+xml");
      const words = [...drawing.querySelectorAll("circle + text")];
      return words.map(
        (word) => `${word.textContent} ${word.previousSibling.getAttribute("fill")}`,
      );
    }, String(svg));
  // The first is the coordinate that follows the last star point.
  expect((await wordsOn(await save("This position (SVG)"))).slice(1)).toEqual([
    "1 #000",
    "2 #fff",
    "<b> #fff",
  ]);
  expect((await wordsOn(await save("The line from here (SVG)"))).slice(1).sort()).toEqual([
    "1 #000",
    "2 #fff",
    "3 #000",
  ]);
  const png = await save("This position (PNG)");
  expect([String(png.subarray(1, 4)), png.readUInt32BE(16)]).toEqual(["PNG", 1400]);
});

test("a sheet has six puzzles, and their answers on a second page", async ({ page, visitor }) => {
  await page.addInitScript(() => (window.print = () => (window.hasPrinted = true)));
  await visitor.open("omok/puzzle");
  await visitor.press("No. 7");
  await visitor.press("Print numbers 7 to 12");
  await page.waitForFunction(() => window.hasPrinted);
  await expect(page.locator("#sheet figcaption").first()).toHaveText(
    "No. 7: Black to play and win (Renju)",
  );
  await expect(page.locator("#sheet figcaption", { hasText: "one way to win" })).toHaveCount(6);
  expect(String(await page.pdf({ format: "A4" })).match(/\/Type \/Page\b/g)).toHaveLength(2);
});
