import { readFileSync } from "node:fs";
import { expect, test } from "./visitor.js";

const solution = (name) => readFileSync(`tests/solutions/${name}`, "utf8");

async function check({ page, visitor }, program) {
  if (program) await visitor.write(program);
  await visitor.press("Check");
  await expect(visitor.verdict).toHaveText(/Passed all|cases passed/, { timeout: 150_000 });
  return page.locator("main").innerText();
}

async function openEditor(visitor, problem, language) {
  await visitor.open(`${problem}/check`);
  await visitor.choose("Language", language);
}

test("each example's mistake is named, and opens on the board", async ({ page, visitor }) => {
  const mistakes = [
    ["star", "Python", "not the first"],
    ["star", "JavaScript", "of your star ("],
    ["omok", "JavaScript", "rising diagonal"],
    ["omok", "Python", "6 in a row"],
  ];
  for (const [problem, language, mistake] of mistakes) {
    await openEditor(visitor, problem, language);
    expect(await check({ page, visitor })).toContain(mistake);
  }
  await page.getByRole("link", { name: "Open it on the board" }).click();
  await expect(visitor.verdict).toContainText("6 in a row does not count");
  await page.goBack();
  await expect(page.locator(".mistake")).toContainText("6 in a row");
});

for (const [name, language] of [
  ["omok.cjs", "JavaScript"],
  ["omok.py", "Python"],
  ["star.py", "Python"],
]) {
  test(`the right solution ${name} passes, and its draft survives a reload`, async ({
    page,
    visitor,
  }) => {
    await openEditor(visitor, name.split(".")[0], language);
    await visitor.write(solution(name));
    await page.reload();
    await page.locator(".cm-content").waitFor();
    expect(await check({ page, visitor })).toContain("Passed all");
  });
}

// Each prints 0 if it has read the board, so it passes the first case, the empty board, and no more.
const WAYS_TO_READ = {
  JavaScript: [
    'if (typeof runs === "undefined") runs = 0; try { console.log(runs++); process.exit() } catch { console.log("caught") }',
    'const t = require("fs").readFileSync("/dev/stdin").toString(); console.log(t.length - 722)',
    'import fs from "node:fs";\nprocess.stdout.write(String(fs.readFileSync(0, "utf8").length - 722))',
    'let n = 0; require("readline").createInterface({ input: process.stdin }).on("line", () => n++).on("close", () => { console.log("%d", n - 19); process.exit(0); console.log(1) })',
    'const rl = require("readline").createInterface({ input: process.stdin }); (async () => { let n = 0; for await (const l of rl) n++; console.log(n - 19) })()',
    'let t = ""; process.stdin.on("data", (d) => (t += d)); process.stdin.on("end", () => setTimeout(() => console.log(t.length - 722), 5))',
  ],
  Python: [
    "import sys\ninput = sys.stdin.buffer.readline\nsys.stdout.write(str(len(input()) - 38))",
    "print(len(open('/dev/stdin').read()) - 722)\nquit()",
    "import io, os\nos.write(1, b'%d' % (len(os.read(0, os.fstat(0).st_size)) - 722))",
    "import threading\ndef main(): print(len([*open(0)]) - 19)\nif __name__ == '__main__': threading.Thread(target=main).start()",
  ],
};
const FAULTS = {
  JavaScript: {
    "for (;;);": "Time limit",
    "for (;;) console.log(0)": "Runaway output",
    "\nnull.x": "main.js:2: TypeError",
    "let let = (": "SyntaxError",
    "process.stdin.on('end', () => late)": "ReferenceError: late",
    "(async () => { await 0; lost })()": "ReferenceError: lost",
  },
  Python: {
    "while True: pass": "Time limit",
    "while True: print(0)": "Runaway output",
    "\n[][0]": 'File "main.py", line 2',
    "def f(): f()\nf()": "RecursionError",
  },
};

for (const language of ["JavaScript", "Python"]) {
  test(`${language} reads its input in the ways that a judge allows`, async ({ page, visitor }) => {
    await openEditor(visitor, "omok", language);
    for (const program of WAYS_TO_READ[language]) {
      expect(await check({ page, visitor }, program), program).toMatch(
        /Wrong answer, after 1 of[^]*Your output\s+0\s/,
      );
    }
  });

  test(`${language} hangs, floods and crashes are told apart, and the page lives on`, async ({
    page,
    visitor,
  }) => {
    await openEditor(visitor, "omok", language);
    for (const [program, words] of Object.entries(FAULTS[language])) {
      expect(await check({ page, visitor }, program)).toContain(words);
    }
    await expect(page.locator("iframe")).toHaveCount(0);
  });
}

test("a program cannot reach the page's storage or even its own site", async ({
  page,
  visitor,
  site,
}) => {
  await openEditor(visitor, "omok", "JavaScript");
  const tries = `[() => indexedDB.open("x"), () => caches.keys(), () => localStorage.length, () => document.title, () => fetch("${site}", { mode: "no-cors" }), () => importScripts("${site}release.js")]`;
  const program = `const wait = setTimeout(() => {}, 1500); Promise.allSettled(${tries}.map(async (act) => act())).then((all) => console.log(origin, all.map((one) => one.status[0]).join("")))`;
  expect(await check({ page, visitor }, program)).toContain("null rrrrrr");
  expect(
    visitor.errors.splice(0).filter((error) => !/Content Security Policy/.test(error)),
  ).toEqual([]);
});

test("a check goes on in another language, and its result ends with its code", async ({
  visitor,
}) => {
  await openEditor(visitor, "omok", "JavaScript");
  await visitor.write(solution("omok.cjs"));
  await visitor.press("Check");
  await visitor.press("한국어");
  await expect(visitor.verdict).toContainText("모두 통과");
  await visitor.write("console.log(1)");
  await expect(visitor.verdict).not.toContainText("모두 통과");
});

test("an older tab takes in the code that a newer one saved", async ({
  page,
  visitor,
  context,
}) => {
  await openEditor(visitor, "omok", "JavaScript");
  const newer = await context.newPage();
  await newer.goto(page.url());
  await newer.locator(".cm-content").fill("newer()");
  await expect(page.locator(".cm-content")).toHaveText("newer()");
});
