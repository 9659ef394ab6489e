// The packed package, installed outside the checkout.

import { chromium } from "@playwright/test";
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import * as vite from "vite";
import { QUIET_FLAGS, findChrome } from "../../scripts/lib/browsers.js";
import { output, succeeds } from "../../scripts/lib/shell.js";

const app = realpathSync(mkdtempSync(join(tmpdir(), "star-omok-app-")));
const write = (name, text) => writeFileSync(join(app, name), text);
const USE = `import { judgeGame } from "star-omok"; const { move } = judgeGame("h8 a1 i8 a2 j8 a3 k8 a4 l8");`;
let tarball;

before(() => {
  tarball = join(app, output("npm", "pack", "--silent", "--pack-destination", app).trim());
  write("package.json", '{ "type": "module", "private": true }');
  assert.ok(succeeds("npm", "install", "--silent", "--no-audit", "--prefix", app, tarball));
});
after(() => rmSync(app, { recursive: true }));

test("Node imports it, and it exports the contract alone", () => {
  write("node.js", `${USE} console.log(move, Object.keys(await import("star-omok")).join(" "));`);
  const names =
    "analyze chooseMove countStars findDefences findWin forbiddenPoints generateStar judgeGame judgeOmok readGame solveStar writeGame";
  assert.equal(output("node", join(app, "node.js")).replace(/\p{Cc}\[\d+m/gu, ""), `9 ${names}\n`);
});

test("its types are real", () => {
  const misuse =
    '// @ts-expect-error\njudgeGame("", { rule: "go" });\n// @ts-expect-error\nconst text: string = move;';
  write("typed.ts", `${USE}\n${misuse}`);
  write(
    "tsconfig.json",
    JSON.stringify({
      compilerOptions: { strict: true, noEmit: true, module: "nodenext", types: [] },
      files: ["typed.ts"],
    }),
  );
  assert.ok(succeeds("tsc", "--project", app));
  const declarations = readFileSync(
    join(app, "node_modules/star-omok/www/pkg/star_omok.d.ts"),
    "utf8",
  );
  assert.doesNotMatch(declarations, /^export function.*\bany\b/m);
});

test("a Vite app uses it, in development and built", async (context) => {
  write("index.html", '<script type="module" src="/main.js"></script>');
  write("main.js", `${USE} document.body.textContent = "won at " + move;`);
  const browser = await chromium.launch({ executablePath: findChrome(), args: QUIET_FLAGS });
  context.after(() => browser.close());
  const config = {
    root: app,
    logLevel: "error",
    server: { host: "127.0.0.1" },
    preview: { host: "127.0.0.1" },
  };
  await vite.build(config);
  for (const start of [
    () => vite.preview(config),
    async () => (await vite.createServer(config)).listen(),
  ]) {
    const server = await start();
    context.after(() => server.close());
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    assert.equal(await page.getByText("won at").textContent(), "won at 9");
  }
});

test("publint and Are the Types Wrong pass", () => {
  assert.ok(succeeds("publint", "run", tarball, "--strict"));
  assert.ok(succeeds("attw", tarball, "--profile", "esm-only", "--quiet"));
});
