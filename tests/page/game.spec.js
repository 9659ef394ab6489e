// Play: games against the computer, at one screen, and by links.

import { AxeBuilder } from "@axe-core/playwright";
import { core } from "../node/core.js";
import { PHONE, expect, test } from "./visitor.js";

const result = (page) => page.locator(".result");
const timers = (page) => page.getByRole("timer");
const named = (page, name) => page.getByRole("button", { name, exact: true });
const DAY_MS = 86_400_000;

test("the computer answers and hints, a move is taken back, and the terms are remembered", async ({
  page,
  visitor,
}) => {
  await visitor.startGame(["Level 7: hardest", "White"], { Rule: "Freestyle", Board: "13×13" });
  await expect(visitor.verdict).toHaveText(/^Move 1: \w+\. Your turn\.$/);
  await visitor.point("click", "a1", 13);
  await expect(visitor.verdict).toContainText("Move 3");
  await visitor.press("Hint");
  await expect(visitor.verdict).toHaveText(/Hint: [a-m]\d+\./);
  await visitor.press("Take back");
  await page.reload();
  await expect(visitor.filled()).toHaveCount(1);
  await expect(named(page, "Take back")).toBeDisabled();
  await visitor.press("New game");
  await expect(page.getByRole("radio", { checked: true })).toHaveCount(3);
  await expect(page.getByRole("radio", { name: "Level 7" })).toBeChecked();
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
  await visitor.press("Start");
  await expect(page.locator(".terms-line")).toHaveText("Freestyle · 13×13");
  await expect(page.getByText("My other games (1)")).toBeVisible();
});

test("a forbidden point is explained and refused, unless it is allowed to lose", async ({
  page,
  visitor,
}) => {
  await visitor.startGame(["Two players"]);
  await visitor.point("click", "g8 a1 i8 a3 h7 a5 h9 a7 h8");
  await expect(visitor.verdict).toContainText("two open threes");
  await expect(visitor.filled()).toHaveCount(8);
  await visitor.unfold("Rule and options");
  await page.getByLabel("Forbidden points can be played").check();
  await visitor.point("click", "h8");
  await expect(result(page)).toHaveText("White wins");
  await expect(visitor.verdict).toContainText("forbidden double three");
});

test("a stone sounds, until the sound is turned off", async ({ page, visitor }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.stop = () => window.notes++;
  });
  await visitor.startGame(["Two players"]);
  await visitor.point("click", "h8");
  const heard = await page.evaluate(() => window.notes);
  expect(heard).toBeGreaterThan(0);
  await visitor.press("Sound");
  await visitor.point("click", "h9");
  expect(await page.evaluate(() => window.notes)).toBe(heard);
});

test("the clocks add their increment, wait while Play is left, and end the game", async ({
  page,
  visitor,
}) => {
  await page.clock.install();
  await visitor.startGame(["Two players"], { Clock: "3 min + 2 s" });
  await page.clock.pauseAt(Date.now() + 600_000);
  await visitor.point("click", "h8");
  await page.clock.runFor(30_000);
  await visitor.point("click", "h9");
  await expect(timers(page)).toHaveText(["3:00", "2:32"]);
  await page.clock.runFor(10_000);
  await visitor.open("omok/judge");
  await page.clock.fastForward(600_000);
  await visitor.open("omok/game");
  await expect(timers(page)).toHaveText(["2:50", "2:32"]);
  await page.clock.fastForward(170_000);
  await expect(visitor.verdict).toHaveText("Black ran out of time, so White wins.");
  await page.clock.resume();
  await page.reload();
  await expect(timers(page)).toHaveText(["0:00", "2:32"]);
});

test("a win is scored and leads a level up, and three losses lead down", async ({
  page,
  visitor,
}) => {
  const scoreOf = (level) => page.locator(".score tr", { hasText: level }).getByRole("cell");
  // A stored game that Black wins at once, as its rematches are.
  await visitor.open("omok/game");
  const board = { size: 15, black: ["d8", "e8", "f8", "g8"], white: [] };
  const log = { board, turn: 1, rule: "renju", actions: [] };
  const content = {
    version: 1,
    link: core.pageGameLink({ log }),
    extra: { opponent: "easy", id: 1 },
  };
  const record = {
    key: "a",
    view: "omok/game",
    origin: null,
    at: 1,
    content: JSON.stringify(content),
  };
  const entry = JSON.stringify({ version: 1, record, supersedes: [] });
  await page.evaluate((text) => localStorage.setItem("star-omok/journal/a", text), entry);
  await page.reload();
  await visitor.point("click", "h8");
  await expect(result(page)).toHaveText("You won");
  await visitor.press("Rematch");
  await visitor.press("Hint");
  await expect(visitor.verdict).toContainText("Hint");
  await visitor.point("click", "h8");
  await visitor.press("Next: Level 3: casual");
  for (let game = 0; game < 3; game++) {
    await expect(named(page, "Next: Level 2: easy")).toHaveCount(0);
    await visitor.point("click", "a1");
    await visitor.press("Resign");
    await visitor.press("Resign");
    await expect(result(page)).toHaveText("You lost");
    if (game < 2) await visitor.press("Rematch");
  }
  await expect(named(page, "Next: Level 2: easy")).toBeVisible();
  await page.reload();
  await visitor.unfold("My score");
  await expect(scoreOf("Level 2")).toHaveText(["1", "1", "0", "0"]);
  await expect(scoreOf("Level 3")).toHaveText(["0", "0", "0", "3"]);
  await visitor.unfold("My other games (4)");
  await page.getByRole("button", { name: "You won" }).last().click();
  await expect(visitor.verdict).toContainText("Black wins with a five");
});

