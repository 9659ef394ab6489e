// Makes libc++ look like the judges' libstdc++. The two differ in which names each header brings.

/** @typedef {Record<string, string[]>} Names The headers that declare each name in `std`. */

/** Headers of macros and the like, whose use no name in `std` gives away. */
const ALWAYS = "iostream algorithm vector cassert cfloat climits cmath cstdint cstring ctime";
/** What GCC's `<iostream>` declares in full. */
const WITH_IOSTREAM = "ios iosfwd istream ostream string utility iterator".split(" ");
/** Came to `std` after C++14, which judges also offer. Older solutions have globals of these names. */
const NEWER =
  /^(size|ssize|data|empty|visit|byte|sample|gcd|lcm|clamp|apply|reduce|any|ranges|views|erase|span|midpoint|lerp|format|identity|numbers|optional|variant)$/;

/** @param {string} code */
export const includedBy = (code) =>
  [...code.matchAll(/^\s*#\s*include\s*[<"](.*?)[>"]/gm)].map(([, header]) => header);

/** @param {Iterable<string>} headers */
export const including = (headers) =>
  [...new Set(headers)].map((header) => `#include <${header}>\n`).join("");

/** A name that many headers declare, such as `swap`, comes with any of them. @param {Names} names @param {string} name */
const headersFor = (names, name) =>
  Object.hasOwn(names, name) && names[name].length <= 3 ? names[name].slice(0, 1) : [];

/** A `bits/stdc++.h` with the headers that this code can tell are there. All would take ten times as long. @param {Names} names @param {string} code */
export const everythingFor = (names, code) =>
  including([
    ...ALWAYS.split(" "),
    ...(code.match(/\w+/g) ?? []).flatMap((word) => headersFor(names, word)),
  ]);

/** The headers of the standard names that clang missed, which GCC may bring unasked. @param {Names} names @param {string} errors */
export function missingHeaders(names, errors) {
  const missed =
    /error: (?:use of undeclared identifier|no (?:template|member|type) named|unknown type name|implicit instantiation of undefined template) '(?:std::)?(?:basic_)?(\w+)/g;
  return [...errors.matchAll(missed)].flatMap(([, name]) => headersFor(names, name));
}

/**
 * Where a global of the program's clashes with a name that the judge's `std` need not have had, the
 * code with `::` before each use.
 * @param {Names} names @param {string} code @param {string} errors
 */
export function withOwnNamesFirst(names, code, errors) {
  const included = includedBy(code);
  if (included.includes("iostream")) included.push(...WITH_IOSTREAM);
  /** @param {string} name */
  const clashesOnJudge = (name) =>
    !NEWER.test(name) &&
    (/^(min|max)$/.test(name) ||
      included.includes("bits/stdc++.h") ||
      (Object.hasOwn(names, name) && names[name].some((header) => included.includes(header))));
  const lines = code.split("\n").map((line) => [...new TextEncoder().encode(line)]);
  const clashes = errors.matchAll(
    /^main\.cpp:(\d+):(\d+): error: reference to '(\w+)' is ambiguous/gm,
  );
  // Columns count bytes. From the right, so that those still to come stay true.
  for (const [, line, column, name] of [...clashes].sort((a, b) => Number(b[2]) - Number(a[2]))) {
    const [bytes, at] = [lines[Number(line) - 1], Number(column) - 1];
    const isThere = String.fromCharCode(...bytes.slice(at, at + name.length)) === name;
    if (isThere && !clashesOnJudge(name)) bytes.splice(at, 0, 58, 58);
  }
  return lines.map((bytes) => new TextDecoder().decode(new Uint8Array(bytes))).join("\n");
}

/**
 * Macros that rename the program's globals where a C function of the name came in unasked, such as
 * `y1` from `<math.h>`.
 * @param {string} code @param {string} errors
 */
export function renamings(code, errors) {
  const clash =
    /error: redefinition of '(\w+)' as different kind of symbol\n(?:.*\n){0,4}?\/usr\/include\/.*?(\w+)\.h:\d+:\d+: note: previous/g;
  const included = includedBy(code);
  const isAskedFor = (/** @type {string} */ header) =>
    ["bits/stdc++.h", `${header}.h`, `c${header}`].some((name) => included.includes(name));
  return [...errors.matchAll(clash)]
    .filter(([, , header]) => !isAskedFor(header === "strings" ? "string" : header))
    .map(([, name]) => `#define ${name} ${name}_\n`)
    .join("");
}
