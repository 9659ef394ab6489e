// The repair, Watch my program, and many solutions at once.

import { AxeBuilder } from "@axe-core/playwright";
import { strToU8, zipSync } from "fflate";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, solution, test } from "./student.js";
import { PHONE } from "./visitor.js";

const RIGHT = `const board = require("fs").readFileSync(0, "utf8").split("\\n").map((row) => row.split(" "));
const at = (r, c) => (r < 0 || r > 18 ? "0" : board[r][c]);
for (let r = 0; r < 19; r++)
  for (let c = 0; c < 19; c++)
    for (const [dr, dc] of [[0, 1], [1, 1], [1, 0], [-1, 1]]) {
      const stone = board[r][c];
      if (stone === "0" || at(r - dr, c - dc) === stone) continue;
      let n = 1;
      while (at(r + n * dr, c + n * dc) === stone) n++;
      if (n === 5) {
        console.log(stone);
        console.log(r + 1, c + 1);
        process.exit();
      }
    }
console.log(0); // 오목 😀
`;
const WRONG = RIGHT.replace("n === 5", "n >= 5");

async function expectNoViolations(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

for (const [screen, options] of Object.entries({
  desktop: {},
  phone: { ...PHONE, viewport: { width: 360, height: 640 } },
})) {
  test.describe(screen, () => {
    test.use({ ...options, awaitsRepair: true });

    test("the repair is revealed in steps, beside the verdict and the board", async ({
      page,
      visitor,
      student,
    }) => {
      await student.open("omok", "JavaScript");
      const said = await student.judge(WRONG);
      expect(said).toMatch(/6 in a row.*✓ A lone five ✗ Almost five/);
      expect(said).not.toContain("line 10");
      await visitor.press("Which line is wrong?");
      await expect(student.marked).toHaveText("if (n >= 5) {");
      for (const part of [".verdict", ".repair .code-line", "#outcome canvas"])
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.95 });
      await visitor.press("Show the change");
      await expect(page.locator(".code-line[data-kind=after]")).toContainText(/n ===? 5/);
      await expectNoViolations(page);
      expect(await student.run("Apply it and judge again")).toMatch(/^Passed all/);
    });
  });
}

test.describe(() => {
  test.use({ awaitsRepair: true });

  test("an endless recursion gets no verdict, but its repair", async ({ visitor, student }) => {
    await student.open("omok", "JavaScript");
    const endless = RIGHT.replace(
      "let n = 1;\n      while (at(r + n * dr, c + n * dc) === stone) n++;",
      `const run = (k) => (at(r + k * dr, c + k * dc) === stone ? run(k + 0) : k);
      const n = run(1);`,
    );
    expect(await student.judge(endless)).toMatch(/^Not judged.*Line 8: This call repeats/);
    await visitor.press("Which line is wrong?");
    await visitor.press("Show the change");
    expect(await student.run("Apply it and judge again")).toMatch(/^Passed all/);
  });
});

test("a run is watched forwards and backwards, by a stone and at its answer", async ({
  page,
  visitor,
  student,
}) => {
  await student.open("omok", "JavaScript");
  await student.samples(RIGHT.replace("c + 1)", "c)"));
  await page.getByRole("button", { name: "Watch my program" }).first().click();
  const [values, line] = [page.locator(".values"), page.locator(".cm-current")];
  await visitor.press("To the answer");
  await expect(line).toContainText("console.log(r + 1, c);");
  await expect(values).toContainText("r = 11c = 5dr = -1dc = 1");
  await visitor.press("Back");
  await expect(line).toContainText("console.log(stone);");
  await visitor.press("To the start");
  await visitor.point("click", "c17", 19);
  await expect(values).toContainText('board[2][2] = "0"');
  await expectNoViolations(page);
});

