// What Study says about the node on the board.

import { say, t } from "../../locales/translate.js";
import { colorName, moveName } from "../stones.js";
import { variationOf, standingOf, viewOf } from "./study.js";

/** @import { Study } from "./study.js" */

/** @param {import("./state.js").StudyStore["state"]} state @returns {import("../../ui/layout.js").Sentence} */
export function sentence({ work, notes }) {
  const { fault } = viewOf(work);
  if (work.awaited) return { text: t("study.opening") };
  if (fault) return { text: say(fault), tone: "bad" };
  if (notes.hint) return { text: t("play.hint", { point: moveName(notes.hint) }) };
  const { ending, endedAfter, winner, foul, turn, played } = standingOf(work);
  const number = endedAfter ?? played.length;
  const values = { number, point: moveName(played[number - 1]?.move ?? "") };
  if (ending === "unfinished")
    return { text: t(number ? "play.turn" : "play.first", { ...values, color: colorName(turn) }) };
  const count = variationOf(work, Infinity).moves.length - number;
  const text = t(ending === "five" && !number ? "study.setUpFive" : `play.${ending}`, {
    ...values,
    color: colorName(winner),
    foul: foul?.foul ? t(`foul.${foul.foul}`) : "",
  });
  return { text: count ? `${text} ${t("play.movesAfter", { count })}` : text, tone: "good" };
}

/** Given if the record names no rule, and another would end this line otherwise. @param {Study} study */
export function ruleDoubt(study) {
  const { dissent, variation } = viewOf(study);
  const others = dissent.map((rule) => t(`rule.${rule}`)).join(", ");
  return others && t("study.ruleDoubt", { rule: t(`rule.${variation.rule}`), others });
}
