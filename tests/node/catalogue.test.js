import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { filesIn } from "../../scripts/lib/module.js";
import * as en from "../../www/locales/en.js";
import * as ko from "../../www/locales/ko.js";
import { core } from "./core.js";

const blanks = (text) =>
  [...new Set([...text.matchAll(/\{(\w+)/g)].map((match) => match[1]))].sort();
const blanksOf = (strings) =>
  Object.fromEntries(Object.entries(strings).map(([key, text]) => [key, blanks(text)]));

test("Korean has every string, with the same blanks", () => {
  assert.deepEqual(blanksOf(ko.strings), blanksOf(en.strings));
});

test("Korean has every message and error code from Rust, with the same blanks", () => {
  const english = Object.fromEntries(
    core.pageMessages().map(({ code, english }) => [code, english]),
  );
  assert.equal(Object.keys(english).length, core.pageMessages().length);
  assert.deepEqual(blanksOf(ko.messages), blanksOf(english));
});

test("nothing in the Korean catalogue was left in English", () => {
  const entries = Object.entries({ ...ko.strings, ...ko.messages, ...ko.words });
  const untranslated = entries.filter(([, text]) => !/[가-힣]/.test(text)).map(([key]) => key);
  assert.deepEqual(untranslated, ["shell.otherLanguage", "record.sgf", "record.psq"]);
});

// tsc checks the other direction: that every key in use is in the catalogue.
test("every string is used", () => {
  const sources = filesIn("www").filter((path) =>
    /^www\/(?!pkg|vendor|locales\/..\.js).*\.js$/.test(path),
  );
  const code = sources.map((path) => readFileSync(path, "utf8")).join("");
  const isUsed = (key) =>
    code.includes(`"${key}"`) || code.includes(`\`${key.replace(/[^.]*$/, "")}\${`);
  assert.deepEqual(
    Object.keys(en.strings).filter((key) => !isUsed(key)),
    [],
  );
});
