import { expect, test as base } from "./visitor.js";

const test = base.extend({
  async table({ page, visitor }, use) {
    await use({
      refusal: page.locator(".verdict[data-tone=bad]"),
      story: page.locator(".story li"),
      seats: page.locator(".player"),
      start: (rule, buttons = ["Two players"], menus = {}) =>
        visitor.startGame(buttons, { "Opening rule": rule, ...menus }),
      place: (points) => visitor.point("click", points),
      asks: (text) => expect(visitor.verdict).toContainText(text),
    });
  },
});

test("Swap2 settles the colours, and the game goes on", async ({ page, visitor, table }) => {
  await table.start("Swap2", ["Two players"], { Rule: "Freestyle" });
  await table.asks("First player: place move 1 (Black) anywhere.");
  await table.place("c3 d4 e3");
  await table.asks("Second player: choose your colour, or place two more");
  await visitor.press("Place two more");
  await table.asks("Second player: place move 4 (White)");
  await table.place("e5 d2");
  await page.reload();
  await visitor.press("Take White");
  await expect(table.seats.first().getByRole("img")).toHaveAccessibleName("White");
  await table.place("f6");
  await table.asks("Move 6: f6. Black to play.");
  await expect(table.seats.last()).toHaveAttribute("aria-current", "true");
});

test("Soosõrv-8 names the opening, and refuses symmetric offers", async ({
  page,
  visitor,
  table,
}) => {
  await table.start("Soosõrv-8");
  await table.place("h8 g8 e8");
  await expect(table.refusal).toContainText("Move 3 must lie in the central 5×5 square");
  await table.place("f8");
  await expect(page.locator(".terms-line")).toContainText("Kansei, direct opening 1");
  await visitor.press("Take Black");
  await table.asks("First player: place move 4 (White) anywhere.");
  await table.place("i8");
  await visitor.press("2");
  await table.asks("Second player: choose your colour. Black must then offer 2 fifth moves.");
  await visitor.press("Take Black");
  await table.place("h9 h7");
  await expect(table.refusal).toContainText("h7 is the same offer as h9");
  await visitor.press("한국어");
  await expect(table.refusal).toContainText("대칭");
  await expect(page.locator(".terms-line")).toContainText("한성");
  await visitor.press("English");
  await table.place("g7");
  await expect(page.locator(".offer")).toHaveText(["A", "B"]);
  await table.asks("First player: keep one");
  await visitor.press("B g7");
  await expect(visitor.filled().filter({ hasText: "g7" })).toHaveText("g7: Black");
  await expect(visitor.filled()).toHaveCount(5);
});

test("Taraguchi-10 draws each square, and has both endings", async ({ page, visitor, table }) => {
  await table.start("Taraguchi-10");
  const squares = [];
  const measure = async () =>
    squares.push(Number(await page.locator(".allowed").getAttribute("width")));
  for (const point of ["h8", "i9", "j7", "k11"]) {
    await measure();
    await table.place(point);
    await visitor.press("Take Black");
  }
  await measure();
  expect(squares.map((width) => Math.round(width / squares[0]))).toEqual([1, 3, 5, 7, 9]);
  await table.place("m8 l8");
  await visitor.press("Take White");
  await table.asks("Move 5: l8.");
  for (let step = 0; step < 3; step++) await visitor.press("Take back");
  await visitor.press("Offer ten");
  await table.place("a1 b1 c1 d1 e1 f1 g1 h1 i1 j1");
  await table.asks("keep one");
  await table.place("c1");
  await expect(table.story.last()).toContainText("kept c1");

  await visitor.unfold("Rule and options");
  await visitor.press("Copy link");
  const link = await visitor.clipboard();
  await table.start("RIF");
  await page.goto(link);
  await expect(table.story.last()).toContainText("kept c1");
  await page.goto(link.slice(0, -20));
  await expect(visitor.notices).not.toBeEmpty();
  await expect(visitor.filled()).toHaveCount(0);
});

test("the computer takes the better colour, and plays on", async ({ visitor, table }) => {
  await table.start("Swap2", []);
  await table.place("a1 h8 o15");
  await expect(table.story.last()).toHaveText("Level 2: easy took White");
  await expect(visitor.filled()).toHaveCount(4);
  await table.asks("Your turn");
});

test("under Soosõrv-8 the computer opens and offers", async ({ page, visitor, table }) => {
  await table.start("Soosõrv-8", ["Go second"]);
  await expect(page.locator(".terms-line")).toContainText("direct opening");
  await visitor.press("Take White");
  await table.place("a1");
  await visitor.press("2");
  await table.asks("Your turn: keep one");
  await expect(page.locator(".offer")).toHaveCount(2);
  await visitor.press("Take back");
  await table.asks("Your turn: name how many");
});

test("RIF has two offers, and Yamaguchi as many as the first player names", async ({
  page,
  visitor,
  table,
}) => {
  await table.start("RIF");
  await table.place("h8 h9 i9");
  await visitor.press("Take White");
  await table.place("i10 g7 j10");
  await table.asks("Second player: keep one");
  await table.start("Yamaguchi");
  await table.place("h8 h9 i9");
  await table.asks("First player: name how many");
  await visitor.press("3");
  await visitor.press("Take Black");
  await table.place("i10 g7 j10 j8");
  await table.asks("First player: keep one");
  await expect(page.locator(".offer")).toHaveCount(3);
});