test("the board is found whatever it is kept in", async ({ page, visitor, student }) => {
  test.slow();
  const java = (body) =>
    `import java.util.*;\npublic class Main { public static void main(String[] a) {\n${body} } }`;
  for (const [language, program, expected] of [
    [
      "Python",
      "rows = [input() for _ in range(19)]\nfor r in range(19):\n  for c in range(19): rows[r][2 * c]",
      "rows[11][10] = '2'",
    ],
    [
      "C",
      '#include <stdio.h>\nint g[441], sum;\nint main(void) {\nfor (int i = 0; i < 361; i++) scanf("%d", &g[(i / 19 + 1) * 21 + i % 19 + 1]);\nfor (int i = 0; i < 441; i++) sum += g[i]; }',
      "g[258] = 2",
    ],
    [
      "C++",
      "#include <iostream>\n#include <vector>\nint main() { std::vector<std::vector<int>> g(19, std::vector<int>(19));\nfor (int i = 0; i < 361; i++) std::cin >> g[i % 19][i / 19];\nfor (int i = 0; i < 361; i++) std::cout << g[i % 19][i / 19]; }",
      "g[5][11] = 2",
    ],
    [
      "Java",
      java(
        "Scanner in = new Scanner(System.in); int[][] g = new int[21][21];\nfor (int i = 0; i < 361; i++) g[i / 19 + 1][i % 19 + 1] = in.nextInt();",
      ),
      "g[12][6] = 2",
    ],
  ]) {
    await student.open("omok", language);
    await student.samples(program);
    await page.getByRole("button", { name: "Watch my program" }).first().click();
    await page.locator(".replay").waitFor({ timeout: 120_000 });
    await visitor.point("click", "f8", 19);
    await expect(page.locator(".values"), language).toContainText(expected);
  }
});

test("a long search keeps its start and the way to its answer", async ({
  page,
  visitor,
  student,
}) => {
  await student.open("star", "C++");
  await student.samples(solution("star.cpp"));
  await page.getByRole("button", { name: "Watch my program" }).last().click();
  await page.locator(".replay").waitFor({ timeout: 120_000 });
  await expect(page.locator(".replay")).toContainText(/lights up.*The run is long/);
  await visitor.press("To the answer");
  await expect(page.locator(".cm-current")).toContainText("std::cout << grid;");
});

test("a zip of solutions becomes a table, which opens each result and saves as CSV", async ({
  page,
  visitor,
  student,
}) => {
  await student.open("omok", "JavaScript");
  const files = {
    "a/main.js": WRONG,
    "b.js": WRONG,
    "c.js": RIGHT,
    "d.kt": "fun main() {}",
    "__MACOSX/c.js": "",
    "notes.txt": "",
  };
  const zip = zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
  );
  await visitor.openFile("=1.zip", zip, "Open");
  const table = page.locator("#gradebook[aria-busy=false]");
  await expect(table).toContainText(/6 in a row.*\(2\).*Not judged \(1\).*Passed \(1\)/, {
    timeout: 120_000,
  });
  await visitor.press("=1.zip/b.js");
  await expect(student.marked).toHaveText("if (n >= 5) {");
  const csv = String(await visitor.download(() => visitor.press("Save as CSV")));
  expect(csv).toMatch(/\r\n"'=1.zip\/b.js","Wrong answer.*Look at line 10/);
});

test("an empty editor, a picture and a file in CP949 are each told what they are", async ({
  page,
  visitor,
  student,
}) => {
  await student.open("omok", "Python");
  await visitor.press("Clear");
  await expect(visitor.verdict).toContainText("The editor is empty");
  await expect(page.getByRole("button", { name: "Judge", exact: true })).toBeDisabled();
  await visitor.openFile(
    "a.png",
    Buffer.from("89504e470d0a1a0a0000000d4948445200000001", "hex"),
    "Open",
  );
  await expect(visitor.notices).toContainText("not text");
  await visitor.openFile("a.py", Buffer.from("2320bfc0b8f1", "hex"), "Open");
  await visitor.choose("Encoding", "CP949 (EUC-KR)");
  await expect(student.editor).toHaveText("# 오목");
});

test("a dropped folder is judged, with the names of a zip from Korean Windows in it", async ({
  page,
  visitor,
  student,
}, { outputDir }) => {
  const zip = Buffer.from(zipSync({ "NAME.js": strToU8(RIGHT) }));
  mkdirSync(`${outputDir}/class/week`, { recursive: true });
  writeFileSync(`${outputDir}/class/week/a.js`, RIGHT);
  writeFileSync(
    `${outputDir}/class/b.zip`,
    zip.toString("latin1").replaceAll("NAME", "\xbf\xc0\xb8\xf1"),
    "latin1",
  );
  await student.open("omok", "JavaScript");
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [`${outputDir}/class`], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, x: 20, y: 400, data });
  await visitor.choose("Encoding", "CP949 (EUC-KR)");
  await expect(page.locator("#gradebook[aria-busy=false]")).toContainText(
    /Passed \(2\).*class\/b.zip\/오목.js.*class\/week\/a.js/,
  );
});
