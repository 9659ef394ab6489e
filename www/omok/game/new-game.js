// The sheet on which a new game's terms are chosen.

import { t } from "../../locales/translate.js";
import { button, h, iconButton, row, useLayoutEffect, useRef, useState } from "../../ui/dom.js";
import { segments, select } from "../../ui/fields.js";
import { ruleSelect, sizeSelect } from "../menus.js";
import { colorName } from "../stones.js";
import { LEVELS } from "./opponent.js";
import { suggestedLevel } from "./score.js";
import { COMPANY, allowedTerms, choicesWith, lastTerms } from "./terms.js";

/** @import { Terms } from "./terms.js" */
/** @typedef {(change: Partial<Terms>) => void} Choose */

/** @param {Terms} terms @param {Choose} choose */
function levelPicker({ level }, choose) {
  const suggested = suggestedLevel();
  const face = (/** @type {Terms["level"]} */ name) => [
    h(
      "span",
      { "aria-hidden": true, class: name === suggested ? "suggested" : undefined },
      LEVELS.indexOf(name) + 1,
    ),
    h("span", { class: "unseen" }, t(`player.${name}`)),
  ];
  return h(
    "div",
    { class: "levels" },
    h(
      "p",
      { class: "caption" },
      t(`player.${level}`),
      level === suggested && ` · ${t("newGame.suggested")}`,
    ),
    segments(t("newGame.level"), LEVELS, level, face, (chosen) => choose({ level: chosen })),
  );
}

/** Against a proof. @param {Terms["seat"]} seat */
const modeOf = (seat) => (seat === "first" ? "learn" : "survive");

/** Under an opening rule the colours are settled later. @param {Terms} terms @param {Choose} choose */
function seatPicker(terms, choose) {
  const { seat, procedure, company } = terms;
  /** @param {Terms["seat"]} choice */
  function face(choice) {
    if (company === "proof") return t(`newGame.${modeOf(choice)}`);
    if (choice === "random") return t("newGame.random");
    if (procedure) return t(`newGame.${choice}`);
    const color = choice === "first" ? 1 : 2;
    return [h("i", { class: "stone", "data-color": color }), colorName(color)];
  }
  return segments(t("newGame.seat"), choicesWith(terms).seats, seat, face, (chosen) =>
    choose({ seat: chosen }),
  );
}

/** @param {Terms} terms @param {Choose} choose */
function menus(terms, choose) {
  const choices = choicesWith(terms);
  const { clocks, procedures } = choices;
  return [
    row(
      ruleSelect(choices, terms.rule, (rule) => choose({ rule })),
      sizeSelect(choices, terms.size, (size) => choose({ size })),
    ),
    terms.company !== "proof" &&
      row(
        select(
          t("newGame.clock"),
          clocks,
          terms.clock,
          (clock) => t(`clock.${clock}`),
          (clock) => choose({ clock }),
        ),
        select(
          t("opening.procedure"),
          procedures,
          terms.procedure,
          (procedure) => t(procedure ? `opening.rule.${procedure}` : "opening.none"),
          (procedure) => choose({ procedure }),
        ),
      ),
  ];
}

/** @param {{ start: (terms: Terms) => void, close: () => void }} props */
export function NewGame({ start, close }) {
  const [terms, setTerms] = useState(() => lastTerms());
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // What is chosen here outlasts a change of company, which may bring other terms with it.
  const picked = useRef(/** @type {Partial<Terms>} */ ({}));
  /** @type {Choose} */
  function choose(change) {
    picked.current = { ...picked.current, ...change };
    const isOtherKind = change.company && [terms.company, change.company].includes("proof");
    const base = isOtherKind ? { ...lastTerms(change.company), ...picked.current } : terms;
    setTerms(allowedTerms({ ...base, ...change }));
  }
  const dismiss = () => dialog.current?.close();
  const { company, procedure, rule } = terms;
  const about = procedure ? t(`opening.about.${procedure}`) : t(`rule.about.${rule}`);
  return h(
    "dialog",
    {
      class: "new-game",
      ref: dialog,
      "aria-labelledby": "new-game",
      onClose: close,
      // Only the backdrop is the dialog itself.
      onClick: (/** @type {Event} */ event) => event.target === dialog.current && dismiss(),
    },
    h(
      "div",
      { class: "heading" },
      h("h2", { id: "new-game" }, t("play.new")),
      iconButton("close", t("close"), dismiss),
    ),
    h(
      "div",
      { class: "terms" },
      segments(
        t("newGame.company"),
        COMPANY,
        company,
        (name) => t(`newGame.${name}`),
        (chosen) => choose({ company: chosen }),
      ),
      company === "computer" && levelPicker(terms, choose),
      company === "friend" && h("p", { class: "fine" }, t("friend.about")),
      company !== "human" && seatPicker(terms, choose),
      company === "proof" && h("p", { class: "fine" }, t(`newGame.about.${modeOf(terms.seat)}`)),
      menus(terms, choose),
      h("p", { class: "fine" }, about),
    ),
    h(
      "div",
      { class: "actions" },
      button(t("newGame.start"), () => (dismiss(), start(terms)), {
        class: "primary",
        autofocus: true,
      }),
    ),
  );
}
