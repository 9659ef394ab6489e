// Saving, when storage fails or the page dies part of the way through.

import { library } from "../../scripts/lib/library.js";
import { expect, test } from "./visitor.js";

const LIBRARY = library(20_000);
const comment = (page) => page.getByLabel("Comment", { exact: true });
const entries = (page) => page.locator(".shelf li");

/** Every write asks `window.refuses(kind)` first, and fails if that says so. */
function injectFaults() {
  const guard = (prototype, name, kind, fail) => {
    const real = prototype[name];
    prototype[name] = function (...given) {
      return window.refuses?.(kind) ? fail(this) : real.apply(this, given);
    };
  };
  const full = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
  const abort = (store) => (store.transaction.abort(), full());
  for (const name of ["setItem", "removeItem"]) guard(Storage.prototype, name, "local", full);
  for (const name of ["put", "delete"]) guard(IDBObjectStore.prototype, name, "database", abort);
}
const refuse = (page, ...kinds) =>
  page.evaluate((kinds) => void (window.refuses = (kind) => kinds.includes(kind)), kinds);
/** Ends once the journal is empty, so that IndexedDB has everything. */
const settled = (page) =>
  page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes("/journal/")));

async function startStudy({ page, visitor }) {
  await visitor.open("omok/study");
  await visitor.openFile("mine.sgf", "(;B[hh];W[hg]C[Precious])");
  await expect(comment(page)).toHaveValue("Precious");
  await settled(page);
}

async function bringBack({ page, visitor }, text) {
  await visitor.unfold("Earlier work");
  await entries(page).filter({ hasText: text }).getByRole("button").first().click();
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript(injectFaults);
  page.on("dialog", (dialog) => dialog.accept());
});

const SAVES = {
  "an edit": ({ page }) => comment(page).fill("Precious, and more"),
  "a new game": ({ visitor }) => visitor.press("New board"),
  async "a library"({ visitor }) {
    await visitor.openFile("big.lib", LIBRARY);
    await expect(visitor.notices).toContainText("20,000 moves");
  },
};
for (const [name, act] of Object.entries(SAVES)) {
  test(`a page that dies at any step of saving ${name} has lost nothing older`, async ({
    page,
    visitor,
  }) => {
    for (let steps = 0, hasDied = true; hasDied; steps++) {
      await startStudy({ page, visitor });
      await page.evaluate((left) => {
        window.refuses = () => (window.hasDied = --left < 0);
      }, steps);
      await act({ page, visitor });
      await page.waitForFunction(
        () => window.hasDied || !Object.keys(localStorage).some((key) => key.includes("/journal/")),
      );
      hasDied = await page.evaluate(() => window.hasDied);
      await page.reload();
      await expect(visitor.verdict).toContainText("to play");
      if (!(await comment(page).inputValue()).includes("Precious"))
        await bringBack({ page, visitor }, "Precious");
      await expect(comment(page)).toHaveValue(/Precious/);
      await expect(visitor.notices).toBeEmpty();
      expect(hasDied || steps > 0).toBe(true);
      await page.evaluate(async () => {
        localStorage.clear();
        await new Promise((done) => (indexedDB.deleteDatabase("star-omok").onsuccess = done));
      });
      await page.reload();
    }
  });
}

for (const kind of ["local", "database"]) {
  test(`with ${kind} storage full, the other keeps all work`, async ({ page, visitor }) => {
    await startStudy({ page, visitor });
    await refuse(page, kind);
    await visitor.press("New board");
    await visitor.point("click", "a1 a2");
    // The page holds on to itself while anything is unsaved.
    await page.waitForFunction(() =>
      dispatchEvent(new Event("beforeunload", { cancelable: true })),
    );
    await page.reload();
    await expect(visitor.verdict).toContainText("Move 2: a2");
    await bringBack({ page, visitor }, "Precious");
    await expect(comment(page)).toHaveValue("Precious");
    await expect(entries(page)).toHaveCount(1);
  });
}

