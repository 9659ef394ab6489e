// Makes modules of the Fluent catalogues in `locales`: one for each language and area, and an index
// with the languages and the types of the keys.

import { Message, Resource, parse, serialize } from "@fluent/syntax";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { fail } from "./shell.js";

const OUT = "www/lib/locales";

export const languages = () =>
  readdirSync("locales", { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();

export const areas = () => readdirSync("locales/en/page").map((name) => name.replace(".ftl", ""));

/** @param {string} language @param {"page" | "core"} part @param {string} area */
export function messagesOf(language, part, area) {
  const path = `locales/${language}/${part}/${area}.ftl`;
  const { body } = parse(existsSync(path) ? readFileSync(path, "utf8") : "", {});
  const junk = body.find(({ type }) => type === "Junk");
  if (junk) fail(`${path} is not Fluent here:\n${Object(junk).content}`);
  return body.filter((entry) => entry instanceof Message);
}

/** What `t` takes. */
export const keys = () =>
  areas()
    .flatMap((area) => messagesOf("en", "page", area))
    .map(({ id }) => id.name.replace(/__?/g, (bars) => (bars === "_" ? "." : "_")));

/** @param {Message[]} messages */
const withoutComments = (messages) =>
  serialize(
    new Resource(messages.map(({ id, value, attributes }) => new Message(id, value, attributes))),
    {},
  );

/** @param {string} language */
function nameOf(language) {
  const messages = messagesOf(language, "page", "common");
  const named = messages.find(({ id }) => id.name === "shell_languageName");
  return Object(named?.value?.elements[0]).value ?? language;
}

/** @param {string[]} names */
const union = (names) => names.map((name) => `\n  | "${name}"`).join("");

export function buildLocales() {
  rmSync(OUT, { recursive: true, force: true });
  for (const language of languages()) {
    mkdirSync(`${OUT}/${language}`, { recursive: true });
    for (const area of areas()) {
      const parts = /** @type {const} */ (["page", "core"]).map((part) => {
        const source = withoutComments(messagesOf(language, part, area));
        return `export const ${part} = ${JSON.stringify(source)};\n`;
      });
      writeFileSync(`${OUT}/${language}/${area}.js`, parts.join(""));
    }
  }
  const names = Object.fromEntries(languages().map((language) => [language, nameOf(language)]));
  writeFileSync(`${OUT}/index.js`, `export const LANGUAGE_NAMES = ${JSON.stringify(names)};\n`);
  writeFileSync(
    `${OUT}/index.d.ts`,
    `export const LANGUAGE_NAMES: Record<string, string>;
export type Area =${union(areas())};
export type Key =${union(keys())};
`,
  );
}