test("friends play by links, and a link that changes the game is owned up to", async ({
  page,
  visitor,
  browser,
}) => {
  const friend = await browser.newPage();
  await friend.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  const stones = (of) => of.locator("[role=gridcell]").filter({ hasNotText: "empty" });
  await page.addInitScript(() => (navigator.share = undefined));
  await visitor.startGame(["Friend by link"]);
  await visitor.point("click", "h8 h9");
  await visitor.press("Send the link");
  await expect(visitor.verdict).toHaveText("Waiting for your friend's link.");
  await expect(named(page, "Take back")).toBeDisabled();
  await friend.goto(await visitor.clipboard());
  await expect(friend.locator(".verdict")).toHaveText("Move 1: h8. Your turn.");
  await friend.locator("[role=gridcell]", { hasText: "i9" }).dispatchEvent("click");
  await named(friend, "Send the link").click();
  const reply = await friend.evaluate(() => window.shared);
  await friend.close();

  await visitor.startGame(["Two players"]);
  await page.goto(reply);
  await expect(visitor.verdict).toHaveText("Move 2: i9. Your turn.");
  await expect(page.getByText("My other games")).toHaveCount(0);
  await visitor.point("click", "j8");
  await page.goto(reply);
  await expect(visitor.notices).toContainText("nothing new");
  await expect(stones(page)).toHaveCount(3);

  const [address, code] = reply.split(/(?<=game\/)/);
  const { log, postmark } = core.pageLinkedGame(code);
  const forged = core.pageGameLink({
    log: { ...log, actions: ["h8", "i8", "j8", "k8"] },
    postmark,
  });
  await page.goto(address + forged);
  await expect(visitor.verdict).toHaveText("Warning: this link changes your game, from move 2.");
  await visitor.press("Keep my game");
  await expect(stones(page)).toHaveText(["i9: White", "h8: Black", "j8: Black"]);
  await page.goto(address + forged);
  await visitor.press("Take the link's");
  await expect(stones(page)).toHaveCount(4);
  await expect(page.getByText("My other games (1)")).toBeVisible();
});

test("a stone needs no large module, and an engine that fails to load is tried again", async ({
  page,
  visitor,
}) => {
  await page.route(/(star_omok|page_core)_bg.wasm/, (route) => route.fulfill({ body: "cut" }));
  await visitor.open("omok/game");
  await visitor.point("click", "h8");
  await expect(visitor.verdict).toContainText("could not be loaded");
  await page.unrouteAll();
  await visitor.press("Try again");
  await expect(visitor.verdict).toContainText("Move 2");
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("with large text, all of a game is on screen", async ({ page, visitor }) => {
    await visitor.startGame([], { Clock: "10 min + 5 s" });
    await page.evaluate(() => (document.documentElement.style.fontSize = "150%"));
    await visitor.point("tap", "h7 h8");
    await expect(visitor.filled()).toHaveCount(0);
    await visitor.point("tap", "h8");
    await expect(visitor.verdict).toContainText("Your turn");
    const buttons = ["Take back", "Hint", "Resign"].map((name) => named(page, name));
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of [visitor.canvas, visitor.verdict, ...(await timers(page).all()), ...buttons])
      await expect(part).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test.describe("in Korean", () => {
    test.use({ locale: "ko-KR" });

    test("a newcomer starts a game, loses it, finds out why, and solves that the next day", async ({
      page,
      visitor,
      site,
    }) => {
      const tap = (point) => visitor.point("tap", `${point} ${point}`);
      // The time is the computer's seed, so this is always the same game.
      const today = new Date("2030-03-04T12:00:00Z").getTime();
      await page.clock.setFixedTime(today);
      await page.goto(site);
      await page.getByRole("link", { name: "컴퓨터와 대국" }).tap();
      await expect(visitor.verdict).toContainText("내 차례");
      const edges = "h8 a1 o15 a15 o1 a4 o12 d1 l15 a12 o4 d15 l1 a8 o8 h1 h15 c3 m13 c13 m3";
      for (const point of edges.split(" ")) {
        if (await result(page).count()) break;
        await tap(point);
        await expect(visitor.verdict).toHaveText(/내 차례|이겼습니다/);
      }
      await expect(result(page)).toHaveText("패배");
      await visitor.press("복기");
      await expect(page.locator("#review")).toContainText("복기했습니다");
      const finding = page.getByRole("button", { name: /흑의 패착/ }).first();
      // On a slow machine the first look may end before the win is proved.
      if (!(await finding.count())) await visitor.press("더 꼼꼼히 복기");
      await expect(finding).toBeInViewport();
      await finding.tap();
      await expect(visitor.verdict).toContainText("백의 필승입니다");
      await page.getByRole("link", { name: "대국으로 돌아가기" }).tap();
      await expect(result(page)).toBeVisible();
      await expect(page.locator(".due")).toHaveCount(0);

      await page.clock.setFixedTime(today + DAY_MS);
      await page.reload();
      await page.getByRole("link", { name: /오늘의 복습/ }).tap();
      await expect(visitor.verdict).toHaveText("흑 차례입니다. 지지 않는 수를 찾아보세요.");
      const cells = await visitor.filled().allTextContents();
      const of = (color) =>
        cells.filter((cell) => cell.endsWith(color)).map((cell) => cell.split(":")[0]);
      const board = { size: 15, black: of("흑"), white: of("백") };
      await tap(core.pageDefend({ board, rule: "renju" }, {}).point);
      await expect(visitor.verdict).toContainText("정답입니다");
    });
  });
});
