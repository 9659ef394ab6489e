// C, C++ and Java in the page. Each test keeps one compiler warm for many programs.

import { serve } from "../../scripts/lib/server.js";
import { expect, solution, test } from "./student.js";

test.describe.configure({ timeout: 600_000 });

const RIGHT = /^Right on the samples/;
const cpp = (head, body) => `${head}\nusing namespace std;\nint main() {\n${body}\n}`;
const java = (body, head = "") =>
  `${head}public class Main {\npublic static void main(String[] args) throws Exception {\n${body}\n} }`;

/** @param {[program: string, said: RegExp][]} programs */
async function tryAll(student, programs) {
  for (const [program, said] of programs)
    expect.soft(await student.samples(program), program).toMatch(said);
}

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("C++ is judged, with its bad index marked, and then works offline", async ({
    page,
    visitor,
    student,
  }) => {
    const site = await serve("www");
    await page.goto(`${site.url}#/omok/check`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.reload();
    await visitor.choose("Language", "C++");
    await expect(page.locator("#outcome")).toContainText(/downloads 3\d MB for C\+\+/);
    expect(await student.judge()).toContain(
      "Line 18 reads board[-1][c - dc[d]], but board has 19 rows.",
    );
    await expect(student.marked).toContainText("board[r - dr[d]][c - dc[d]]");
    await expect(page.locator(".findings")).toContainText("may accept the same code by luck");
    site.close();
    await page.goto(`${site.url}#/star/check`);
    await page.reload();
    expect(await student.judge()).toContain(
      "You are right only when no letter has to be taken back",
    );
    await expect(page.locator("#outcome")).not.toContainText("downloads");
    expect(await student.judge(solution("star.cpp").replaceAll(" ", "\u00a0"))).toMatch(
      /^Passed all \d+ cases\./,
    );
  });
});

test("C and C++ compile as they would on a judge", async ({ student }) => {
  await student.open("omok", "C++");
  const right = solution("omok.c");
  const clashing = `int map[9], count, size, y1, index; bool visit[9];
    int uses() { vector<int> v; return map[0] + count + size + y1 + index + visit[0] + v.size(); }`;
  await tryAll(student, [
    [`#include <iostream>\n#include <vector>\nusing namespace std;\n${clashing}\n${right}`, RIGHT],
    [
      `#include <bits/stdc++.h>\nstd::map<int, std::queue<int>> m; std::span<int> s;
      void f() { try { std::ranges::sort(s); system("pause"); clock(); } catch (...) {} }\n${right}`,
      RIGHT,
    ],
    [
      cpp("#include <iostream>\nint next;", "return next;"),
      /^Compile error.*Line 5: reference to 'next' is ambiguous/,
    ],
    [
      cpp("#include <iostream>\nint f();", "return f();"),
      /^Compile error.*undefined reference to f\(\)/,
    ],
    [cpp("#include <vector>", "vector<int> v(3);\nreturn v[3] & 0;"), /Line 5: It asks a vector/],
    [
      cpp("#include <vector>", "vector<int> v(3);\nreturn v.at(3);"),
      /^Crash.*Line 5: An index is out of range/,
    ],
  ]);
  await student.open("omok", "C");
  const c = (body, head = "") =>
    `#include <stdio.h>\n#include <stdlib.h>\n${head}int main(void) {\n${body}\n}`;
  await tryAll(student, [
    [right.replace('scanf("%d"', 'scanf_s("%d"'), /^Right on the samples.*only Visual Studio has/],
    [right.replace("int at(", "bool flag;\nint at("), RIGHT],
    [c("return x;"), /^Compile error.*Line 4: use of undeclared identifier 'x'/],
    [c('freopen("input.txt", "r", stdin); puts("1");'), /Line 4 opens "input.txt"/],
    [
      c('int *volatile p = 0;\nputs("so far"); return *p;'),
      /^Crash.*Line 5: It uses memory.*so far/,
    ],
    [
      c("return f(0);", "int f(int n) { volatile int a = n; f(a + 1); return a; }\n"),
      /^Not judged. The recursion goes deeper.*Line 3: This call repeats/,
    ],
    [
      c("for (;;) { char *volatile p = malloc(1 << 20); *p = 1; }"),
      /^Memory limit exceeded \(128 MB\)/,
    ],
  ]);
  const hanging = await student.judge(c('puts("so far"); for (;;);'));
  expect(hanging).toMatch(/^Time limit exceeded \([\d.]+ s\).*still running.*Your output so far/);
  expect(await student.judge(solution("omok.cpp"))).toMatch(/^Passed all \d+ cases\./);
});

