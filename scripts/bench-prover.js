// node scripts/bench-prover.js FOLDER
// The package's prover as a program meets it: first calls, composed puzzles, a hard board, memory.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findWin } from "../package/node.js";
import init from "../www/pkg/star_omok.js";

/** @typedef {{ board: import("../package/node.js").Stones, attacker: 1 | 2, goal?: string, set?: string }} Case */
/** @typedef {Omit<Parameters<typeof findWin>[1], "attacker">} Options */

/** @param {string} name @returns {Case[]} */
const read = (name) =>
  readFileSync(join(process.argv[2], `${name}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** @param {string} title @param {Case[]} cases @param {Options} options */
function row(title, cases, options) {
  const start = performance.now();
  const statuses = cases.map(
    ({ board, attacker }) => findWin(board, { attacker, rule: "renju", ...options }).status,
  );
  const ms = (performance.now() - start).toFixed(0);
  const counts = ["win", "none", "unknown"].map((one) => statuses.filter((s) => s === one).length);
  console.log(`| ${[title, cases.length, ...counts, `${ms} ms`].join(" | ")} |`);
}

console.log("| positions | all | win | none | unknown | time |\n|---|---|---|---|---|---|");
row("vcf, first calls", read("vcf"), { kind: "vcf" });
row("vcf, again", read("vcf"), { kind: "vcf" });

/** @type {[string[], Options][]} */
const GOALS = [
  [["vcf"], { kind: "vcf" }],
  [["vct", "win-in-three"], { kind: "full-vct" }],
  [["five-in-4"], { kind: "any", maxMoves: 4 }],
  [["five-in-5"], { kind: "any", maxMoves: 5 }],
];
for (const [goals, options] of GOALS) {
  const cases = read("composed").filter(({ goal }) => goals.includes(goal ?? ""));
  row(`composed, ${goals.join(" and ")}`, cases, { ...options, timeLimitMs: 250 });
}

// Fouls that hang on fouls make single steps slow, which is what tries a time limit.
const points = Array.from({ length: 484 }, (_, at) => [at % 22, Math.floor(at / 22)]);
const stripes = [3, 4, 5, 6, 7].flatMap((gap) =>
  [1, 2, 3].map((slope) => {
    const black = points
      .filter(([col, row]) => (col + slope * row) % gap < gap / 2 - 0.5 && (col + row * 7) % 5)
      .map(([col, row]) => String.fromCharCode(97 + col) + (row + 1));
    return { size: 22, black, white: [] };
  }),
);
const overruns = stripes.flatMap((board) =>
  /** @type {const} */ ([1, 2]).map((attacker) => {
    const start = performance.now();
    findWin(board, { attacker, rule: "renju", kind: "full-vct", shorten: true, timeLimitMs: 10 });
    return performance.now() - start;
  }),
);
console.log(`\nThe longest of 10 ms on striped boards: ${Math.max(...overruns).toFixed(1)} ms`);

row("no end", [{ board: { size: 15, black: ["h8"], white: ["i9"] }, attacker: 1 }], {
  kind: "any",
  maxMoves: 30,
  timeLimitMs: 20_000,
});
console.log(`Memory: ${((await init()).memory.buffer.byteLength / 2 ** 20).toFixed(1)} MiB`);
