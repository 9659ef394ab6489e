// Study: variations, notes, files, links and storage.

import { AxeBuilder } from "@axe-core/playwright";
import { readFileSync } from "node:fs";
import { library } from "../../scripts/lib/library.js";
import { core } from "../node/core.js";
import { PHONE, expect, test } from "./visitor.js";

const line = (page) => page.locator(".line button:not(.aside)");
const comment = (page) => page.getByLabel("Comment", { exact: true });
const saved = async (visitor, format = "SGF") =>
  visitor.download(() => visitor.pick("Save as", format));
/** Without the heading that every file has. */
const savedSgf = async (visitor) =>
  String(await saved(visitor))
    .replace("GM[4]FF[4]CA[UTF-8]SZ[15]", "")
    .replaceAll("\n", "");

async function openRecord(visitor, text) {
  await visitor.open("omok/study");
  await visitor.openFile("record", text);
  await expect(visitor.verdict).not.toContainText("Move 10: j10");
}

test("a move in mid-game is a variation, which is promoted, deleted and brought back", async ({
  page,
  visitor,
}) => {
  await openRecord(visitor, "h8 i9 j10");
  await visitor.press("1 h8");
  await visitor.point("click", "h9 h10");
  await expect(line(page)).toHaveText(["1 h8", "2 h9", "3 h10"]);
  expect(await savedSgf(visitor)).toBe("(;;B[hh](;W[ig];B[jf])(;W[hg];B[hf]))");
  await visitor.press("Make main line");
  expect(await savedSgf(visitor)).toBe("(;;B[hh](;W[hg];B[hf])(;W[ig];B[jf]))");
  await visitor.press("Back");
  await page.keyboard.press("ArrowDown");
  await expect(visitor.verdict).toContainText("Move 2: i9");
  await visitor.press("To the start");
  await visitor.press("Skip to the end");
  await expect(visitor.verdict).toContainText("Move 3: j10");
  await visitor.press("2 i9");
  await visitor.press("Delete from here");
  await expect(page.locator(".line .aside")).toHaveCount(0);
  await visitor.press("Undo");
  await expect(line(page)).toHaveText(["1 h8", "2 i9", "3 j10"]);
  await visitor.press("Redo");
  await page.reload();
  await visitor.unfold("Earlier work");
  await page.locator(".shelf button", { hasText: "5 moves" }).click();
  await expect(visitor.verdict).toContainText("Move 2: i9");
});

test("comments, marks and names are saved, turn with the board, and survive a reload", async ({
  page,
  visitor,
}) => {
  await openRecord(visitor, "(;ZZ[kept];B[hh];W[hg])");
  await comment(page).pressSequentially("Direct [1]");
  await visitor.press("Marks");
  await visitor.point("click", "h9 a1 a1");
  await page.getByRole("radio", { name: "Label" }).check();
  await visitor.point("click", "i10 j10");
  await visitor.press("Done");
  await visitor.unfold("Players and result");
  await page.getByLabel("Black's name").fill("김");
  await visitor.pick("More", "Turn clockwise");
  await page.reload();
  await expect(visitor.verdict).toContainText("Move 2: i8");
  expect(await savedSgf(visitor)).toBe(
    "(;PB[김]ZZ[kept];B[hh];W[ih]TR[ih]LB[ji:A][jj:B]C[Direct [1\\]])",
  );
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
});

test("stones are set up with white to move, and a link says so", async ({ page, visitor }) => {
  await visitor.open("omok/study");
  await visitor.press("New board");
  await visitor.pick("More", "Set up stones");
  await page.getByRole("radio", { name: "White", exact: true }).check();
  await visitor.point("click", "h8 i8 j8 k8");
  await page.getByRole("radio", { name: "White to play" }).check();
  await visitor.press("Done");
  await visitor.press("Copy link");
  await page.goto(await visitor.clipboard());
  await expect(page.locator(".banner")).toContainText("from a link");
  await expect(visitor.verdict).toHaveText("White to play.");
  await visitor.point("click", "l8");
  await expect(visitor.verdict).toHaveText("White wins with a five at move 1 (l8).");
});

test("a link opens at the move on screen, with the tree around it", async ({ page, visitor }) => {
  await openRecord(visitor, "(;B[hh](;W[hg])(;W[ig]C[Indirect];B[jf]))");
  await visitor.point("click", "h8 i9");
  await visitor.press("Copy link");
  await page.goto(await visitor.clipboard());
  await expect(page.locator(".banner")).toContainText("from a link");
  await expect(visitor.verdict).toHaveText("Move 2: i9. Black to play.");
  await expect(comment(page)).toHaveValue("Indirect");
  await expect(page.locator(".line button")).toHaveText(["1 h8", "2 i9•", "h9", "3 j10"]);
});

