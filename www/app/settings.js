import { loadAreas, say } from "../locales/translate.js";
import { notify } from "../state/notices.js";
import { setting } from "../state/storage.js";

const preferred = navigator.languages.find((tag) => /^(en|ko)\b/i.test(tag)) ?? "en";

export const language = setting(
  "language",
  /** @type {const} */ (["en", "ko"]),
  /^ko/i.test(preferred) ? "ko" : "en",
);

export const otherLanguage = () => (language.get() === "en" ? "ko" : "en");

export function switchLanguage() {
  const next = otherLanguage();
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
