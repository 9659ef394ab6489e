import assert from "node:assert/strict";
import { test } from "node:test";
import { convert, judgeGame, readGame, readTree, writeTree } from "../../package/node.js";

const SGF = "(;SZ[9]PB[Kim]AW[aa];B[ee]C[Centre]LB[ed:A](;W[ed]XX[a\\]b])(;W[]))";

test("a tree is plain data, and is written back whole", () => {
  const tree = readTree(SGF);
  assert.deepEqual(tree.nodes[1], {
    parent: 0,
    size: null,
    move: "e5",
    color: 1,
    comment: "Centre",
    signs: [{ point: "e6", kind: "label", label: "A" }],
    properties: [],
  });
  assert.deepEqual(
    tree.nodes.map(({ parent, move }) => `${parent} ${move}`),
    ["null null", "0 e5", "1 e6", "1 pass"],
  );
  assert.deepEqual(writeTree(tree, "sgf"), convert(SGF, "sgf"));
  assert.deepEqual(readTree(writeTree(tree, "sgf").bytes), tree);
});

test("nodes that make no tree are refused", () => {
  const refusals = {
    "wrong-type": [],
    "no-such-node": [{ size: 9 }, { parent: 1 }],
    "off-board": [{ size: 9 }, { parent: 0, move: "k1", color: 1 }],
    "bad-property": [{ size: 9, properties: [["B", "aa"]] }],
  };
  for (const [code, nodes] of Object.entries(refusals))
    assert.throws(() => writeTree({ nodes }, "sgf"), { code });
});

test("a library is bytes, in the encoding that is asked for", () => {
  const { bytes, text } = convert("(;B[hh]C[花月])", "lib", { libEncoding: "Shift_JIS" });
  assert.equal(text, null);
  assert.equal(readTree(bytes, { encoding: "Shift_JIS" }).nodes[1].comment, "花月");
  assert.equal(readTree(bytes).warnings[0].code, "garbled");
});

test("a record may take 64 MiB", () => {
  const padded = (length) => "(;B[hh])".padEnd(length);
  assert.deepEqual(readGame(padded(64 << 20)).moves, ["h8"]);
  assert.throws(() => readGame(padded((64 << 20) + 1)), { code: "too-large" });
});

test("judgeGame warns where its verdict rests on a rule or a size that is not named", () => {
  const codes = (...given) => judgeGame(...given).warnings.map(({ code }) => code);
  const foul = "g8 a1 i8 a3 h7 a5 h9 a7 h8";
  assert.deepEqual(codes(foul), ["assumed-rule"]);
  assert.deepEqual(codes(readGame(foul)), ["assumed-rule"]);
  assert.deepEqual(codes(foul, { rule: "standard" }), []);
  assert.deepEqual(codes(`15x15 standard ${foul}`), []);
  assert.deepEqual(codes("m8 a1 o8 a3 n7 a5 n9 a7 n8", { rule: "renju" }), ["assumed-size"]);
});
