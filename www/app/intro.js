// What a newcomer needs to know: the two problems, and what can be done with them here.

import { t } from "../locales/translate.js";
import { setting } from "../state/settings.js";
import { h, iconButton } from "../ui/dom.js";
import { addressOf } from "./address.js";

const isWanted = setting("intro", [true, false], true);
const OFFERS = /** @type {const} */ ({ star: ["check", "puzzle"], omok: ["check", "game"] });
const CODES = { check: null, puzzle: "today", game: "new" };

/** @param {import("./routes.js").Problem} problem */
const about = (problem) =>
  h(
    "div",
    { class: `about ${problem}` },
    h("p", {}, h("strong", {}, t(`intro.${problem}`)), " ", t(`intro.${problem}.task`)),
    h(
      "p",
      { class: "offers" },
      OFFERS[problem].map((view) =>
        h("a", { href: addressOf(`${problem}/${view}`, CODES[view]) }, t(`intro.${view}`)),
      ),
    ),
  );

export const intro = () =>
  isWanted.get() &&
  h(
    "section",
    { class: "intro", "aria-label": t("intro.title") },
    about("star"),
    about("omok"),
    iconButton("close", t("intro.close"), () => isWanted.set(false)),
  );
