// A problem's page. What each language can do is in check-scripts and check-compilers.

import { AxeBuilder } from "@axe-core/playwright";
import { strFromU8, unzipSync } from "fflate";
import { releasesOf } from "../../www/check/releases.js";
import { expect, solution, test } from "./student.js";
import { PHONE } from "./visitor.js";

const KOTLIN = "fun main() {\n  val rows = List(19) { readln() }\n  println(0)\n}";

test("the statement follows the judge, and a solution for another is sent there", async ({
  page,
  visitor,
  student,
}) => {
  await student.open("omok", "JavaScript");
  const statement = page.getByRole("article");
  await expect(statement).toContainText("leftmost stone, or of its topmost");
  await expect(statement.getByRole("row", { name: /^Java / })).toContainText("3 s");
  const forPoj = `const rows = require("fs").readFileSync(0, "utf8").split("\\n");
    for (let n = 0; n < Number(rows[0]); n++) {
      ${solution("omok.cjs").replace('require("fs").readFileSync(0, "utf8")', 'rows.slice(1 + 19 * n, 20 + 19 * n).join("\\n").concat("\\n")')}
    }`;
  expect(await student.judge(forPoj)).toContain("Right for POJ 1970, but you asked for Baekjoon");
  await visitor.press("Judge it for POJ 1970");
  await expect(visitor.verdict).toContainText("Passed all");
  await expect(statement).toContainText("the number of boards, from 1 to 11");
  await visitor.choose("Input and output as on", "CodeTree O-mok");
  await expect(statement).toContainText("middle stone");
  await expect(visitor.verdict).not.toContainText("Passed");
});

test("an example's mistake is named, and opens on the board", async ({
  page,
  visitor,
  student,
}) => {
  await student.open("star", "JavaScript");
  expect(await student.judge()).toContain(
    "You never check these sums: the line from the upper right to the bottom, the line from the upper left",
  );
  await student.open("omok");
  expect(await student.judge()).toContain("rising diagonal");
  await page.getByRole("link", { name: "Open it on the board" }).click();
  await expect(visitor.verdict).toContainText("wins");
  await page.goBack();
  await expect(page.locator(".mistake")).toContainText("rising diagonal");
});

test("my own input is typed, drawn, or the last counterexample", async ({
  page,
  visitor,
  student,
}) => {
  await student.open("omok", "JavaScript");
  await student.judge();
  await visitor.write(`console.error("debug");\n${solution("omok.cjs")}`);
  await page.reload();
  await visitor.press("My own input");
  await visitor.press("Use the last counterexample");
  expect(await student.run("Run my input")).toMatch(
    /^Right on this input.*Expected 1 9 7 Your output 1 9 7 Your error output debug/,
  );

  await page.locator("#own-input").getByRole("button", { name: "Clear" }).click();
  await visitor.point("click", "a19 b19 c19 d19 e19", 19);
  await expect(page.locator("#text")).toHaveValue(/^1 1 1 1 1 0/);
  await expect(visitor.verdict).not.toContainText("Right on this input");
  expect(await student.run("Run my input")).toContain("Expected 1 1 1");

  await page.locator("#text").fill("1 1 1 1 1\n".repeat(4) + "1 1 7 1 1");
  await expect(page.locator("#text-error")).toContainText("Line 5, column 5");
  await expect(page.getByRole("button", { name: "Run my input" })).toBeDisabled();
});

test("a star can be drawn for one's own input", async ({ page, visitor, student }) => {
  await student.open("star", "JavaScript");
  await visitor.press("My own input");
  await page.locator("#own-input").getByRole("button", { name: "Clear" }).click();
  await visitor.canvas.focus();
  await page.keyboard.press("c");
  await expect(page.locator("#text")).toHaveValue(/^\.{4}C\.{4}\n\.x/);
});

test("the language is told from the code, and the visitor can overrule that", async ({
  page,
  visitor,
  student,
}) => {
  await student.open("omok", "JavaScript");
  await visitor.write("console.log('mine')");
  await visitor.write(solution("omok.java"));
  await expect(student.language).toHaveText("Java");
  await expect(page.locator("#outcome")).toContainText(/downloads \d+ MB for Java/);
  await visitor.choose("Language", "JavaScript");
  await expect(student.editor).toHaveText("console.log('mine')");

  await visitor.write(solution("omok.py"));
  await visitor.press("No: JavaScript");
  expect(await student.judge()).toContain("Syntax error");
  await expect(student.language).toHaveText("JavaScript");
  await visitor.choose("Language", "Python");
  await expect(student.editor).not.toContainText("Slides a window");
  await visitor.choose("Language", "JavaScript");
  await page.reload();
  await visitor.unfold("Earlier work");
  await page.getByRole("button", { name: "console.log('mine')" }).click();
  await expect(student.editor).toHaveText("console.log('mine')");
});

