import { LANGUAGE_NAMES } from "../lib/locales/index.js";
import { loadAreas, say } from "../locales/translate.js";
import { notify } from "../state/notices.js";
import { setting } from "../state/settings.js";

const languages = Object.keys(LANGUAGE_NAMES);
const preferred = navigator.languages
  .flatMap((tag) => [tag, tag.split("-")[0].toLowerCase()])
  .find((tag) => languages.includes(tag));

export const language = setting("language", languages, preferred ?? "en");

/** @param {string} next */
export function switchLanguage(next) {
  loadAreas(next).then(
    () => language.set(next),
    (error) => notify(() => say(error)),
  );
}

const theme = setting("theme", /** @type {const} */ (["auto", "light", "dark"]), "auto");
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => (theme.get() === "auto" ? systemIsDark.matches : theme.get() === "dark");

export function applyTheme() {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  dispatchEvent(new Event("themechange"));
}

/** Switching back to what the system uses follows the system again. */
export function switchTheme() {
  const wantsDark = !isDark();
  theme.set(wantsDark === systemIsDark.matches ? "auto" : wantsDark ? "dark" : "light");
  applyTheme();
}

systemIsDark.addEventListener("change", applyTheme);
