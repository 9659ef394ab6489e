// The packed package, installed outside the checkout.

import { chromium } from "@playwright/test";
import * as esbuild from "esbuild";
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
const GAME = "h8 a1 i8 a2 j8 a3 k8 a4 l8";
const USE = `import { judgeGame } from "star-omok"; const { move } = judgeGame("${GAME}");`;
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
    "analyze chooseMove convert countStars findDefences findWin forbiddenPoints generateStar judgeGame judgeOmok readGame readTree scanBoard solveStar writeGame writeTree";
  assert.equal(output("node", join(app, "node.js")).replace(/\p{Cc}\[\d+m/gu, ""), `9 ${names}\n`);
});

test("its types are real", () => {
  const misuse =
    '// @ts-expect-error\njudgeGame("", { rule: "go" });\n// @ts-expect-error\nconst text: string = move;';
  const init =
    'import * as later from "star-omok/init"; await later.init("a"); later.readGame("");';
  write("typed.ts", `${USE}\n${init}\n${misuse}`);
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
  assert.doesNotMatch(declarations, /^export function.*[^"]\bany\b/m);
});

const WITH_INIT = `import { init, judgeGame } from "star-omok/init";
import address from "star-omok/module.wasm?url";
init(address).then(() => (document.body.textContent = "won at " + judgeGame("${GAME}").move));`;

for (const [entry, script] of Object.entries({
  "ready on import": `${USE} document.body.textContent = "won at " + move;`,
  "with init": WITH_INIT,
})) {
  test(`a Vite app uses it ${entry}, in development and built`, async (context) => {
    write("index.html", '<script type="module" src="/main.js"></script>');
    write("main.js", script);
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
}

// What Next.js and older Vites need, without installing them.
for (const platform of ["browser", "node"]) {
  test(`bundled for ${platform}, it needs no top-level await and no other file`, async () => {
    write("entry.js", `${USE} console.log(String(move));`);
    const outfile = join(app, "elsewhere", "bundle.js");
    const options = { bundle: true, format: "esm", target: "es2020", platform, outfile };
    await esbuild.build({ ...options, entryPoints: [join(app, "entry.js")] });
    assert.equal(output("node", outfile), "9\n");
  });
}

test("publint and Are the Types Wrong pass", () => {
  assert.ok(succeeds("publint", "run", tarball, "--strict"));
  assert.ok(
    succeeds("attw", tarball, "--profile=esm-only", "--quiet", "--entrypoints", ".", "init"),
  );
});
