// What released pages stored, and the links that they made. Add samples; never change them.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "./visitor.js";

/** Fills the browser as a release left it. Its libraries are kept here gzipped. */
async function restore({ page, site }, version) {
  const sample = JSON.parse(readFileSync(`tests/released/storage-${version}.json`, "utf8"));
  const libraries = Object.entries(sample.libraries ?? {}).map(([id, packed]) => [
    id,
    [...gunzipSync(Buffer.from(packed, "base64"))],
  ]);
  const blank = { contentType: "text/html", body: '<link rel="icon" href="data:,">' };
  await page.route("**/blank", (route) => route.fulfill(blank));
  await page.goto(`${site}blank`);
  await page.evaluate(
    async ([storage, libraries]) => {
      for (const [key, record] of Object.entries(storage))
        localStorage.setItem(key, JSON.stringify(record));
      if (libraries.length === 0) return;
      const opening = indexedDB.open("star-omok", 1);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("libraries");
        for (const [id, bytes] of libraries) store.put(new Uint8Array(bytes), id);
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    },
    [sample.storage, libraries],
  );
  return sample;
}

for (const version of [1, 2]) {
  test(`links and storage of release ${version} open whole, twice`, async ({
    page,
    site,
    visitor,
  }) => {
    const { shows } = await restore({ page, site }, version);
    for (let visit = 0; visit < 2; visit++) {
      for (const [route, expected] of Object.entries(shows)) {
        await visitor.open(route);
        if (route.includes("judge/")) await visitor.press("Continue where you left off");
        for (const text of expected) await expect(page.getByText(text).first()).toBeAttached();
      }
      await expect(visitor.notices).toBeEmpty();
      await page.reload();
    }
    if (version === 1) await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  });
}

test("the studies of release 2 keep every move and note", async ({ page, site, visitor }) => {
  const { studies } = await restore({ page, site }, 2);
  async function shownSgf(move) {
    await expect(visitor.verdict).toContainText(move);
    return String(await visitor.download(() => visitor.pick("Save as", "SGF")));
  }
  const long = (sgf, text) => sgf.replace("C[]", `C[${text.repeat(4000)}]`);
  await visitor.open("omok/play");
  expect(await shownSgf("Move 3: a1")).toBe(long(studies.library, "花月"));
  await visitor.unfold("Earlier work");
  await page.locator(".shelf li > :first-child").first().click();
  expect(await shownSgf("Move 2: g9")).toBe(long(studies.turned, "Long. "));
  await page.locator(".shelf li > :first-child").nth(1).click();
  expect(await shownSgf("Move 2: i9")).toBe(studies.small);
});