test("C and C++ run as they would on a judge", async ({ student }) => {
  await student.open("omok", "C++");
  const all = (body, head = "") => cpp(`#include <bits/stdc++.h>\n${head}`, body);
  const formats = `long wide = 1L << 40, read; int narrow = 7; sscanf("5000000000", "%ld", &read);
    printf("%5ld|%d|%lu|%ld|%*d|%s|%.1f|%ld", wide, (long)3, sizeof narrow, narrow, 3, 4, "s", 0.5, read);`;
  const printed = /Your output 1099511627776\|3\|4\|7\| 4\|s\|0.5\|5000000000 /;
  const gnu = "int n = 3; int a[n][n] = {0}; cout << __gcd(12, 18) + a[2][2] << deep(10000);";
  const caught = `try { vector<int>(1).at(1); } catch (const out_of_range &) { cout << "a"; }
    try { stoi("x"); } catch (int) { cout << "?"; } catch (exception &) { cout << "b"; }
    try { throw 7; } catch (int thrown) { cout << thrown; }`;
  await tryAll(student, [
    [all(formats), printed],
    [
      all(gnu, "int deep(int n) { volatile int m = n; return n ? deep(n - 1) + (m > 0) : 0; }"),
      /Your output 610000 /,
    ],
    [all(caught), /Your output ab7 /],
    [cpp("#include <iostream>", "vector<int> v;"), /^Compile error.*Line 4:.*#include <vector>/],
    [
      all(
        "int b[3][3] = {}; int r; cin >> r; cout << at(b, r - 1);",
        "int at(int g[][3], int r) { return g[r][0]; }",
      ),
      /Line 2 reads g\[-1\]\[0\], but g has 3 rows/,
    ],
    [all("int n; cin >> n;\nwhile (1) n++;"), /^Time limit.*Line 6: After 300000 steps/],
  ]);
  await student.open("omok", "C");
  await tryAll(student, [[`#include <stdio.h>\nint main(void) { ${formats} }`, printed]]);
});

test("Java is judged, and its errors have their lines", async ({ student }) => {
  await student.open("omok", "Java");
  expect(await student.judge(solution("omok.java"))).toMatch(/^Passed all \d+ cases\./);
  await tryAll(student, [
    [java('int n = "";'), /^Compile error.*Line 3: incompatible types/],
    [java("int[] two = new int[2];\ntwo[2] = 1;"), /^Crash.*Line 4: An index is out of range/],
    [
      java("int zero = args.length;\nSystem.out.print(1 / zero);"),
      /^Crash.*Line 4: It divides by zero/,
    ],
    [
      java('"".indent(1);'),
      /^Not judged.*no such name.*Line 3: cannot find symbol.*it is our limit/,
    ],
    [
      java(
        "System.out.print(deep(900000)); }\nstatic int deep(int n) {\nreturn n == 0 ? 0 : deep(n - 1) + 1;",
      ),
      /^Not judged. The recursion goes deeper.*Line 5: This call repeats/,
    ],
    [java("new JFrame();", "import javax.swing.JFrame;\n"), /^Not judged.*javax.swing.JFrame/],
    [
      java(
        'try { Integer.parseInt("x"); } catch (Exception e) { e.getMessage(); }\nSystem.out.print("a".split(" ")[1]);',
      ),
      /^Crash.*Line 4: An index is out of range/,
    ],
    [java('System.setIn(new java.io.FileInputStream("input.txt"));'), /Line 3 opens "input.txt"/],
    [
      java("long[][] all = new long[999][];\nfor (int i = 0; ; i++) all[i] = new long[999999];"),
      /^Memory limit exceeded \(128 MB\)/,
    ],
  ]);
});
