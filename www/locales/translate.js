// Every string that the page shows comes through here. The catalogues are Fluent files in
// `locales`, of which the build makes a module for each language and area.

/*! @fluent/bundle, by Mozilla and contributors. Apache License 2.0. */
import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import { particle } from "./particle.js";

/** @typedef {import("../lib/locales/index.js").Key} Key */
/** @typedef {import("../lib/locales/index.js").Area} Area */
/** @typedef {Record<string, string | number>} Values */
/** @typedef {{ code: string, values: Record<string, string>, nested?: Record<string, Message[]> }} Message One of Rust's. */

/** A number that chooses a plural, and prints as it is told to. */
class Numeral extends FluentNumber {
  /** @param {number} value @param {string} text */
  constructor(value, text) {
    super(value);
    this.toString = () => text;
  }
}

/** @param {string} language @param {string[]} sources */
function bundleOf(language, sources) {
  /** @param {unknown[]} values */
  const PARTICLE = ([word, forms]) => particle(String(word), String(forms));
  const bundle = new FluentBundle(language, { useIsolating: false, functions: { PARTICLE } });
  bundle.addResource(new FluentResource(sources.join("")));
  return bundle;
}

/** The page's own strings, and Rust's messages. */
let [page, core] = [bundleOf("en", []), bundleOf("en", [])];
/** @type {Set<Area>} */
const wanted = new Set(["common"]);

/** Loads these areas, and those that are in use already. @param {string} language @param {Area[]} areas @returns {Promise<void>} */
export async function loadAreas(language, areas = []) {
  const names = [...new Set([...wanted, ...areas])];
  /** @type {{ page: string, core: string }[]} */
  const loaded = await Promise.all(
    names.map((area) => import(`../lib/locales/${language}/${area}.js`)),
  );
  areas.forEach((area) => wanted.add(area));
  // Another call has added an area meanwhile, which this one must not drop.
  if (wanted.size > names.length) return loadAreas(language);
  [page, core] = /** @type {const} */ (["page", "core"]).map((part) =>
    bundleOf(
      language,
      loaded.map((area) => area[part]),
    ),
  );
}

/** @param {FluentBundle} bundle @param {string} id @param {[string, string | Numeral][]} values */
function format(bundle, id, values) {
  const pattern = bundle.getMessage(id)?.value;
  return pattern ? bundle.formatPattern(pattern, Object.fromEntries(values), []) : null;
}

/** @param {string | number} value */
function variable(value) {
  if (typeof value !== "number")
    return /^\d+$/.test(value) ? new Numeral(Number(value), value) : String(value);
  // Small numbers skip the grouping of digits, as its first use is slow.
  return new Numeral(value, value > 999 ? value.toLocaleString(page.locales) : String(value));
}

/** @param {Values} values @returns {[string, string | Numeral][]} */
const variables = (values) =>
  Object.entries(values).map(([name, value]) => [name, variable(value)]);

/** A Fluent name cannot hold a dot, so `a.b_c` is `a_b__c` in the catalogue. @param {Key} key @param {Values} [values] */
export const t = (key, values = {}) =>
  format(page, key.replaceAll("_", "__").replaceAll(".", "_"), variables(values)) ?? key;

/** @param {Message} message @returns {string | null} */
function formatMessage({ code, values, nested = {} }) {
  const lists = Object.entries(nested).map(([name, messages]) => [
    name,
    messages.map(formatMessage).join(", "),
  ]);
  return format(core, code, variables({ ...values, ...Object.fromEntries(lists) }));
}

/**
 * A message or an error from Rust, in the page's language.
 * @param {unknown} note
 * @param {Key} fallback For an error that is not Rust's.
 */
export function say(note, fallback = "task.failed") {
  const { values, line, column } = Object(note);
  const message = values && formatMessage(Object(note));
  if (!message) return t(fallback);
  return line && column ? t("text.place", { line, column, message }) : String(message);
}
