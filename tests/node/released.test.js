// What the package has released, and so must keep working. Add to this; never change or remove.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as fromPackage from "../../package/node.js";
import { core } from "./core.js";

const calls = readFileSync("tests/released/calls.jsonl", "utf8").trim().split("\n").map(JSON.parse);

/** `found` without the fields that later releases have added. */
function asReleased(found, released) {
  if (typeof found !== "object" || !found || typeof released !== "object" || !released)
    return found;
  if (Array.isArray(found)) return found.map((item, at) => asReleased(item, released[at]));
  const fields = Object.keys(released).map((key) => [key, asReleased(found[key], released[key])]);
  return Object.fromEntries(fields);
}

function outcome(call) {
  try {
    return { returns: call() };
  } catch (error) {
    assert.ok(error instanceof Error && error.message);
    return { throws: error };
  }
}

for (const [name, exports] of Object.entries({ "the package": fromPackage, "www/pkg": core })) {
  test(`${name} gives the released results and errors`, () => {
    assert.equal(new Set(calls.map(({ call }) => call)).size, 10);
    for (const { call, arguments: given, ...released } of calls) {
      const found = outcome(() => exports[call](...given));
      assert.deepEqual(asReleased(found, released), released, JSON.stringify([call, given]));
    }
    assert.throws(() => exports.judgeOmok("0".repeat(2 ** 20 + 1)), { code: "too-large" });
    assert.throws(() => exports.readGame("pass ".repeat(1001)), { code: "too-many-moves" });
  });
}

test("every seed gives the star that it gave", () => {
  const hash = createHash("sha256");
  for (let points = 6; points <= 10; points++)
    for (const difficulty of ["easy", "medium", "hard"])
      for (let seed = 0; seed < 40; seed++)
        hash.update(`${core.generateStar({ points, seed, difficulty }).cells}\n`);
  assert.equal(
    hash.digest("hex"),
    "1e0765507f3007d37942ae47af89b4fd60884081bc094f32e3575ff63cc1826e",
  );
});