test("refused work is owned up to, and is saved once there is room", async ({ page, visitor }) => {
  await startStudy({ page, visitor });
  await refuse(page, "local", "database");
  await visitor.openFile("big.lib", LIBRARY);
  await visitor.point("click", "h8");
  await expect(page.getByRole("alert")).toContainText("not saved yet");
  await refuse(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(visitor.verdict).toContainText("Move 1: h8");
  await expect(page.locator(".line .aside").first()).toBeVisible();
  await bringBack({ page, visitor }, "Precious");
});

test("a browser without storage gets a warning and a working page", async ({ page, visitor }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await visitor.open("star/solve");
  await visitor.press("Clear");
  await expect(page.getByRole("alert")).toContainText("full or blocked");
  await expect(visitor.output).toContainText("....A....");
});

test("a library that is on screen survives an instant reload, and so does a turn", async ({
  page,
  visitor,
}) => {
  await visitor.open("omok/study");
  await visitor.openFile("big.lib", LIBRARY);
  await page.locator(".line .aside").first().waitFor();
  await page.reload();
  await visitor.point("click", "h8 a1");
  await visitor.pick("More", "Mirror left and right");
  await page.reload();
  await expect(visitor.verdict).toContainText("Move 2: o1");
  const saved = await visitor.download(() => visitor.pick("Save as", "SGF"));
  expect(String(saved).match(/;[BW]\[/g)).toHaveLength(20_001);
});

test("a tab that has missed another's change keeps that change too", async ({
  page,
  context,
  visitor,
}) => {
  await startStudy({ page, visitor });
  const other = await context.newPage();
  await other.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await other.goto(page.url());
  await comment(other).fill("Theirs");
  await comment(page).fill("Ours");
  await page.reload();
  await expect(comment(page)).toHaveValue("Ours");
  await bringBack({ page, visitor }, "Theirs");
  await expect(comment(page)).toHaveValue("Theirs");
});

test("undoing a replacement keeps both pieces of work, once each", async ({ page, visitor }) => {
  await startStudy({ page, visitor });
  await visitor.openFile("other.sgf", "(;B[aa]C[Other])");
  await expect(comment(page)).toHaveValue("Other");
  await bringBack({ page, visitor }, "Precious");
  for (const name of ["Undo", "Redo", "Undo"]) await visitor.press(name);
  await page.reload();
  await expect(comment(page)).toHaveValue("Other");
  await visitor.unfold("Earlier work");
  await expect(entries(page)).toHaveText([/Precious/]);
});

test("earlier work has no limit, and unreadable records are all kept", async ({
  page,
  visitor,
}) => {
  await visitor.open("star/solve");
  await page.evaluate(() => {
    for (let at = 1; at <= 120; at++) {
      const record = { version: 1, link: "1sBiAAAAAAAACCBIMjaQ", extra: { draft: `${at}` }, at };
      localStorage.setItem(`star-omok/star/solve/kept/${at}`, JSON.stringify(record));
    }
    localStorage.setItem("star-omok/star/solve/unreadable", "{first");
    localStorage.setItem("star-omok/star/solve", "{second");
    localStorage.setItem("star-omok/theme", "null");
  });
  await page.reload();
  await expect(visitor.notices).toContainText("could not be read");
  await visitor.press("Clear");
  await page.reload();
  await visitor.unfold("Earlier work (122)");
  for (const left of [112, 102, 82, 42]) await visitor.press(`Show more (${left})`);
  await expect(entries(page).filter({ hasText: "Could not be read" })).toHaveCount(2);
});

test("a double click on the bin deletes one entry, which comes back whole", async ({
  page,
  visitor,
}) => {
  await startStudy({ page, visitor });
  await visitor.openFile("big.lib", LIBRARY);
  await expect(visitor.notices).toContainText("20,000 moves");
  await visitor.press("New board");
  await visitor.unfold("Earlier work (2)");
  await entries(page).first().getByRole("button", { name: "Delete this" }).dblclick({ delay: 50 });
  await visitor.unfold("Earlier work (1)");
  await bringBack({ page, visitor }, "Press to undo");
  await visitor.unfold("Earlier work (2)");
  await page.waitForFunction(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await page.reload();
  await bringBack({ page, visitor }, "big.lib");
  await expect(page.locator(".line .aside").first()).toBeVisible();
});

test("all work goes to a file, and comes back in an empty browser", async ({
  page,
  visitor,
  browser,
}) => {
  await page.addInitScript(
    () => (StorageManager.prototype.persist = async () => (window.asked = true)),
  );
  await startStudy({ page, visitor });
  expect(await page.evaluate(() => window.asked)).toBe(true);
  await visitor.openFile("big.lib", LIBRARY);
  await expect(visitor.notices).toContainText("20,000 moves");
  await visitor.point("click", "h8");
  const buffer = await visitor.download(() => visitor.press("Save all my work to a file"));
  await visitor.openFile("cut", buffer.subarray(0, 5000), "Restore from a file");
  await expect(visitor.notices).toContainText("damaged");
  await visitor.openFile("whole", buffer, "Restore from a file");
  await expect(visitor.notices).toContainText("here already");

  const fresh = await browser.newPage();
  await fresh.goto(page.url());
  const chooser = fresh.waitForEvent("filechooser");
  await fresh.getByRole("button", { name: "Restore from a file" }).click();
  await (await chooser).setFiles({ name: "whole", mimeType: "text/plain", buffer });
  await expect(fresh.locator("#notices")).toContainText("Restored 2 pieces");
  await expect(fresh.locator(".verdict")).toContainText("Move 1: h8");
  await fresh.reload();
  await expect(fresh.locator(".line .aside").first()).toBeVisible();
  await expect(fresh.getByText("Earlier work (1)")).toBeVisible();
  await fresh.close();
});

test("a library's long list of changes is folded into it at the next visit", async ({
  page,
  visitor,
}) => {
  await visitor.open("omok/study");
  await visitor.openFile("big.lib", LIBRARY);
  await expect(visitor.notices).toContainText("20,000 moves");
  const long = "가".repeat(30_000);
  await comment(page).fill(long);
  for (let visit = 0; visit < 2; visit++) {
    await page.reload();
    await expect(comment(page)).toHaveValue(long);
  }
  await visitor.press("New board");
  await visitor.unfold("Earlier work (1)");
  await expect(entries(page)).toContainText("0 changes");
});

test("a lost library leaves its line, and says so", async ({ page, visitor }) => {
  await visitor.open("omok/study");
  await visitor.openFile("big.lib", LIBRARY);
  await expect(visitor.notices).toContainText("20,000 moves");
  await page.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      return get.call(this, this.name === "libraries" ? "lost" : key);
    };
  });
  await page.reload();
  await expect(visitor.notices).toContainText("only its current line");
  await expect(page.getByText("Earlier work (1)")).toBeVisible();
});

test("a short program that is typed over becomes earlier work", async ({ page, visitor }) => {
  await visitor.open("omok/check");
  await visitor.write("print('mine')");
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("x = 1");
  await expect(page.locator(".cm-content")).toHaveText("x = 1");
  await visitor.unfold("Earlier work");
  await page.getByRole("button", { name: "print('mine')" }).click();
  await expect(page.locator(".cm-content")).toHaveText("print('mine')");
});

test("a board that is pasted in Check code is an input, and the program stays", async ({
  page,
  visitor,
}) => {
  await visitor.open("omok/check");
  await visitor.write("print('mine')");
  await visitor.press("My own input");
  await visitor.canvas.focus();
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    `${"1 ".repeat(19)}\n`.repeat(19),
  );
  await page.keyboard.press("ControlOrMeta+V");
  await expect(visitor.filled()).toHaveCount(361);
  await expect(page.locator(".cm-content")).toHaveText("print('mine')");
});
