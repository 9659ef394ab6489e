// The collection of games, on the study board.

import { AxeBuilder } from "@axe-core/playwright";
import { strToU8, zipSync } from "fflate";
import { database } from "../../scripts/lib/database.js";
import { expect, test } from "./visitor.js";

const KIM = "(;PB[Kim]PW[Lee]RE[B+R];B[hh];W[ig];B[jg];W[aa])";
/** The same three stones, mirrored and in another order. */
const LEE = "(;PB[Lee]PW[<b>Kim]RE[W+];B[fg];W[gg];B[hh];W[gh])";
const total = (page) => page.locator(".collection .total p");
const outcome = (page) => page.locator(".collection .outcome");

async function add(page, visitor, files) {
  await visitor.unfold("Game collection");
  const chooser = page.waitForEvent("filechooser");
  await visitor.press("Add files");
  const named = Object.entries(files).map(([name, bytes]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(bytes),
  }));
  await (await chooser).setFiles(named);
}

test("files and a zip are explored, filtered, opened, kept over a reload and removed", async ({
  page,
  visitor,
}) => {
  await visitor.open("omok/study");
  await visitor.openFile("game.txt", "h8 i9 j9");
  const zip = zipSync({
    "a/lee.sgf": strToU8(LEE),
    "a/bad.sgf": strToU8("(;B[hh];W[hh])"),
    "notes.doc": strToU8("x"),
  });
  await add(page, visitor, { "kim.sgf": KIM, "more.zip": zip, "cut.zip": zip.slice(0, 40) });
  await expect(outcome(page)).toContainText("Added 2 games. 2 games or files could not be read.");
  await expect(outcome(page)).toContainText(/more.zip\/a\/bad.sgf: .*h8 already holds/);
  await expect(page.locator(".continuations b")).toHaveText(["a15", "i8"]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.reload();
  await expect(total(page)).toContainText("2 of 2");
  await page.getByLabel("Player's name").fill("kim");
  await visitor.choose("Playing as", "White");
  await expect(page.locator(".game-list b")).toHaveText(["Lee – <b>Kim"]);
  await page.locator(".game-list button").click();
  await expect(page.locator(".line button")).toHaveText(["1 j9", "2 i9", "3 h8", "4 i8"]);
  await expect(page.locator(".line [aria-current=step]")).toHaveText("3 h8");
  await page.locator(".continuations button").click();
  await expect(page.locator(".line [aria-current=step]")).toHaveText("4 i8");

  await add(page, visitor, { "again.sgf": KIM });
  await expect(outcome(page)).toContainText("Added 0 games. One was there already.");
  await visitor.press("Remove all");
  await visitor.press("Remove all");
  await expect(total(page)).toHaveCount(0);
  await page.reload();
  await expect(page.locator(".collection")).toContainText("The games stay on this device");
});

test("a database goes to the collection, and a failure to store it keeps the old one", async ({
  page,
  visitor,
}) => {
  await visitor.open("omok/study");
  await visitor.press("New board");
  await visitor.openFile("renjunet.rif", database(4000));
  await expect(total(page)).toContainText("4,000 of 4,000");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      const request = put.call(this, value, key);
      if (key === "bytes") this.transaction.abort();
      return request;
    };
  });
  await add(page, visitor, { "kim.sgf": KIM });
  await expect(outcome(page)).toContainText("nothing was changed");
  await page.reload();
  await expect(total(page)).toContainText("4,000 of 4,000");
});

test("the same moves in another game of a file are not called another order", async ({
  page,
  visitor,
}) => {
  await visitor.open("omok/study");
  await visitor.openFile(
    "games.sgf",
    "(;B[hh];W[ig];B[aa])(;B[hh];W[ig];B[aa])(;B[aa];W[ig];B[hh])",
  );
  await expect(page.locator(".transpositions li")).toHaveText([
    /^Game 2Same moves/,
    /^Game 3Other order/,
  ]);
});

test("the saved file brings the collection back, beside the games added since", async ({
  page,
  visitor,
}) => {
  await visitor.open("omok/study");
  await visitor.openFile("game.txt", "h8 i9 j9");
  await add(page, visitor, { "kim.sgf": KIM });
  await expect(total(page)).toContainText("1 of 1");
  const saved = await visitor.download(() => visitor.press("Save all my work to a file"));
  await visitor.press("Remove all");
  await visitor.press("Remove all");
  await add(page, visitor, { "lee.sgf": LEE });
  await expect(page.locator(".game-list b")).toHaveText(["Lee – <b>Kim"]);
  await visitor.open("star/solve");
  await page.reload();
  await visitor.openFile("all.star-omok", saved, "Restore from a file");
  await expect(visitor.notices).toContainText("Restored 1 game to the collection.");
  await visitor.open("omok/study");
  await expect(page.locator(".game-list b")).toHaveText(["Kim – Lee", "Lee – <b>Kim"]);
});

test("a zip in CP949 is read again in that encoding, and its games are there once", async ({
  page,
  visitor,
}) => {
  const kim = Buffer.from([0xb1, 0xe8]);
  const game = Buffer.concat([Buffer.from("(;PB["), kim, Buffer.from("];B[hh])")]);
  const zip = Buffer.from(zipSync({ "a.sgf": game, "QQ.sgf": strToU8("(;B[hh];W[hh])") }));
  for (let at; (at = zip.indexOf("QQ.sgf")) >= 0;) kim.copy(zip, at);
  await visitor.open("omok/study");
  await visitor.openFile("game.txt", "h8");
  await add(page, visitor, { "kim.sgf": KIM });
  await expect(total(page)).toContainText("1 of 1");
  await add(page, visitor, { "games.zip": zip });
  await visitor.choose("Read these files as", "Korean (EUC-KR)");
  await expect(outcome(page)).toContainText("games.zip/김.sgf");
  await expect(page.locator(".game-list b")).toHaveText(["김 – ?", "Kim – Lee"]);
});
