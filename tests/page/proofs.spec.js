// Playing from the shipped proofs, and checking one's own winning lines.

import { readFileSync, readdirSync } from "node:fs";
import { core } from "../node/core.js";
import { expect, test } from "./visitor.js";

test("the computer wins from the proof within the moves that it announces", async ({
  page,
  visitor,
}) => {
  await visitor.startGame(["Sure win", "Try to survive"], { Rule: "Freestyle" });
  await expect(visitor.verdict).toContainText("within 17");
  let promised = Infinity;
  for (let number = 1; !(await page.locator(".result").isVisible()); number += 2) {
    await expect(visitor.verdict).toContainText(new RegExp(`Move ${number}: .*Black wins|five`));
    const said = await visitor.verdict.textContent();
    if (said.includes("five")) break;
    const left = Number(/within (\d+)/.exec(said)?.[1] ?? 1);
    expect(left).toBeLessThan(promised);
    promised = left;
    await visitor.point(
      "click",
      ["h9", "a1", "a3", "a5", "a7", "a9", "a11", "a13", "a15"][number >> 1],
    );
  }
  await expect(page.locator(".result")).toHaveText("You lost");
});

test("a rule and a board that are chosen before the proof are kept", async ({ page, visitor }) => {
  await visitor.startGame(["Sure win", "Try to survive"], { Rule: "Standard", Board: "19×19" });
  await expect(page.getByText("Standard · 19×19")).toBeVisible();
  await expect(visitor.verdict).toContainText(/j10.*Black wins/);
});

test("a learner is told of a move that leaves the proof, and meets that line again", async ({
  visitor,
}) => {
  const defence = async () => {
    await visitor.point("click", "h8");
    await expect(visitor.verdict).toContainText("You can win within");
    return visitor.verdict.textContent();
  };
  await visitor.startGame(["Sure win", "Learn the win"]);
  await expect(visitor.verdict).toContainText("Black has a proved win");
  const first = await defence();
  await visitor.point("click", "a1");
  await expect(visitor.verdict).toContainText("a1 is not known to win");
  await visitor.press("Try another");
  await visitor.press("Hint");
  await expect(visitor.verdict).toContainText("Hint: ");
  await visitor.point("click", /Hint: (\w+)/.exec(await visitor.verdict.textContent())[1]);
  await expect(visitor.verdict).toContainText(/Move 4: .*You can win/);
  for (let again = 0; again < 3; again++) {
    await visitor.startGame([]);
    expect(await defence()).toBe(first);
  }
});

test("Study marks proved moves, guides to the openings, and lists a library's holes", async ({
  page,
  visitor,
}) => {
  await visitor.open("omok/study");
  await visitor.openFile("a.sgf", Buffer.from("(;RU[freestyle];B[hh];W[hg])"));
  await page.getByLabel("Proved moves").check();
  await expect(page.locator("#proved")).toContainText(/with [a-o]\d+, Black wins within/);

  await visitor.openFile("b.sgf", Buffer.from("(;RU[renju]AB[hh][ih][jh]AW[gh][aa][ao];B[kh])"));
  await visitor.press("To the start");
  await visitor.unfold("Check my winning lines");
  await visitor.press("Check Black's win");
  await expect(page.locator("#library-check")).toContainText("One hole");
  await visitor.press("k8 l8 not covered");
  await expect(visitor.filled()).toHaveCount(8);

  await visitor.unfold("The 26 openings");
  await page.getByRole("button", { name: /^Sosei.*Black about \d+%/ }).click();
  await expect(visitor.filled()).toHaveCount(3);
});

test("the page calls proved exactly what the shipped files prove", () => {
  const source = readFileSync("www/omok/proofs/shipped.js", "utf8");
  const entry =
    /file: "([\w-]+)",\s+rule: "(\w+)",\s+size: (\d+),\s+winner: (\d)(?:,\s+openings: (\[.*?\]))?/gs;
  const listed = [...source.matchAll(entry)];
  expect(new Set(listed.map(([, file]) => `${file}.proof`))).toEqual(
    new Set(readdirSync("www/proofs")),
  );
  for (const [, file, rule, size, winner, openings] of listed) {
    const text = readFileSync(`www/proofs/${file}.proof`, "utf8");
    expect(text).toContain(`winner ${winner === "1" ? "black" : "white"}`);
    const named = core.pageOpenings().filter(({ name }) => openings?.includes(`"${name}"`));
    for (const moves of openings ? named.map(({ moves }) => moves) : [[]]) {
      const board = { size: Number(size), black: [], white: [] };
      const found = core.pageProvedMoves(text, { board, rule, moves }, { timeLimitMs: 100_000 });
      expect(found.choice, `${file} ${moves}`).not.toBeNull();
    }
  }
});