test("a program pasted into the example takes its place", async ({ page, student }) => {
  await student.open("omok", "Python");
  await student.editor.click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), solution("omok.cjs"));
  await page.keyboard.press("ControlOrMeta+V");
  expect(await student.judge()).toContain("Passed all");
});

test("for another language there are the cases, a box for its output, and the command", async ({
  page,
  visitor,
  student,
}) => {
  await student.open("omok");
  await visitor.write(KOTLIN);
  await expect(visitor.verdict).toContainText("The page cannot run Kotlin");
  await expect(page.locator(".told")).toContainText("This looks like Kotlin.");
  const files = unzipSync(await visitor.download(() => visitor.press("Download the cases (zip)")));
  expect(strFromU8(files["002-five-east-black.ans"])).toBe("1\n9 7\n");
  expect(Object.keys(files).length).toBeGreaterThan(600);
  await visitor.press("Paste a program's output");
  await page.getByLabel("What your program printed").fill("2 12 6");
  await expect(page.locator("#own-input")).toContainText("spaces or line breaks");
  await page.getByLabel("What your program printed").fill("2\n12 6");
  await expect(page.locator(".compared")).toHaveText("Right on this input.");
  await expect(page.locator("code")).toContainText([
    "cargo install --path .",
    "star-omok check omok main.cpp",
  ]);

  const at = (address) => releasesOf(new URL(address));
  expect(at("https://kim.github.io/omok/#/x")).toBe("https://github.com/kim/omok/releases/latest");
  expect(at("https://kim.github.io/index.html")).toContain("/kim/kim.github.io/");
  expect(at("https://example.org/omok/")).toBe(null);
});

test("a check goes on in another language, and its result ends with its code", async ({
  visitor,
  student,
}) => {
  await student.open("omok", "JavaScript");
  await visitor.write(solution("omok.cjs"));
  await visitor.press("Judge");
  await visitor.press("한국어");
  await expect(visitor.verdict).toContainText("모두 통과");
  await visitor.write("console.log(1)");
  await expect(visitor.verdict).not.toContainText("모두 통과");
});

test("a run can be cancelled, and leaves no sandbox behind", async ({ page, visitor, student }) => {
  await student.open("star", "JavaScript");
  await visitor.write("for (;;);");
  await visitor.press("Judge");
  await expect(page.locator(".task")).toContainText("Testing");
  await visitor.press("Cancel");
  await expect(visitor.verdict).toHaveText("The run was stopped.");
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("a run that ends the page is told of afterwards, and one that is left is not", async ({
  page,
  visitor,
  student,
}) => {
  await student.open("star", "JavaScript");
  await visitor.write("for (;;);");
  for (const isCrash of [false, true]) {
    await visitor.press("Judge");
    await expect(page.locator(".task")).toContainText("Testing");
    // A page that crashes gets no last event.
    if (isCrash) await page.evaluate(() => (Storage.prototype.removeItem = () => {}));
    await page.reload();
    await expect(student.editor).toHaveText("for (;;);");
    await expect(visitor.notices).toHaveText(isCrash ? /too much memory/ : "");
  }
});

test("an older tab takes in the code that a newer one saved", async ({
  page,
  context,
  student,
}) => {
  await student.open("omok", "JavaScript");
  const newer = await context.newPage();
  await newer.goto(page.url());
  await newer.locator(".cm-content").fill("newer()");
  await expect(student.editor).toHaveText("newer()");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a result and one's own input fit, and pass axe", async ({ page, visitor, student }) => {
    await student.open("omok", "JavaScript");
    await visitor.press("To the editor ↓");
    await expect(page.getByRole("button", { name: "Judge", exact: true })).toBeInViewport();
    await student.judge();
    await expect(page.locator(".mistake")).toBeInViewport();
    await visitor.press("Use as my input");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      360,
    );
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });
});