test("the same position is recognised in another order and in a mirror", async ({
  page,
  visitor,
}) => {
  await openRecord(visitor, "(;B[hh];W[hg];B[if];W[aa]C[Known])");
  await visitor.press("To the start");
  await visitor.point("click", "g10 h9 h8");
  await page.getByRole("button", { name: "Turned or mirrored h8 h9 i10" }).click();
  await visitor.press("Forward");
  await expect(comment(page)).toHaveValue("Known");
});

test("a proof and an engine's line are kept as variations", async ({ page, visitor }) => {
  await openRecord(visitor, "15x15 renju\nh8 a1 i8 a3 j8 a5 o15");
  await visitor.press("Back");
  await visitor.press("Find a forced win");
  await visitor.press("Keep as a variation");
  await expect(visitor.verdict).toContainText("Move 6");
  await expect(line(page).last()).toHaveText("7 o15");
  await page.locator(".line .aside").click();
  await visitor.press("Skip to the end");
  await expect(visitor.verdict).toContainText("Black wins with a five at move 9");
  await visitor.press("3 i8");
  await page.getByLabel("Engine analysis").check();
  await page.locator(".engine-lines button").first().click();
  await expect(visitor.verdict).toContainText("Move 4");
  await expect(page.locator(".line .aside")).toHaveText(["a3"]);
});

test("a file that is no record is refused, and the game stays", async ({ page, visitor }) => {
  await openRecord(visitor, "h8 i9");
  await visitor.openFile("a.png", readFileSync("docs/pictures/student.png"));
  await expect(visitor.notices).toContainText("is a picture");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array((64 << 20) + 1)], "a.lib"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(visitor.notices).toContainText("64 MiB");
  await expect(visitor.verdict).toContainText("Move 2: i9");
});

test("an assumed rule is owned up to, and is not saved", async ({ page, visitor }) => {
  await openRecord(visitor, "g8 a1 i8 a3 h7 a5 h9 a7 h8");
  await expect(page.locator(".doubt")).toContainText("Renju is assumed");
  await visitor.choose("Rule", "Omok");
  await page.reload();
  await expect(page.locator(".doubt")).toContainText("Omok is assumed");
  expect(String(await saved(visitor, "Piskvork (.psq)"))).toMatch(/\n-1\n$/);
  await visitor.press("Write it in");
  await expect(page.locator(".doubt")).toHaveCount(0);
  expect(await savedSgf(visitor)).toContain("RU[omok]");
});

test("a library's encoding is chosen, and changes made before that are kept", async ({
  page,
  visitor,
}) => {
  const { bytes } = core.convert("(;C[花月];B[hh](;W[hg])(;W[ig]))", "lib", { libEncoding: "gbk" });
  await openRecord(visitor, bytes);
  await expect(page.locator(".banner")).toContainText("garbled");
  await visitor.point("click", "a1");
  await visitor.choose("Read the file as", "Simplified Chinese (GBK)");
  await expect(page.locator(".banner")).toHaveCount(0);
  await page.reload();
  const { nodes } = core.readTree(await saved(visitor, "RenLib (.lib)"), { encoding: "gbk" });
  expect(nodes.map(({ move, comment }) => move ?? comment)).toEqual([
    "花月",
    "h8",
    "h9",
    "i9",
    "a1",
  ]);
});

test("each game of a collection can be shown, and saved as a list", async ({ page, visitor }) => {
  await openRecord(visitor, "(;PB[Kim];B[hh])(;PB[Lee]PW[Park]RE[B+R]SZ[9];B[aa];W[bb])");
  await visitor.press("Next game");
  await expect(page.locator(".players")).toHaveText("Lee – Park · Black won");
  expect(String(await saved(visitor, "Move list"))).toBe("9x9\na9 b8\n");
});

test("a big library and its changes outlive a reload, another tab, and being replaced", async ({
  page,
  context,
  visitor,
}) => {
  const file = library(100_000);
  await openRecord(visitor, file);
  await expect(visitor.notices).toContainText("100,000 moves");
  await visitor.point("click", "h8 a1");
  await comment(page).fill("Mine");
  await visitor.press("Copy link");
  await expect(visitor.notices).toContainText("the current line alone");
  expect((await visitor.clipboard()).length).toBeLessThan(100);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(comment(other)).toHaveValue("Mine");
  await comment(other).fill("Ours");
  await expect(comment(page)).toHaveValue("Ours");
  await other.close();
  await visitor.press("New board");
  await page.reload();
  await visitor.unfold("Earlier work");
  await page.locator(".shelf button", { hasText: "A library" }).click();
  await expect(comment(page)).toHaveValue("Ours");
  await visitor.pick("More", "Mirror left and right");
  await expect(visitor.verdict).toContainText("Move 2: o1");
  await visitor.press("Undo");
  await visitor.press("Delete from here");
  const again = await saved(visitor, "RenLib (.lib)");
  expect(again.equals(Buffer.from(core.convert(file, "lib").bytes))).toBe(true);
});

