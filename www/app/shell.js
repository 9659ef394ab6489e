// What surrounds every view: the name, the two problems, their views, and the switches.

import { t } from "../locales/translate.js";
import { reportStorageTrouble } from "../state/storage.js";
import { button, h } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { isSingleFile } from "./assets.js";
import { viewsOf } from "./routes.js";
import { language, switchTheme } from "./settings.js";

/** @param {string} path @param {string} label @param {"page" | "true" | false} current */
const tab = (path, label, current) =>
  h("a", { href: `#/${path}`, id: `to-${path.replace("/", "-")}`, "aria-current": current }, label);

/**
 * @param {import("./routes.js").Route & { isDamaged: boolean }} route
 * @param {HTMLElement} content
 * @param {() => void} showAgain
 */
export function drawShell({ problem, view, isDamaged }, content, showAgain) {
  const title = `${t(`problem.${problem}`)} · ${t(`view.${view}`)}`;
  document.title = `${title} · star-omok`;
  document.documentElement.lang = language.get();
  const other = language.get() === "en" ? "ko" : "en";
  const switchLanguage = () => {
    language.set(other);
    showAgain();
  };
  const problems = /** @type {const} */ (["star", "omok"]);
  document.getElementById("header")?.replaceChildren(
    h("span", { class: "brand" }, "star-omok"),
    h(
      "nav",
      { class: "problems", "aria-label": t("shell.problems") },
      problems.map((name) => tab(name, t(`problem.${name}`), name === problem && "true")),
    ),
    h(
      "div",
      { class: "switches" },
      button(t("shell.otherLanguage"), switchLanguage, { id: "language", lang: other }),
      button("◐", switchTheme, { "aria-label": t("shell.theme"), title: t("shell.theme") }),
    ),
    h(
      "nav",
      { class: "views", "aria-label": t("shell.views") },
      viewsOf(problem).map((name) =>
        tab(`${problem}/${name}`, t(`view.${name}`), name === view && "page"),
      ),
    ),
  );
  document.getElementById("main")?.replaceChildren(h("h1", { class: "unseen" }, title), content);
  document
    .getElementById("footer")
    ?.replaceChildren(
      t("shell.private"),
      " ",
      isSingleFile ? "" : h("a", { href: "star-omok.html", download: "" }, t("shell.singleFile")),
    );
  reportStorageTrouble((trouble) => notify(t(`storage.${trouble}`)));
  if (isDamaged) notify(t("shell.unknownAddress"));
}
