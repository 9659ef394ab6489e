// What an opening asks now, and what has been done so far, in words.

import { t } from "../../locales/translate.js";
import { colorName } from "../stones.js";

/** @import { Election, OpeningDeed, OpeningStage, Seat, Standing } from "../../pkg/page_game.js" */

/** @param {Standing} position @param {OpeningStage} stage */
function taskOf({ turn, played }, { task, square, offers, offersDue, allowed }) {
  const values = { number: played.length + 1, color: colorName(turn), side: square ?? 0 };
  if (task === "lay" || task === "play")
    return t(`opening.place.${square === 1 ? "centre" : square ? "square" : "anywhere"}`, values);
  if (task === "offer" && offersDue === 1) return t("opening.onlyOffer");
  if (allowed.includes("two-more")) return t("opening.ask.two-more");
  if (allowed.includes("ten-offers")) return t("opening.ask.ten-offers");
  if (task === "swap" && offersDue) return t("opening.swapForOffers", { count: offersDue });
  return t(`opening.ask.${task}`, { number: offers.length + 1, count: offersDue });
}

/** Whose choice it is, and what is allowed. @param {Seat | "you"} who @param {Standing} position @param {OpeningStage} stage */
export const openingQuestion = (who, position, stage) =>
  t(`opening.turn.${who}`, { task: taskOf(position, stage) });

/** One line for each deed, or for a run of stones or offers. @param {OpeningDeed[]} deeds */
export function story(deeds) {
  /** @type {OpeningDeed[]} */
  const runs = [];
  for (const deed of deeds) {
    const last = runs.at(-1);
    if (last?.seat === deed.seat && last.task === deed.task) last.action += `, ${deed.action}`;
    else runs.push({ ...deed });
  }
  return runs.map(({ seat, task, action }) => ({
    seat,
    did:
      task === "swap"
        ? t(`opening.took.${/** @type {Election} */ (action)}`)
        : t(`opening.did.${task === "lay" ? "play" : task}`, { action }),
  }));
}
