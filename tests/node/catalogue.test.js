import { Visitor, serializeExpression } from "@fluent/syntax";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { areas, keys, languages, messagesOf } from "../../scripts/lib/locales.js";
import { filesIn } from "../../scripts/lib/module.js";
import { particle } from "../../www/locales/particle.js";
import { loadAreas, say, t } from "../../www/locales/translate.js";

const PARTS = ["page", "core"];
const read = (path) => readFileSync(path, "utf8");
const all = (language, part) => areas().flatMap((area) => messagesOf(language, part, area));
const idsOf = (messages) => messages.map(({ id }) => id.name);

function nodesOf(message, type) {
  const found = [];
  const visitor = new (class extends Visitor {})();
  visitor[`visit${type}`] = (node) => (found.push(node), visitor.genericVisit(node));
  visitor.visit(message);
  return found;
}

function variablesIn(language, part, area) {
  const variables = (message) => [...new Set(idsOf(nodesOf(message, "VariableReference")))].sort();
  return messagesOf(language, part, area).map((message) => [message.id.name, variables(message)]);
}

for (const language of languages().filter((language) => language !== "en")) {
  test(`${language} has every message in its area, with the same variables`, () => {
    for (const [part, area] of PARTS.flatMap((part) => areas().map((area) => [part, area]))) {
      assert.deepEqual(
        variablesIn(language, part, area).sort(),
        variablesIn("en", part, area).sort(),
      );
    }
  });
}

test("no message stands twice", () => {
  for (const ids of PARTS.map((part) => idsOf(all("en", part))))
    assert.deepEqual(ids, [...new Set(ids)]);
});

test("the codes in Rust are the messages of the core catalogue", () => {
  const blocks = filesIn("src")
    .filter((path) => path.endsWith(".rs"))
    .flatMap((path) => read(path).match(/::templates! \{[^}]*/g) ?? []);
  const codes = [...blocks.join("").matchAll(/^ +[A-Z_\d]+ "(.*)"/gm)].map(([, code]) => code);
  assert.deepEqual(codes.sort(), idsOf(all("en", "core")).sort());
});

test("nothing in the Korean catalogue was left in English", () => {
  const text = (message) => nodesOf(message, "TextElement").map(({ value }) => value);
  const isEnglish = (message) => /^[^가-힣]*[a-z][^가-힣]*$/i.test(text(message).join(""));
  const untranslated = PARTS.flatMap((part) => all("ko", part)).filter(isEnglish);
  assert.deepEqual(idsOf(untranslated), ["record_sgf", "record_psq"]);
});

test("a Korean particle after a value is chosen by that value", () => {
  // Both colours' names, and both names of the wanted stone, end in a consonant.
  const isFixed = (placeable) => /^\$(color|wanted)$/.test(serializeExpression(placeable));
  for (const message of PARTS.flatMap((part) => all("ko", part))) {
    for (const { elements } of nodesOf(message, "Pattern")) {
      elements.slice(1).forEach(({ value = "" }, before) => {
        const hasParticle = /^["')]?(이|가|을|를|은|는|과|와|으?로) /.test(value);
        const followsValue = elements[before].type === "Placeable";
        const isRight = !hasParticle || !followsValue || isFixed(elements[before].expression);
        assert.ok(isRight || value.startsWith(")"), message.id.name);
      });
    }
  }
  for (const line of read("tests/particles.txt").trim().split("\n")) {
    const [word, forms, expected] = line.split(" ");
    assert.equal(particle(word, forms), expected, line);
  }
});

test("the page formats plurals, particles, numbers and nested messages", async () => {
  await loadAreas("en", areas());
  assert.deepEqual(
    [1, 2, 12345].map((count) => t("play.kept", { count })),
    ["1 move", "2 moves", "12,345 moves"],
  );
  const rows = (count) => ({ code: "rows", values: { count } });
  const nested = { cause: [rows("1"), rows("1000")] };
  assert.equal(say({ code: "at-line", values: { line: "7" }, nested }), "Line 7: 1 row, 1000 rows");
  assert.equal(say(new TypeError("offline")), t("task.failed"));
  await loadAreas("ko");
  assert.deepEqual(
    ["5", "6"].map((value) => say({ code: "repeated-value", values: { value } })),
    ["5가 두 번 나옵니다.", "6이 두 번 나옵니다."],
  );
});

// tsc checks the other direction: that every key in use is in the catalogue.
test("every string is used", () => {
  const sources = filesIn("www").filter((path) =>
    /^www\/(?!pkg|lib|vendor|release).*\.js$/.test(path),
  );
  const code = sources.map((path) => readFileSync(path, "utf8")).join("");
  // A blank in a key such as `rule.${name}` can hold only a name that Rust or the page spells out.
  const spelt = code + read("www/pkg/star_omok.d.ts") + read("www/pkg/page_check.d.ts");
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
    key === "shell.languageName" ||
    code.includes(`"${key}"`) ||
    patterns.some((pattern) => fits(key, pattern));
  assert.ok(!isUsed("rule.chess") && isUsed("rule.caro"));
  assert.deepEqual(
    keys().filter((key) => !isUsed(key)),
    [],
  );
});
