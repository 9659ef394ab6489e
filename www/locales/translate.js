// Every string that the page shows comes through here. Each area's catalogue loads with its views.

/** @typedef {keyof (typeof import("./en/common.js").strings & typeof import("./en/star.js").strings & typeof import("./en/omok.js").strings & typeof import("./en/study.js").strings & typeof import("./en/opening.js").strings & typeof import("./en/check.js").strings)} Key */
/** @typedef {Record<string, string | number>} Values */
/** @typedef {"common" | "star" | "omok" | "study" | "opening" | "check"} Area */
/** Rust's own messages are English, so only the others have `messages` and `words`. @typedef {Partial<Record<"strings" | "messages" | "words", Record<string, string>>>} Catalogue */

const PARTS = /** @type {const} */ (["strings", "messages", "words"]);
/** @type {Required<Catalogue>} */
let catalogue = { strings: {}, messages: {}, words: {} };
/** @type {Set<Area>} */
const wanted = new Set(["common"]);

/** Loads these areas, and those that are in use already. @param {"en" | "ko"} language @param {Area[]} areas */
export async function loadAreas(language, areas = []) {
  /** @type {Catalogue[]} */
  const loaded = await Promise.all(
    [...new Set([...wanted, ...areas])].map((area) => import(`../locales/${language}/${area}.js`)),
  );
  areas.forEach((area) => wanted.add(area));
  const merged = PARTS.map((part) => [part, Object.assign({}, ...loaded.map((one) => one[part]))]);
  catalogue = Object.fromEntries(merged);
}

/** Fills `{name}` with its value, and `{name|one|many}` with the word that fits it. @param {string} template @param {Values} values */
function fill(template, values) {
  return template.replace(/\{(\w+)(?:\|(.*?)\|(.*?))?\}/g, (_, name, one, many) => {
    const value = values[name];
    if (one !== undefined) return Number(value) === 1 ? one : many;
    // Both languages group digits alike. Small numbers skip it, as its first use is slow.
    return typeof value === "number" && value > 999 ? value.toLocaleString("en") : String(value);
  });
}

/** @param {Key} key @param {Values} [values] */
export const t = (key, values = {}) => fill(catalogue.strings[key], values);

/** A colour or a direction, as Rust names it. @param {string} name */
export const word = (name) => catalogue.words[name] ?? name;

/**
 * A message or an error from Rust, which speaks English itself, in the page's language.
 * @param {unknown} note
 * @param {Key} fallback For an error that is not Rust's.
 */
export function say(note, fallback = "task.failed") {
  const { code, message, values, line, column } = Object(note);
  if (!values) return t(fallback);
  const template = catalogue.messages[code];
  const text = template
    ? fill(template, { ...values, color: word(values.color), direction: word(values.direction) })
    : String(message);
  return line && column ? t("text.place", { line, column, message: text }) : text;
}
