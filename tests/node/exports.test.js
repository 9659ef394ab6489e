import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import * as check from "./calls/check.js";
import * as omok from "./calls/omok.js";
import * as stars from "./calls/star.js";
import { checkCore, core, memory } from "./core.js";

const { star } = stars;
const { board, game } = omok;
const CALLS = { ...stars.calls, ...omok.calls, ...check.calls };

const NEVER_RIGHT = [
  NaN,
  Infinity,
  -1,
  1e300,
  10n,
  Symbol("x"),
  () => 1,
  "\ud800?",
  "x".repeat(2 ** 20 + 1),
  new Array(2 ** 31),
];
const SOMETIMES_RIGHT = [
  undefined,
  null,
  true,
  0,
  1.5,
  2 ** 32 + 1,
  "",
  [],
  {},
  [[]],
  new Date(0),
  Object.create(null),
];

/** Each way to put `wrong` in the place of one part of `value`. */
function* spoiled(value, wrong) {
  if (typeof value !== "object" || value === null || value instanceof Uint8Array) return;
  for (const key of Object.keys(value).slice(0, 6)) {
    for (const part of [wrong, ...spoiled(value[key], wrong)]) {
      yield Object.assign(structuredClone(value), { [key]: part });
    }
  }
}

/** The page's own modules leave the words to the page. */
function hasCode(error) {
  assert.equal(error.constructor, Error, String(error));
  assert.match(error.code, /^[a-z-]+$/);
  return true;
}

function isClear(error) {
  hasCode(error);
  assert.match(error.message, /^[A-Z][^]{10,250}\.$/);
  return true;
}

test("the table covers every export", () => {
  assert.deepEqual(
    [...Object.keys(CALLS), ...check.others, ...omok.others, "default", "initSync"].sort(),
    Object.keys({ ...core, ...checkCore }).sort(),
  );
});

for (const [name, right] of Object.entries(CALLS)) {
  const [call, isRefusal] = name in core ? [core[name], isClear] : [checkCore[name], hasCode];
  test(`${name} refuses wrong arguments clearly, and works afterwards`, () => {
    const before = call(...right);
    assert.doesNotMatch(inspect(before, { depth: 9 }), /undefined/);
    for (const args of NEVER_RIGHT.flatMap((wrong) => [...spoiled(right, wrong)])) {
      assert.throws(() => call(...args), isRefusal, inspect(args, { maxStringLength: 20 }));
    }
    for (const args of SOMETIMES_RIGHT.flatMap((odd) => [...spoiled(right, odd)])) {
      try {
        call(...args);
      } catch (error) {
        isRefusal(error);
      }
    }
    assert.deepEqual(call(...right), before);
  });
}

test("the checker refuses wrong arguments clearly", () => {
  const solution = { language: "c", code: "" };
  const checker = new checkCore.PageChecker(check.task, solution);
  const run = {
    output: checkCore.pageCases(check.task)[0].expected,
    errors: "",
    stopped: null,
    timeMs: 1,
  };
  for (const wrong of NEVER_RIGHT) {
    assert.throws(() => new checkCore.PageChecker(wrong, solution), hasCode);
    assert.throws(
      () => new checkCore.PageChecker(check.task, { ...solution, language: wrong }),
      hasCode,
    );
    assert.throws(() => checker.next(wrong), hasCode);
    assert.throws(() => checker.record({ ...run, stopped: wrong }), hasCode);
  }
  for (const wrong of NEVER_RIGHT.filter((value) => value !== "\ud800?")) {
    assert.throws(() => checkCore.pageLanguageOf(wrong, ""), hasCode);
    assert.throws(() => checkCore.pageJudgeOutput(check.task, check.input, wrong), hasCode);
  }
  assert.equal(checkCore.pageLanguageOf("", "Main.KT"), "kotlin");
  checker.record(run);
  assert.equal(checker.progress().passed, 1);
});

test("a study's tree refuses wrong arguments clearly", () => {
  const tree = core.PageTree.open("h8 i9", { rule: "renju" });
  const spot = { line: [0, 0], shown: 1, rule: "renju" };
  const calls = {
    view: [spot],
    link: [spot, 100],
    write: ["lib", { libEncoding: "gbk" }],
    edit: [[0, 0], { kind: "play", moves: ["a1"] }],
  };
  for (const [name, right] of Object.entries(calls)) {
    for (const args of NEVER_RIGHT.flatMap((wrong) => [...spoiled(right, wrong)]))
      assert.throws(() => tree[name](...args), isClear, name);
    tree[name](...right);
  }
  assert.throws(() => tree.edit([0, 1], { kind: "delete" }), { code: "no-such-node" });
  assert.throws(() => core.PageTree.linked("2tAAAAAA"), { code: "damaged-link" });
});

test("an error names the option or the field at fault", () => {
  assert.throws(() => core.judgeOmok(board, { rules: "renju" }), {
    code: "unknown-option",
    message: /"rules"/,
    line: null,
  });
  assert.throws(() => core.judgeOmok(board, { rule: "go" }), {
    code: "unknown-name",
    message: /renju/,
  });
  assert.throws(() => core.judgeOmok({ size: 9, black: [] }), {
    code: "wrong-type",
    message: /board\.white/,
  });
  assert.throws(() => core.solveStar({ points: 6, cells: star.cells.with(3, 13) }), {
    message: /star\.cells\[3\]/,
  });
  assert.throws(() => core.judgeGame({ ...game, moves: ["a1", "a1"] }), {
    code: "move-occupied",
    message: /Move 2/,
  });
});

test("100,000 calls, good and bad, leave wasm memory flat", () => {
  const text = core.pageWriteBoard(board);
  const round = () => {
    for (const name of [
      "solveStar",
      "judgeOmok",
      "forbiddenPoints",
      "readGame",
      "writeGame",
      "judgeGame",
      "findWin",
    ]) {
      core[name](...CALLS[name]);
    }
    core.judgeOmok(text);
    assert.throws(() => core.solveStar(text));
    assert.throws(() => core.judgeOmok(board, { rule: 5 }));
  };
  for (let warm = 0; warm < 10; warm++) round();
  // Earlier tests have left free room that would hide a small leak, so take that up first.
  const ballast = [];
  for (const start = memory.buffer.byteLength; memory.buffer.byteLength === start;)
    ballast.push(core.PageTree.open("h8 i9", { rule: "renju" }));
  round();
  const before = memory.buffer.byteLength;
  for (let count = 0; count < 10_000; count++) round();
  assert.ok(memory.buffer.byteLength - before <= 65_536);
  ballast.forEach((tree) => tree.free());
});

test("a library is checked in slices, and a wrong path or record is refused", () => {
  const sgf = "(;AB[hh][ih][jh]AW[gh][aa][ao];B[kh])";
  const options = { path: [0], rule: "renju", winner: 1 };
  assert.throws(() => core.pageBeginLibraryCheck(sgf, { ...options, path: [0, 1] }), {
    code: "no-such-node",
  });
  assert.throws(() => core.pageBeginLibraryCheck("(;B[hh", options), { code: "sgf-unclosed" });
  core.pageBeginLibraryCheck(sgf, options);
  let last;
  for (let slice; (slice = core.pageCheckLibrary());) last = slice;
  assert.deepEqual([last.found.status, last.found.holes], ["holes", [["k8", "l8"]]]);
});
