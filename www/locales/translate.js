// Every string that the page shows comes through here.

/** @typedef {keyof typeof import("./en.js").strings} Key */
/** @typedef {Record<string, string | number>} Values */

/** @type {{ strings: Record<Key, string>, messages: Record<string, string>, words: Record<string, string> }} */
let catalogue;

/** @param {"en" | "ko"} language */
export async function loadLanguage(language) {
  catalogue = await (language === "ko" ? import("./ko.js") : import("./en.js"));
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
