import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { filesIn } from "../../scripts/lib/module.js";
import { core } from "./core.js";

/** All areas of a language together. No key may stand in two. */
async function catalogue(language) {
  const paths = filesIn(`www/locales/${language}`);
  const areas = await Promise.all(paths.map((path) => import(`../../${path}`)));
  const merged = (part) => {
    const entries = areas.flatMap((area) => Object.entries(area[part] ?? {}));
    assert.equal(new Map(entries).size, entries.length);
    return Object.fromEntries(entries);
  };
  return { strings: merged("strings"), messages: merged("messages"), words: merged("words") };
}
const [en, ko] = await Promise.all(["en", "ko"].map(catalogue));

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
    /^www\/(?!pkg|lib|vendor|release|locales\/..\/).*\.js$/.test(path),
  );
  const code = sources.map((path) => readFileSync(path, "utf8")).join("");
  // A blank in a key such as `rule.${name}` can hold only a name that Rust or the page spells out.
  const spelt = code + readFileSync("www/pkg/star_omok.d.ts", "utf8");
  const names = new Set([...spelt.matchAll(/"([\w-]+)"|^ +(\w+): /gm)].map(([, a, b]) => a ?? b));
  const patterns = [...code.matchAll(/`(\w+\.[\w.]*\$\{[^`]*)`/g)].map(([, template]) => {
    const parts = template.split(/\$\{.*?\}(?=[\w.]*(?:\$|$))/s);
    return new RegExp(`^${parts.map((part) => part.replace(/\W/g, "\\$&")).join("([\\w-]+)")}$`);
  });
  const fits = (key, pattern) =>
    pattern
      .exec(key)
      ?.slice(1)
      .every((name) => names.has(name));
  const isUsed = (key) =>
    code.includes(`"${key}"`) || patterns.some((pattern) => fits(key, pattern));
  assert.ok(!isUsed("rule.chess") && isUsed("rule.caro"));
  assert.deepEqual(
    Object.keys(en.strings).filter((key) => !isUsed(key)),
    [],
  );
});
