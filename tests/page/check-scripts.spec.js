// JavaScript and Python in the page behave as Node and CPython do.

import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { find } from "../../scripts/lib/shell.js";
import { expect, solution, test } from "./student.js";

const EMPTY_BOARD = `${"0 ".repeat(18)}0\n`.repeat(19);
const RIGHT = "Right on the samples";

/** Each calls `answer` with the whole input, which prints the right output for the samples. */
const NODE = [
  'if (typeof runs === "undefined") runs = 0; try { answer(runs++ ? "" : require("fs").readFileSync("/dev/stdin").toString()); process.exit() } catch { console.log("caught") }',
  'const parts = []; process.stdin.addListener("data", (d) => parts.push(d)).on("end", () => setTimeout(() => answer(Buffer.concat(parts).toString()), 5))',
  'let t = ""; process.stdin.setEncoding("utf8"); process.stdin.on("readable", () => { for (let c; (c = process.stdin.read()) !== null; ) t += c }); process.on("exit", () => answer(t))',
  'const all = []; require("readline").createInterface({ input: process.stdin, output: process.stdout }).on("line", (l) => all.push(l)).on("close", () => { answer(all.join("\\n") + "\\n"); process.exit(0); console.log(1) })',
  'const rl = require("readline").createInterface(process.stdin); const ask = (t, n) => n ? rl.question("", (l) => ask(t + l + "\\n", n - 1)) : (answer(t), rl.close()); ask("", 19)',
  'const rl = require("node:readline/promises").createInterface({ input: require("fs").createReadStream("/dev/stdin") }); (async () => { let t = ""; for await (const l of rl) t += l + "\\n"; answer(t) })()',
  'import fs, { readFileSync } from "fs";\nimport * as path from "node:path";\nawait 0; export const done = answer(fs.existsSync("/dev/stdin") && readFileSync(path.resolve("/dev", "stdin"), "utf8"))',
  'const { log } = require("console"), assert = require("assert"), util = require("util"), { exec } = require("child_process"); assert.strictEqual(util.format("%s", [1]), "[ 1 ]"); require("fs").readFile(0, (_, t) => answer(String(t), log))',
  'const b = Buffer.alloc(999); name = require("fs").readSync(0, b, 0, 999); new console.Console(process.stderr).table([[1, 2]]); answer(b.toString("utf8", 0, name), (t) => require("fs").writeSync(1, t))',
  '(async () => { let t = ""; for await (const c of process.stdin) t += c; const timer = setInterval(() => { clearInterval(timer); answer(t, (o) => process.stdout.write(o)) }, 1) })()',
].map(
  (way) => `function answer(text, print = console.log) {
    print(text.length !== 722 ? "misread" : text.includes("1 1 1 1 1 1") || !text.includes("1") ? "0" : "2\\n12 6") }\n${way}`,
);
const PYTHON = [
  "import sys\ninput = sys.stdin.buffer.readline\nsys.stdout.write(answer(b''.join(input() for _ in range(19)).decode()))",
  "print(answer(open('/dev/stdin').read()))\nquit()",
  "import os\nos.write(1, answer(os.read(0, os.fstat(0).st_size).decode()).encode())\nos._exit(0)",
  "import resource, threading\nresource.getrlimit(resource.RLIMIT_STACK)\ndef main(): print(answer(open(0).read()))\nif __name__ == '__main__': threading.Thread(target=main).start()",
  "import atexit, io, os, sys\nout = sys.stdout = io.StringIO()\natexit.register(lambda: os.write(1, out.getvalue().encode()))\nprint(answer(sys.stdin.read() if sys.platform != 'emscripten' and os.path.exists(__file__) else ''))",
  "open(1, 'w').write(answer(open(0).read()))",
].map(
  (way) => `def answer(text):
    return "misread" if len(text) != 722 else "0" if "1 1 1 1 1 1" in text or "1" not in text else "2\\n12 6"\n${way}`,
);

