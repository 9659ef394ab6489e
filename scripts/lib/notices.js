// The copyright notices and licences of other people's code that a build holds.

import { readFileSync, readdirSync } from "node:fs";
import { dirname } from "node:path";
import { fail, output } from "./shell.js";

/** @typedef {{ title: string, texts: string[] }} Notice */

/** A text that its owner's package does not carry. @param {string} name */
export const licenceText = (name) => readFileSync(`scripts/vendor/licences/${name}.txt`, "utf8");

/** A package without a licence file gets the text of the licence that it names. @param {string} title @param {string} licence @param {string} folder @returns {Notice} */
function packageNotice(title, licence, folder) {
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(entry.name),
  );
  const texts = files.map(({ name }) => readFileSync(`${folder}/${name}`, "utf8"));
  if (texts.length === 0) {
    const named = ["MIT", "Apache-2.0", "MPL-2.0", "ISC"].find((name) => licence.includes(name));
    texts.push(licenceText(named ?? fail(`${title} has no licence text.`)));
  }
  return { title: `${title} (${licence})`, texts };
}

/** The crates that are linked for a target, and Rust's own library. @param {string} target @returns {Notice[]} */
export function crateNotices(target) {
  const cargo = (/** @type {string[]} */ ...words) =>
    output("cargo", ...words, "--locked") ?? fail(`This failed: cargo ${words.join(" ")}`);
  const linked = cargo("tree", "-e=normal,no-proc-macro", "--prefix=none", `--target=${target}`);
  const names = new Set(linked.match(/^\S+ v\S+/gm));
  /** @type {{ packages: { name: string, version: string, source: string | null, license: string, authors: string[], manifest_path: string }[] }} */
  const { packages } = JSON.parse(
    cargo("metadata", "--format-version=1", `--filter-platform=${target}`),
  );
  const crates = packages
    .filter(({ name, version, source }) => source && names.has(`${name} v${version}`))
    .map(({ name, version, license, authors, manifest_path }) =>
      packageNotice(credit(`${name} ${version}`, authors), license, dirname(manifest_path)),
    );
  const rust = "Rust's standard library, by the Rust Project Contributors (MIT OR Apache-2.0)";
  const musl = { title: "musl, the C library (MIT)", texts: [licenceText("musl")] };
  return [
    { title: rust, texts: [licenceText("MIT")] },
    ...(target.endsWith("musl") ? [musl] : []),
    ...crates,
  ];
}

/** @param {string} name @param {string[]} authors */
const credit = (name, authors) =>
  authors.length > 0 ? `${name}, by ${authors.join(", ").replace(/ ?[<(].*?[>)]/g, "")}` : name;

/** The npm packages that these files belong to. @param {string[]} paths @returns {Notice[]} */
export function packageNotices(paths) {
  const folders = paths.flatMap(
    (path) =>
      /node_modules\/(.*node_modules\/)?(@[^/]+\/)?[^/]+/.exec(path.replaceAll("\\", "/"))?.[0] ??
      [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const { name, version, license, author } = JSON.parse(
      readFileSync(`${folder}/package.json`, "utf8"),
    );
    const authors = author ? [author.name ?? author] : [];
    return packageNotice(credit(`${name} ${version}`, authors), license, folder);
  });
}

/** Each text stands once, under all that it covers. @param {Notice[]} notices */
export function noticeFile(notices) {
  /** @type {Map<string, Set<string>>} */
  const titlesByText = new Map();
  for (const { title, texts } of notices)
    for (const text of texts.map((text) => text.replaceAll("\r", "").trim()))
      titlesByText.set(text, (titlesByText.get(text) ?? new Set()).add(title));
  const rule = "=".repeat(80);
  const sections = [...titlesByText].map(([text, titles]) =>
    [rule, ...titles, rule, "", text].join("\n"),
  );
  const own = readFileSync("LICENSE", "utf8").trim();
  // The byte-order mark tells a browser the encoding, whatever the host says.
  return `\uFEFFstar-omok\n\n${own}\n\nIt holds the following work of others.\n\n${sections.join("\n\n")}\n`;
}
