// The parser behind repair, tracing and the sandbox's adaptations. It is fetched on first use.

import { fetchAsset, loadParserLibrary } from "../app/assets.js";

/** @import { Language } from "../pkg/page_check.js" */

/** @type {Map<string, ReturnType<typeof create>>} */
const parsers = new Map();

/** @param {string} name */
const bytesOf = async (name) =>
  new Uint8Array(await (await fetchAsset(`vendor/parser/${name}.wasm`)).arrayBuffer());

/** @param {string} grammar */
async function create(grammar) {
  const parts = /** @type {const} */ ([
    loadParserLibrary(),
    bytesOf("tree-sitter"),
    bytesOf(grammar),
  ]);
  const [{ createParser }, ...files] = await Promise.all(parts);
  return createParser(...files);
}

/** @param {Language} language */
export async function parserFor(language) {
  const grammar = language === "c" ? "cpp" : language;
  const parser = parsers.get(grammar) ?? create(grammar);
  parsers.set(grammar, parser);
  try {
    return await parser;
  } catch (error) {
    parsers.delete(grammar);
    // JavaScript is judged offline with nothing downloaded, and its verdict needs no tree.
    if (language === "javascript") return undefined;
    throw error;
  }
}