for (const [language, tool, programs] of [
  ["JavaScript", process.execPath, NODE],
  ["Python", find("python3", "python"), PYTHON],
]) {
  test(`${language} reads and writes in all the ways that the real one does`, async ({
    student,
  }, testInfo) => {
    await student.open("omok", language);
    const input = testInfo.outputPath("input");
    writeFileSync(input, EMPTY_BOARD);
    for (const program of programs) {
      const file = testInfo.outputPath(program.includes("export") ? "main.mjs" : "main.cjs");
      writeFileSync(file, program);
      const real = spawnSync("sh", ["-c", '"$0" "$1" < "$2"', tool, file, input]);
      expect(`${real.stdout}`.trim(), `${program}\n${real.stderr}`).toBe("0");
      expect(await student.samples(program), program).toContain(RIGHT);
    }
  });
}

const FAULTS = {
  JavaScript: {
    "const deep = (n) => n && 1 + deep(n - 1);\nconsole.log(deep(1e6))":
      /^Not judged. The recursion.*Line 1: This call/,
    "for (;;) console.log(0)": /Runaway output/,
    "\nnull.x": /Crash.*Line 2: It uses a value that is not there/,
    "\n\nlet let = (": /Syntax error.*Line 3: SyntaxError/,
    "process.stdin.resume().on('end', () => late)": /Line 1: ReferenceError: late/,
    "(async () => { await 0; lost })()": /ReferenceError: lost/,
    "process.exitCode = 2": /ends with status 2/,
    "console.table([[1, 'a']])": /│ 0 │ 1 │ 'a' │/,
    "require('left-pad')": /Crash.*Cannot find module/,
    "\nrequire('crypto').randomInt(9)":
      /^Not judged.*Line 2: The page cannot run this: crypto.randomInt/,
  },
  Python: {
    "while True: print(0)": /Runaway output/,
    "\n[][0]": /Crash.*Line 2: An index is out of range/,
    "x = 1\nif x\n": /Syntax error.*Line 2: SyntaxError/,
    "def g(): pass\ndef f():\n  g()\n  f()\nf()": /Line 4: The recursion goes too deep/,
    "import sys\nsys.setrecursionlimit(10 ** 5)\ndef f(): f()\nf()":
      /^Crash.*Line 3: The recursion/,
    "import sys, functools\nsys.setrecursionlimit(9999)\n@functools.cache\ndef f(n): return n and 1 + f(n - 1)\nprint(f(3000))":
      /Your output 3000/,
    "rows = []\nwhile True: rows.append('x' * 10 ** 7)": /Memory limit exceeded \(288 MB\)/,
    "import os\nos.fork()": /^Not judged/,
  },
};

for (const [language, faults] of Object.entries(FAULTS)) {
  test(`${language}'s faults are told apart, and from the page's own limits`, async ({
    page,
    student,
  }) => {
    await student.open("omok", language);
    for (const [program, words] of Object.entries(faults)) {
      expect(await student.samples(program), program).toMatch(words);
    }
    // Python is kept for the next check.
    await expect(page.locator("iframe")).toHaveCount(language === "Python" ? 1 : 0);
  });
}

test("Python is judged, and shown where a negative index wrapped", async ({ student }) => {
  await student.open("omok", "Python");
  expect(await student.judge()).toContain("6 in a row");
  expect(await student.judge(solution("omok.py"))).toContain("Passed all");
  const said = await student.judge(readFileSync("tests/programs/wraps.py", "utf8"));
  expect(said).toContain("line 6 reads board[0][-1]");
  await expect(student.marked).toContainText("board[r - dr][c - dc]");
  await student.open("star");
  expect(await student.judge()).toContain("not the first");
});

test("a program cannot reach the page's storage or even its own site", async ({
  visitor,
  student,
  site,
}) => {
  await student.open("omok", "JavaScript");
  const tries = `[() => indexedDB.open("x"), () => caches.keys(), () => localStorage.length, () => document.title, () => fetch("${site}", { mode: "no-cors" }), () => importScripts("${site}release.js")]`;
  const program = `const wait = setTimeout(() => {}, 3000); Promise.allSettled(${tries}.map(async (act) => act())).then((all) => { clearTimeout(wait); console.log(origin, all.map((one) => one.status[0]).join("")) })`;
  expect(await student.samples(program)).toContain("null rrrrrr");
  expect(
    visitor.errors.splice(0).filter((error) => !/Content Security Policy/.test(error)),
  ).toEqual([]);
});
