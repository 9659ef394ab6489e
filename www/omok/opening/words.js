// What an opening asks now, and what has been done so far, in words.

import { t } from "../../locales/translate.js";
import { colorName } from "../stones.js";

/** @import { Election, OpeningDeed, OpeningStanding, Seat } from "../../pkg/page_core.js" */
/** @import { Choices } from "./state.js" */

/** @param {Seat} seat @param {Choices} choices */
const whoSits = (seat, choices) =>
  choices.opponent === "human" ? seat : seat === choices.seat ? "you" : "computer";

/** @param {Seat} seat @param {Choices} choices */
export function playerName(seat, choices) {
  const who = whoSits(seat, choices);
  const name = t(`opening.player.${seat}`);
  return who === seat ? name : `${t(`opening.player.${who}`)} (${name})`;
}

/** @param {OpeningStanding} standing */
function taskOf({ task, turn, moves, square, offers, offersDue, allowed }) {
  const values = { number: moves.length + 1, color: colorName(turn), side: square ?? 0 };
  if (task === null) return t("opening.ask.game", values);
  if (task === "lay" || task === "play")
    return t(`opening.place.${square === 1 ? "centre" : square ? "square" : "anywhere"}`, values);
  if (task === "offer" && offersDue === 1) return t("opening.onlyOffer");
  if (allowed.includes("two-more")) return t("opening.ask.two-more");
  if (allowed.includes("ten-offers")) return t("opening.ask.ten-offers");
  if (task === "swap" && offersDue) return t("opening.swapForOffers", { count: offersDue });
  return t(`opening.ask.${task}`, { number: offers.length + 1, count: offersDue });
}

/** Whose choice it is, and what is allowed. @param {OpeningStanding} standing @param {Choices} choices */
export function question(standing, choices) {
  const turn = t(`opening.turn.${whoSits(standing.actor, choices)}`, { task: taskOf(standing) });
  return standing.task ? turn : `${t("opening.over")} ${turn}`;
}

/** One line for each deed, or for a run of stones or offers. It names seats, since who sits in them can change. @param {OpeningDeed[]} deeds */
export function story(deeds) {
  /** @type {OpeningDeed[]} */
  const runs = [];
  for (const deed of deeds) {
    const last = runs.at(-1);
    if (last?.seat === deed.seat && last.task === deed.task) last.action += `, ${deed.action}`;
    else runs.push({ ...deed });
  }
  return runs.map(({ seat, task, action }) => ({
    who: t(`opening.player.${seat}`),
    did:
      task === "swap"
        ? t(`opening.took.${/** @type {Election} */ (action)}`)
        : t(`opening.did.${task === "lay" ? "play" : task}`, { action }),
  }));
}
