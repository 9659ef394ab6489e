// npm run bench:repair -- FOLDER [--only REGEX] [--slips N] [--seed N] [--as-is]
// Plants single slips in the right programs in FOLDER/omok and FOLDER/star, and has the page repair
// each. With --as-is the programs are taken as they are, for those that are really wrong.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string", default: "" },
    slips: { type: "string", default: "1" },
    seed: { type: "string", default: "1" },
    "as-is": { type: "boolean" },
  },
});
const folder = resolve(process.env.INIT_CWD ?? ".", positionals[0] ?? ".");
const { openPage, programsIn } = await import("./lib/judging.js");

/** Learners' slips, made by matching text: they share no code with the repair's edits. @type {Record<string, [RegExp, (...found: string[]) => string]>} */
const SLIPS = {
  bound: [/(?<![<>-])([<>])(=?)(?![<>=])/g, (_, sign, equal) => sign + (equal ? "" : "=")],
  equality: [/(==|!=)(?!=)/g, (sign) => (sign === "!=" ? "==" : pick(["!=", ">="]))],
  constant: [
    /(?<![\w.'"%])\d+(?![\w.'"])/g,
    (number) => String(Math.abs(Number(number) + pick([1, -1]))),
  ],
  sign: [/(?<=[\w\]] ?)[+-](?= ?\w)/g, (sign) => (sign === "+" ? "-" : "+")],
  offset: [/(?<=[\w\]]) ?[+-] ?1\b/g, () => ""],
  logic: [
    /&&|\|\||\band\b|\bor\b/g,
    (word) => ({ "&&": "||", "||": "&&", and: "or" })[word] ?? "and",
  ],
  swap: [/\[(\w+)\]\[(\w+)\]/g, (_, first, second) => `[${second}][${first}]`],
  stop: [/^\s*(break|continue|return( 0)?|(sys\.|System\.)?exit\(0?\));?\s*$/g, () => ""],
  undo: [/^\s*\w+(\[[^=]+\])+ ?= ?(0|false|False|'x');?\s*$/g, () => ""],
};
const MOST_TRIES = 6;

let state = Number(options.seed);
/** @template T @param {T[]} choices */
function pick(choices) {
  state = (state * 48271) % 2147483647;
  return choices[state % choices.length];
}

/** A kind of slip, and then a place for it, each at random. @param {string} code */
function withSlip(code) {
  const lines = code.split("\n");
  const bare = code.replace(
    /\/\*[^]*?\*\/|'''[^]*?'''|"""[^]*?"""|(\/\/|#(?!define)).*/g,
    (comment) => comment.replace(/./g, " "),
  );
  const kinds = Object.entries(SLIPS).map(([kind, [pattern, change]]) =>
    bare
      .split("\n")
      .flatMap((text, index) =>
        [...text.matchAll(pattern)].map((found) => ({ kind, change, index, found })),
      ),
  );
  const { kind, change, index, found } = pick(pick(kinds.filter((places) => places.length > 0)));
  lines[index] =
    lines[index].slice(0, found.index) +
    change(...found) +
    lines[index].slice(found.index + found[0].length);
  return { kind, line: index + 1, code: lines.join("\n") };
}

const [{ page, judge, close }, scratch] = [await openPage(), mkdtempSync(`${tmpdir()}/slips-`)];

/** `null` if it passes, or does not run at all. @param {Parameters<typeof judge>[0]} program */
async function repair(program) {
  const times = await judge(program, ".report, .repair");
  const verdict = await page.locator(".verdict").innerText();
  if (/^(Passed|Compile error|Syntax error)/.test(verdict)) return null;
  const offer = page.getByRole("button", { name: "Which line is wrong?" });
  if (await offer.isVisible()) await offer.click();
  const isMended = await page.getByRole("button", { name: "Show the change" }).isVisible();
  const lines = isMended ? await page.locator(".repair .code-line b").allTextContents() : [];
  return { ...times, verdict, lines: lines.map(Number) };
}

const results = [];
for (const program of programsIn(folder, options.only)) {
  const original = readFileSync(program.path, "utf8").replaceAll("\r", "");
  let wanted = options["as-is"] ? 1 : Number(options.slips);
  for (let tries = options["as-is"] ? 1 : MOST_TRIES * wanted; tries > 0 && wanted > 0; tries--) {
    const slip = options["as-is"] ? { kind: "own", line: 0, code: original } : withSlip(original);
    const path = `${scratch}/${program.name}`;
    writeFileSync(path, slip.code);
    const result = await repair({ ...program, path });
    if (!result) continue;
    wanted--;
    // A missing statement is put back after the line before it.
    const before =
      slip.code.split("\n").findLastIndex((text, index) => index < slip.line && text.trim()) + 1;
    const isAtLine = result.lines.includes(slip.line) || result.lines.includes(before);
    results.push({ ...result, isAtLine });
    const mended =
      result.lines.length > 0 ? `mended at ${result.lines}` : `not mended (${result.verdict})`;
    console.log(
      `${program.problem}/${program.name}: ${slip.kind} at ${slip.line}, ${mended}, ${result.seconds.toFixed(1)} s, CPU ${result.processor.toFixed(1)} s`,
    );
    if (!isAtLine && slip.line)
      console.log(
        `    ${original.split("\n")[slip.line - 1].trim()}\n    ${slip.code.split("\n")[slip.line - 1].trim()}`,
      );
  }
}
await close();
rmSync(scratch, { recursive: true });

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1]?.toFixed(1);
const mended = results.filter(({ lines }) => lines.length > 0);
console.log(
  `${mended.length} of ${results.length} mended, ${results.filter(({ isAtLine }) => isAtLine).length} at the slip's line.`,
);
console.log(
  `Median of all: ${median(results.map(({ seconds }) => seconds))} s, CPU ${median(results.map(({ processor }) => processor))} s.`,
);
