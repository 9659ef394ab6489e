// What Play says.

import { say, t } from "../../locales/translate.js";
import { openingQuestion } from "../opening/words.js";
import { colorName, moveName } from "../stones.js";
import { isUnsent } from "./friend.js";
import { colorOf, isVisitorsTurn, otherSeat, outcomeOf, standingOf } from "./game.js";
import { isEngineLoaded } from "./opponent.js";
import { movesToWin } from "./proof-opponent.js";
import { isComputersTurn, isTimed, resigner } from "./state.js";

/** @import { Seat } from "../../pkg/page_game.js" */
/** @import { Game } from "./game.js" */

/** Two at one screen go by their colours, unless those can be swapped. @param {Game} game @param {Seat} seat */
export function playerName(game, seat) {
  if (game.opponent === "proof" && game.seat === "first" && seat === "second")
    return t("newGame.computer");
  if (game.opponent !== "human") return t(`player.${seat === game.seat ? "you" : game.opponent}`);
  return game.log.procedure ? t(`opening.player.${seat}`) : colorName(colorOf(game, seat));
}

/** A finished game's result, in a word or two. @param {Game} game */
export function headline(game) {
  const { winner } = standingOf(game);
  return winner && game.opponent === "human"
    ? t("game.winner", { color: colorName(colorOf(game, winner)) })
    : t(`game.${outcomeOf(game) ?? "unfinished"}`);
}

/** @param {Game} game */
export function termsOf({ log: { rule, board, procedure }, clock }) {
  const opening = procedure && t(`opening.rule.${procedure}`);
  const time = clock !== "none" && t(`clock.${clock}`);
  return [t(`rule.${rule}`), `${board.size}×${board.size}`, opening, time]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Game} game */
function ending(game) {
  const { ending, winner, foul, played } = standingOf(game).position;
  const { forfeit } = game.log;
  if (forfeit || ending === "unfinished") {
    const { loser = game.seat, by = "resignation" } = forfeit ?? {};
    const [color, other] = [loser, otherSeat(loser)].map((seat) => colorName(colorOf(game, seat)));
    return t(`game.${by}`, { color, other });
  }
  return t(`play.${ending}`, {
    number: played.length,
    point: moveName(played.at(-1)?.move ?? ""),
    color: colorName(winner),
    foul: foul?.foul ? t(`foul.${foul.foul}`) : "",
  });
}

/** Whether nothing happens until the visitor says so. @param {Game} game */
export const awaitsResuming = (game) => game.isPaused && (isTimed(game) || isComputersTurn(game));

/** @param {import("./state.js").GameStore} store @returns {import("../../ui/layout.js").Sentence} */
export function sentence({ state: { work, notes }, task }) {
  const standing = standingOf(work);
  const { isOver, stage, position, actor } = standing;
  const { dispute, hint, refusal } = notes;
  if (dispute)
    return { text: t(`friend.${dispute.sequel}`, { number: dispute.parting }), tone: "bad" };
  if (isOver) {
    const isLoss = work.opponent !== "human" && outcomeOf(work) === "lost";
    return { text: ending(work), tone: isLoss ? "plain" : "good" };
  }
  if (notes.resigning !== null)
    return { text: t("game.resignAs", { color: colorName(colorOf(work, resigner(work))) }) };
  if (notes.hasEngineFailed) return { text: t("play.engineFailed"), tone: "bad" };
  const last = position.played.at(-1);
  const values = {
    color: colorName(position.turn),
    number: position.played.length,
    point: moveName(last?.move ?? ""),
  };
  if (notes.isUnproved) return { text: t("game.unproved", values), tone: "bad" };
  if (refusal) return { text: say(refusal), tone: "bad" };
  if (awaitsResuming(work)) return { text: t("game.paused") };
  if (task.isRunning)
    return { text: t(isEngineLoaded ? "play.thinking" : "game.loading"), isQuiet: true };
  if (hint) {
    const election =
      stage?.task === "swap" && /** @type {import("../../pkg/page_game.js").Election} */ (hint);
    return {
      text: t("play.hint", { point: election ? t(`opening.take.${election}`) : moveName(hint) }),
    };
  }
  if (!isVisitorsTurn(work)) return { text: t(isUnsent(work) ? "friend.due" : "friend.waiting") };
  if (stage)
    return { text: openingQuestion(work.opponent === "human" ? actor : "you", position, stage) };
  const count = work.opponent === "proof" && movesToWin(work.log);
  if (count)
    return { text: t(work.seat === "first" ? "game.canWin" : "game.doomed", { ...values, count }) };
  if (work.opponent === "proof" && !last) return { text: t("game.learnFirst") };
  if (work.opponent === "human") return { text: t(last ? "play.turn" : "play.first", values) };
  return { text: t(last ? "game.yourTurn" : "game.yourFirst", values) };
}
