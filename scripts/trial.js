// npm run trial -- FOLDER [--only REGEX] [--page-only]
// Judges every program in FOLDER/omok and FOLDER/star in the page and on the command line, times
// both, and fails if the two disagree. The page's runtimes are loaded before anything is timed.

import { resolve } from "node:path";
import { parseArgs } from "node:util";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", default: "" }, "page-only": { type: "boolean" } },
});
const folder = resolve(process.env.INIT_CWD ?? ".", positionals[0] ?? ".");
const { fail, run } = await import("./lib/shell.js");
const { onCommandLine, openPage, programsIn } = await import("./lib/judging.js");

const programs = programsIn(folder, options.only);
if (!options["page-only"]) run("cargo", "build", "--release");

/** The verdict without its figures: limits differ, and so does what a bad index finds. @param {string[]} said */
const gist = ([verdict]) => verdict.replace(/[,.(].*/, "");

const { page, judge, close } = await openPage();
let disagreements = 0;
for (const program of programs) {
  const { problem, name, path } = program;
  const { seconds, processor } = await judge(program, ".report");
  const here = await page.locator(".verdict, .mistake, .finding > span").allTextContents();
  console.log(
    `${problem}/${name}\n  page ${seconds.toFixed(1)} s (CPU ${processor.toFixed(1)} s): ${here.join(" ")}`,
  );
  if (options["page-only"]) continue;
  const result = onCommandLine("target/release/star-omok", problem, path, "--no-repair");
  const findings = (result.findings ?? []).map((/** @type {any} */ { text }) => text);
  const there = [
    result.verdict ?? { message: "Not judged." },
    result.failure?.mistake,
    ...findings,
  ].flatMap((said) => said?.message ?? []);
  const agrees = gist(here) === gist(there);
  console.log(`  ${agrees ? "line" : "LINE"}: ${there.join(" ")}`);
  disagreements += Number(!agrees);
}
await close();
if (disagreements > 0) fail(`${disagreements} of ${programs.length} verdicts differ.`);
