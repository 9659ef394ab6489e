// What surrounds every view: the name, the two problems, their views, and the switches.

import { LANGUAGE_NAMES } from "../lib/locales/index.js";
import { t } from "../locales/translate.js";
import { dismiss, notices, notify } from "../state/notices.js";
import { button, h, iconButton } from "../ui/dom.js";
import { inputOf } from "../ui/fields.js";
import { download } from "../ui/files.js";
import { addressOf } from "./address.js";
import { fetchAsset, isSingleFile } from "./assets.js";
import { backupButtons, unsavedWarning } from "./backup-buttons.js";
import { titleOf, viewsOf } from "./routes.js";
import { language, switchLanguage, switchTheme } from "./settings.js";

/** @import { Route, View } from "./routes.js" */

/** @param {string} id @param {string} path @param {string} label @param {"page" | "true" | false} current */
const tab = (id, path, label, current) =>
  h("a", { href: addressOf(path), id, "aria-current": current || undefined }, label);

/** A button for the one other language, or a list of them all. */
function languageSwitch() {
  const [other, ...more] = language.choices.filter((tag) => tag !== language.get());
  if (more.length === 0)
    return button(LANGUAGE_NAMES[other], () => switchLanguage(other), {
      class: "quiet",
      lang: other,
    });
  const onChange = (/** @type {Event} */ event) => switchLanguage(inputOf(event).value);
  return h(
    "select",
    { "aria-label": t("shell.language"), value: language.get(), onChange },
    language.choices.map((lang) => h("option", { value: lang, lang }, LANGUAGE_NAMES[lang])),
  );
}

/** @param {Route} route */
function header({ problem, view }) {
  const problems = /** @type {const} */ (["star", "omok"]).map((name) => {
    const path = viewsOf(name).includes(view) ? `${name}/${view}` : name;
    return tab(`to-${name}`, path, t(`problem.${name}`), name === problem && "true");
  });
  const views = viewsOf(problem).map((name) =>
    tab(`to-${problem}-${name}`, `${problem}/${name}`, t(`view.${name}`), name === view && "page"),
  );
  return h(
    "header",
    {},
    h("span", { class: "brand" }, h("span", {}, "star-omok")),
    h("nav", { class: "problems", "aria-label": t("shell.problems") }, problems),
    h("nav", { class: "views", "aria-label": t("shell.views") }, views),
    h(
      "div",
      { class: "switches" },
      languageSwitch(),
      iconButton("theme", t("shell.theme"), switchTheme),
    ),
  );
}

/** @param {import("../state/notices.js").Notice} shown */
const notice = (shown) =>
  h(
    "div",
    { class: "notice", key: shown.text() },
    h("span", {}, shown.text()),
    shown.action?.(),
    iconButton("close", t("close"), () => dismiss(shown)),
  );

/** A plain link would fail without a word when offline. @param {string} name @param {string} label */
function savingLink(name, label) {
  /** @param {Event} event */
  function onClick(event) {
    event.preventDefault();
    fetchAsset(name)
      .then(async (response) => download(name, await response.blob()))
      .catch(() => notify(() => t("task.failed")));
  }
  return h("a", { href: name, onClick }, label);
}

/** @param {Route} route @param {View} view */
export const shell = (route, view) => [
  header(route),
  h(
    "main",
    { key: `${route.problem}/${route.view}` },
    h("h1", { class: "unseen" }, titleOf(route)),
    unsavedWarning(),
    view.draw(),
  ),
  h(
    "footer",
    {},
    backupButtons(),
    `${t("shell.private")} `,
    isSingleFile
      ? savingLink("notices.txt", t("shell.licences"))
      : [
          savingLink("star-omok.html", t("shell.singleFile")),
          " · ",
          h("a", { href: "notices.txt" }, t("shell.licences")),
        ],
  ),
  h("div", { id: "notices", role: "status" }, notices().map(notice)),
];
