// An opening's part of Play's panel.

import { t } from "../../locales/translate.js";
import { button, h } from "../../ui/dom.js";
import { offerLetter } from "./marks.js";
import { story } from "./words.js";

/** @import { Election, OpeningDeed, OpeningStage, Seat } from "../../pkg/page_game.js" */

/** The answers that need not be given on the board. @param {OpeningStage} stage @param {(action: string) => void} act */
export function openingAnswers({ task, allowed }, act) {
  /** @param {(action: string, index: number) => string} label */
  const buttons = (label) =>
    h(
      "div",
      { class: `actions answers-to-${task}` },
      allowed.map((action, index) => button(label(action, index), () => act(action))),
    );
  if (task === "swap")
    return buttons((action) => t(`opening.take.${/** @type {Election} */ (action)}`));
  if (task === "keep") return buttons((point, index) => `${offerLetter(index)} ${point}`);
  return task === "declare" && buttons(String);
}

/** @param {OpeningDeed[]} deeds @param {(seat: Seat) => string} nameOf */
export const openingStory = (deeds, nameOf) =>
  h(
    "ol",
    { class: "story" },
    story(deeds).map(({ seat, did }) => h("li", {}, h("b", {}, nameOf(seat)), " ", did)),
  );