test("a tree that outgrows a link is stored whole", async ({ page, visitor }) => {
  await openRecord(visitor, "h8");
  const long = "가".repeat(300_000);
  await comment(page).fill(long);
  await visitor.point("click", "a1");
  await page.reload();
  await expect(visitor.verdict).toContainText("Move 2: a1");
  await visitor.press("Back");
  await expect(comment(page)).toHaveValue(long);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the board, the answer and its controls share one screen", async ({ page, visitor }) => {
    const inView = async (...names) => {
      await page.evaluate(() => scrollTo(0, 0));
      const buttons = names.map((name) => page.getByRole("button", { name, exact: true }));
      for (const part of [visitor.canvas, visitor.verdict, ...buttons])
        await expect(part).toBeInViewport({ ratio: 1 });
    };
    await openRecord(visitor, "15x15 renju\nh8 a1 i8 a3 j8 a5");
    await inView("Back", "Forward", "Hint", "Review");
    await visitor.press("Find a forced win");
    await inView("Follow the line", "Close the proof");
  });
});

test("moves typed at the end of the record keep the study", async ({ page, visitor }) => {
  await openRecord(visitor, "(;PB[Kim];B[hh]C[First](;W[hg])(;W[ig]))");
  await page.getByLabel("Moves, or a pasted").press("ControlOrMeta+End");
  await page.keyboard.type(" k10 k11");
  expect(await savedSgf(visitor)).toBe("(;PB[Kim];B[hh]C[First](;W[hg];B[kf];W[ke])(;W[ig]))");
});

test("a folded section stays folded when the controls above it change", async ({
  page,
  visitor,
}) => {
  await visitor.open("omok/study");
  await visitor.press("Marks");
  await visitor.press("Done");
  await expect(page.locator(".fold[open] > summary")).toHaveText(["Rule and size", "Record"]);
});

test("a .lib that would lose its Korean offers an encoding that holds it, which Undo keeps", async ({
  page,
  visitor,
}) => {
  await openRecord(visitor, "(;B[hh]C[오목])");
  await visitor.point("click", "a1");
  await visitor.choose("Save .lib text as", "Simplified Chinese (GBK)");
  await visitor.press("Undo");
  await saved(visitor, "RenLib (.lib)");
  const again = await visitor.download(() => visitor.press("Save in EUC-KR"));
  expect(core.readTree(again, { encoding: "euc-kr" }).nodes[1].comment).toBe("오목");
  await expect(page.getByRole("button", { name: "Save in" })).toHaveCount(0);
});

test("Judge takes any record, with its rule", async ({ visitor }) => {
  await visitor.open("omok/judge");
  await visitor.drop("(;RU[freestyle]AB[aa:fa])");
  await expect(visitor.verdict).toContainText("Freestyle");
  await expect(visitor.filled()).toHaveCount(6);
});

test("a proof keeps every defence that was tried, beside the game and its review", async ({
  page,
  visitor,
}) => {
  await openRecord(visitor, "15x15 renju\nh8 a1 i8 a3 i9 a5 h10 o1");
  await visitor.press("Review");
  await visitor.press("Find a forced win");
  await expect(page.locator(".proof .moves")).toContainText(/^9\./);
  for (const defence of ["o15", "o14"]) {
    await visitor.point("click", defence);
    await expect(visitor.verdict).toContainText(defence);
    await page.locator(".verdict").click();
    await page.keyboard.press("ArrowLeft");
    await expect(visitor.verdict).not.toContainText(defence);
  }
  await visitor.press("Keep as a variation");
  await expect(line(page)).toHaveCount(8);
  await expect(page.locator("#review")).toBeVisible();
  expect(await savedSgf(visitor)).toMatch(/\(;W\[oo\][^;]*\)\(;W\[oo\].*W\[oa\].*W\[ob\]/);
  await visitor.press("Find a forced win");
  await page.locator(".proof").waitFor();
  await page.keyboard.press("Escape");
  await expect(page.locator(".proof")).toHaveCount(0);
});
