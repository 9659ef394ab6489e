import { expect, test as base } from "./visitor.js";

const test = base.extend({
  async table({ page, visitor }, use) {
    await use({
      refusal: page.locator(".refusal"),
      story: page.locator(".story li"),
      seats: page.locator(".seats li"),
      async start(rule) {
        await visitor.open("omok/opening");
        await page.getByRole("radio", { name: rule }).check();
      },
      place: (points) => visitor.point("click", points),
      asks: (text) => expect(visitor.verdict).toContainText(text),
    });
  },
});

test("Swap2 goes to Play, whose earlier game is kept", async ({ page, visitor, table }) => {
  await visitor.open("omok/play");
  await visitor.drop("a1 b2 c3 d4 e5 f6 g7");
  await expect(visitor.filled()).toHaveCount(7);
  await table.start("Swap2");
  await visitor.choose("Rule", "Freestyle");
  await table.asks("First player: place move 1 (Black) anywhere.");
  await table.place("c3 d4 e3");
  await table.asks("Second player: choose your colour, or place two more");
  await visitor.press("Place two more");
  await table.asks("Second player: place move 4 (White)");
  await table.place("e5 d2");
  await page.reload();
  await visitor.press("Take White");
  await expect(table.seats).toHaveText(["First player · White", "Second player · Black"]);
  await table.asks("The opening is over. First player: move 6, as White.");
  await visitor.press("Play on");
  await table.asks("White to play");
  await expect(visitor.filled()).toHaveCount(5);
  await visitor.unfold("Earlier work");
  await page.getByRole("button", { name: /7 moves/ }).click();
  await expect(visitor.filled()).toHaveCount(7);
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
  await expect(page.locator(".opening-name")).toHaveText("Kansei, direct opening 1");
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
  await expect(page.locator(".opening-name")).toContainText("한성");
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
  await table.asks("The opening is over.");
  for (let step = 0; step < 3; step++) await visitor.press("Undo");
  await visitor.press("Offer ten");
  await table.place("a1 b1 c1 d1 e1 f1 g1 h1 i1 j1");
  await table.asks("keep one");
  await table.place("c1");
  await expect(table.story.last()).toContainText("kept c1");

  await visitor.press("Copy link");
  const link = await visitor.clipboard();
  await visitor.press("Start over");
  await page.goto(link);
  await expect(table.story.last()).toContainText("kept c1");
  await page.goto(link.slice(0, -20));
  await expect(visitor.notices).not.toBeEmpty();
  await expect(visitor.filled()).toHaveCount(0);
});

test("the computer takes the better colour, and plays it in Play", async ({ visitor, table }) => {
  await table.start("Swap2");
  await visitor.choose("Opponent", "Computer 2: easy");
  await table.place("a1 h8 o15");
  await expect(table.story.last()).toHaveText("Second player took White");
  await visitor.press("Play on");
  await expect(visitor.filled()).toHaveCount(4);
  await table.asks("Black to play");
});

test("under Soosõrv-8 the computer opens and offers", async ({ page, visitor, table }) => {
  await table.start("Soosõrv-8");
  await visitor.choose("Opponent", "Computer 6: hard");
  await visitor.choose("You are", "Second player");
  await expect(page.locator(".opening-name")).toContainText("opening");
  await visitor.press("Take White");
  await table.place("a1");
  await visitor.press("2");
  await table.asks("Your turn: keep one");
  await expect(page.locator(".offer")).toHaveCount(2);
  await visitor.press("Undo");
  await table.asks("Your turn: name how many");
});
