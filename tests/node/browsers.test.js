// The main flows outside Chromium: in Firefox or, with STAR_OMOK_BROWSER=webkit, in WebKit.
/* global document */

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { serve } from "../../scripts/lib/server.js";
import { eventually, openBrowser } from "./webdriver.js";

let site, browser;
before(async () => {
  // The whole project, so that the package is beside the page.
  site = await serve(".");
  browser = await openBrowser(process.env.STAR_OMOK_BROWSER ?? "firefox");
});
after(async () => {
  site.close();
  await browser.close();
});

const textOf = (selector) => document.querySelector(selector).textContent;
const shows = (selector, pattern) =>
  eventually(async () => assert.match(await browser.run(textOf, selector), pattern));
const press = (name) => browser.click(`//button[normalize-space()="${name}"]`);
const unfold = (title) => browser.click(`//summary[contains(., "${title}")]`);
const choose = (option) => browser.click(`//option[.="${option}"]`);
async function open(route) {
  await browser.goTo(`${site.url}www/#/${route}`);
  await shows(`#to-${route.replace("/", "-")}[aria-current]`, /./);
}

test("a star is solved, and counted in a worker", async () => {
  await open("star/solve");
  await shows(".verdict", /^Solved/);
  await press("Clear");
  await unfold("How many answers");
  await press("Count them all");
  await shows("#count", /960 answers/);
});

test("a click places a stone, which survives a reload", async () => {
  await open("omok/judge");
  await press("Clear");
  await browser.click("//canvas[@role='grid']");
  await browser.reload();
  await shows("[role=grid]", /Row 10, column 10: Black/);
});

test("a game is started from its sheet, and the computer answers", async () => {
  await open("omok/game");
  await press("New game");
  await press("Start");
  await browser.click("//canvas[@role='grid']");
  await shows(".verdict", /^Move 2/);
});

test("an omok puzzle gives a hint", async () => {
  await open("omok/puzzle");
  await press("Hint");
  await shows(".verdict", /^Hint:/);
});

for (const language of ["JavaScript", "Python"]) {
  test(`a wrong solution in ${language} is judged in the sandbox`, async () => {
    await open("omok/check");
    await choose(language);
    await press("Example");
    await press("Judge");
    await shows(".mistake", /\w/);
  });
}

test("two modules import the package at once", async () => {
  await open("star/solve");
  const importTwice = (address) => {
    const source = `import { judgeGame } from "${address}";
      export default judgeGame("h8 a1 i8 a2 j8 a3 k8 a4 l8").move;`;
    const importer = () => URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    return Promise.all([0, 1].map(async () => (await import(importer())).default));
  };
  assert.deepEqual(await browser.run(importTwice, `${site.url}package/browser.js`), [9, 9]);
});

test("with the server gone, the page opens and changes language", async () => {
  await open("star/puzzle");
  await eventually(async () =>
    assert.ok(await browser.run(() => !!navigator.serviceWorker.controller)),
  );
  site.close();
  await browser.reload();
  await press("한국어");
  await shows("#to-star-puzzle", /퍼즐/);
});
