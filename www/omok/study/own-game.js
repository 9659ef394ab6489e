// The ways between Study and the two places that it serves: a game in Play, and a puzzle.

import { addressOf } from "../../app/address.js";
import { t } from "../../locales/translate.js";
import { attempt } from "../../state/draft.js";
import { notify } from "../../state/notices.js";
import { openStore } from "../../state/stores.js";
import { h } from "../../ui/dom.js";
import { SEATS, VIEW, colorOf, keptGames, newGame, otherSeat, readGame } from "../game/game.js";
import { GAME, begin, pause } from "../game/state.js";
import { lastTerms } from "../game/terms.js";
import { headline, playerName } from "../game/words.js";
import { searching } from "../proof.js";
import { PUZZLE, openPuzzle } from "../puzzle/state.js";
import { edited, standingOf, variationOf, viewOf } from "./study.js";

/** @import { Color, LinkedPuzzle } from "../../pkg/page_core.js" */
/** @import { StudyStore } from "./state.js" */

/** The visitor's game that this is the study of. Each has its own, at the address of its code. @param {StudyStore} store */
export function ownGame({ origin }) {
  const kept = origin && keptGames().find(({ content }) => content.link === origin);
  return kept ? attempt(() => readGame(kept.content)).value : null;
}

/** Both, unless the visitor is known to have had one. @param {StudyStore} store @returns {Color[]} */
export function ownColors(store) {
  const game = ownGame(store);
  return game && game.opponent !== "human" ? [colorOf(game, game.seat)] : [1, 2];
}

/** @param {StudyStore} store @param {import("../game/game.js").Game} game */
export function nameThePlayers(store, game) {
  if (game.opponent === "human") return;
  const black = colorOf(game, game.seat) === 1 ? game.seat : otherSeat(game.seat);
  const named = edited(store.state.work, { kind: "black", text: playerName(game, black) });
  store.edit(edited(named, { kind: "white", text: playerName(game, otherSeat(black)) }));
}

/** @param {StudyStore} store */
export function ownGameBanner(store) {
  const game = ownGame(store);
  return (
    game &&
    h(
      "div",
      { class: "banner own-game" },
      h("p", {}, `${headline(game)} · ${t(`player.${game.opponent}`)}`),
      h("a", { href: addressOf(VIEW) }, t("study.backToPlay")),
    )
  );
}

/** The visitor takes the side to move, against the level that they last chose. @param {StudyStore} store */
export function playFromHere(store) {
  const { work } = store.state;
  const { board, turn, rule, moves } = variationOf(work);
  if (work.awaited || viewOf(work).fault || standingOf(work).endedAfter !== null)
    return notify(() => t("proof.over"));
  const log = { board, turn, rule, procedure: null, actions: moves, forfeit: null };
  const seat = SEATS[standingOf(work).turn - 1];
  const games = openStore(GAME);
  begin(games, newGame({ log, opponent: lastTerms("computer").level, seat, isAided: true }));
  pause(games);
  location.hash = addressOf(VIEW);
}

/** Opens the puzzle that a search finds, if it finds one. @param {StudyStore} store @param {(signal: AbortSignal) => Promise<LinkedPuzzle | null>} search */
export const goToPuzzle = (store, search) =>
  searching(store, async (signal) => {
    const puzzle = await search(signal);
    if (!puzzle) return notify(() => t("study.noPuzzle"));
    openPuzzle(openStore(PUZZLE), puzzle);
    location.hash = addressOf(PUZZLE.name);
  });
