import { core } from "../node/core.js";
import { PHONE, expect, test } from "./visitor.js";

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

/** Counts the page's workers, on a machine that claims so many cores. Calls past `mostCalls` never end. */
async function watchWorkers(page, cores, mostCalls = Number.MAX_SAFE_INTEGER) {
  await page.addInitScript(
    ([value, most]) => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value });
      const seen = (window.workers = { started: 0, ended: 0, calls: 0 });
      window.Worker = class extends Worker {
        number = seen.started++;
        postMessage(...args) {
          if (seen.calls++ < most) super.postMessage(...args);
        }
        terminate() {
          seen.ended++;
          super.terminate();
        }
      };
    },
    [cores, mostCalls],
  );
  return () => page.evaluate(() => window.workers);
}

test("the engine keeps its worker when a search is stopped, and then rests", async ({
  page,
  visitor,
}) => {
  const workers = await watchWorkers(page, 2);
  await openGame(visitor, "h8 i9 j6 g9");
  await page.getByLabel("Engine analysis").check();
  await expect.poll(async () => (await workers()).calls).toBeGreaterThan(6);
  await visitor.point("click", "h6");
  await expect(page.locator(".engine-lines li")).toHaveCount(3);
  await page.getByLabel("Engine analysis").uncheck();
  await page.waitForTimeout(300);
  const { calls } = await workers();
  await page.waitForTimeout(600);
  expect(await workers()).toEqual({ started: 1, ended: 0, calls });
  await visitor.press("Hint");
  await expect(visitor.verdict).toContainText("Hint");
  expect(await workers()).toMatchObject({ started: 1, ended: 0 });
});

for (const [device, cores, count, options] of [
  ["one core", 1, 1, {}],
  ["a desktop", 16, 4, {}],
  ["a phone", 8, 2, PHONE],
]) {
  test.describe(`on ${device}`, () => {
    test.use(options);
    test(`a review works on ${count} at a time, and Cancel ends the workers and keeps the marks`, async ({
      page,
      visitor,
    }) => {
      const workers = await watchWorkers(page, cores, 23);
      await openGame(visitor, "h8 h9 i8 i7 j8 a1 a15 g8 k8 l8 g9 h7 j7 j9");
      await visitor.press("Review");
      const finding = page.getByText("Move 7 (a15): Black missed a forced win");
      await expect(finding).toBeVisible();
      await visitor.press("Cancel");
      expect(await workers()).toMatchObject({ started: count, ended: count });
      await expect(finding).toBeVisible();
    });
  });
}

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
