// npm run bench -- [--cases FOLDER] [--baseline PROGRAM] [--full] [--stars | --omok]
// npm run bench -- --cases FOLDER --quintet PROGRAM
// npm run bench -- --recount 14/2,14/3
// docs/performance.md says what each figure means.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { buildModules, optimise } from "./lib/module.js";
import { fail, output, run } from "./lib/shell.js";

/** @typedef {{ name: string, ours: number, versus?: string | null, theirs?: number | null }} Row */

const CLI = "target/release/star-omok";

const { values: options } = parseArgs({
  options: {
    cases: { type: "string" },
    baseline: { type: "string" },
    full: { type: "boolean" },
    stars: { type: "boolean" },
    omok: { type: "boolean" },
    recount: { type: "string" },
    quintet: { type: "string" },
  },
});
const fromCaller = (/** @type {string} */ path) => resolve(process.env.INIT_CWD ?? ".", path);
if (options.cases) process.env.STAR_OMOK_CASES = fromCaller(options.cases);
if (options.stars) process.env.STAR_OMOK_STARS = "1";
if (options.omok) process.env.STAR_OMOK_OMOK = "1";
if (options.full) process.env.STAR_OMOK_FULL = "1";

/** @param {string[]} command */
const printed = (...command) => output(...command) ?? fail(`This failed: ${command.join(" ")}`);
/** @param {string} text @returns {Row[]} */
const rowsIn = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The best of several runs, in seconds. @param {number} runs @param {() => unknown} work */
function seconds(runs, work) {
  const once = () => {
    const start = performance.now();
    work();
    return (performance.now() - start) / 1000;
  };
  return Math.min(...Array.from({ length: runs }, once));
}

/** Builds the Rust benchmark and returns its path. @param {string[]} target */
function built(...target) {
  const messages = printed(
    "cargo",
    "bench",
    "--bench",
    "speed",
    "--no-run",
    "--message-format=json",
    ...target,
  );
  const artifacts = messages
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return String(
    artifacts.find((artifact) => artifact.target?.name === "speed" && artifact.executable)
      .executable,
  );
}

function wasmRows() {
  const folder = "target/speed-wasm";
  run(
    "wasm-bindgen",
    built("--target", "wasm32-unknown-unknown"),
    "--target",
    "experimental-nodejs-module",
    "--out-dir",
    folder,
    "--out-name",
    "speed",
  );
  optimise(`${folder}/speed_bg.wasm`);
  // Node cannot move a running loop to its optimising compiler, so start there.
  return rowsIn(printed("node", "--no-liftoff", `${folder}/speed.js`));
}

/** @returns {Promise<Row>} */
async function solveStarRow() {
  const { solveStar } = await import("../package/node.js");
  const grid = "....x....\n.x.x.x.x.\n..x...x..\n.x.x.x.x.\n....x....\n";
  const places = [...grid.matchAll(/x/g)].map((match) => match.index);
  /** One to twelve clues, most of which have no answer. @param {number} index */
  const clues = (index) =>
    places
      .slice(0, (index % 12) + 1)
      .reduce(
        (symbols, place, at) =>
          symbols.with(place, "ABCDEFGHIJKL"[(at * 5 + index * 7 + (index >> 4)) % 12]),
        [...grid],
      )
      .join("");
  const stars = [grid, ...Array.from({ length: 240 }, (_, index) => clues(index))];
  const times = stars.map(
    (star) => seconds(5, () => Array.from({ length: 200 }, () => solveStar(star))) / 200,
  );
  return { name: "slowest call through solveStar", ours: Math.max(...times) };
}

/** @returns {Row[]} */
function commandLineRows() {
  run("cargo", "build", "--release", "--quiet");
  const count = (/** @type {string} */ threads) =>
    seconds(2, () => printed(CLI, "count", "--points", "13", "--threads", threads));
  const folder = mkdtempSync(join(tmpdir(), "star-omok-games-"));
  for (let game = 0; game < 10_000; game++) {
    const moves = Array.from({ length: 60 }, (_, move) => (game + move * 97) % 225);
    const lines = moves.map((at) => `${(at % 15) + 1},${Math.floor(at / 15) + 1},0\n`);
    writeFileSync(join(folder, `${game}.psq`), `Piskvorky 15x15, 11:11, 0\n${lines.join("")}-1\n`);
  }
  const refereeing = seconds(2, () => printed(CLI, "referee", "--rule", "renju", folder));
  rmSync(folder, { recursive: true });
  return [
    {
      name: "count 13 points on two threads",
      ours: count("2"),
      versus: "one thread",
      theirs: count("1"),
    },
    { name: "referee 10,000 files of 60 moves", ours: refereeing },
    {
      name: "check a right C++ star solution",
      ours: seconds(1, () => printed(CLI, "check", "star", "tests/solutions/star.cpp")),
    },
  ];
}

/** Compares our count with the baseline's. @param {Row[]} native @param {Row[]} wasm */
function addBaseline(native, wasm) {
  const program = fromCaller(options.baseline ?? "");
  const times = (options.full ? ["11", "12"] : ["11"]).map((points) => ({
    points,
    time: seconds(1, () => printed(program, points)),
  }));
  for (const rows of [native, wasm]) {
    for (const { points, time } of times) {
      const ours = rows.find(({ name }) => name === `count ${points} points`)?.ours ?? NaN;
      rows.push({ name: `count ${points} points`, ours, versus: "baseline program", theirs: time });
    }
  }
}

/** @param {number} number */
const rounded = (number) => Number(number.toPrecision(3)).toLocaleString("en");
/** @param {Row | undefined} row */
function cell(row) {
  if (!row) return "";
  const [scale, unit] = row.ours < 1e-3 ? [1e6, "µs"] : row.ours < 1 ? [1e3, "ms"] : [1, "s"];
  return `${rounded(row.ours * scale)} ${unit}${row.theirs ? ` (${rounded(row.theirs / row.ours)}×)` : ""}`;
}

await buildModules();
if (options.quintet) {
  process.env.STAR_OMOK_QUINTET = fromCaller(options.quintet);
  run(built());
} else if (options.recount) {
  process.env.STAR_OMOK_RECOUNT = options.recount;
  run(built());
} else {
  const [native, wasm] = [rowsIn(printed(built())), wasmRows()];
  if (options.baseline) addBaseline(native, wasm);
  /** @param {Row} row @param {Row | undefined} asNative @param {Row | undefined} asWasm */
  const print = (row, asNative, asWasm) =>
    console.log(
      `| ${[row.name, row.versus, cell(asNative), cell(asWasm), asNative && asWasm && rounded(asWasm.ours / asNative.ours)].join(" | ")} |`,
    );
  console.log("| what | compared with | native | wasm | wasm ÷ native |\n|---|---|---|---|---|");
  native.forEach((row, index) => print(row, row, wasm[index]));
  for (const row of options.omok ? [] : [await solveStarRow()]) print(row, undefined, row);
  for (const row of options.stars ? [] : commandLineRows()) print(row, row, undefined);
}
