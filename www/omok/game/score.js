// How the visitor has done against each level, and which to play next.

import { keptGames } from "./game.js";
import { LEVELS } from "./opponent.js";

/** @import { Level } from "../../pkg/star_omok.js" */

/** @type {Level} */
export const FIRST_LEVEL = "easy";
const LOSSES_TO_STEP_DOWN = 3;

/** The finished games against the computer, the earliest first. A restored file may hold a copy of one. */
function results() {
  const finished = keptGames().flatMap(
    ({ facts: { id, began = 0, opponent, outcome, isAided } }) => {
      const rank = LEVELS.findIndex((level) => level === opponent);
      /** @type {import("./game.js").Outcome | "aided" | null | undefined} */
      const result = outcome === "won" && isAided ? "aided" : outcome;
      return result && rank >= 0 ? [{ id, began, rank, result }] : [];
    },
  );
  const distinct = new Map(finished.map((game) => [game.id, game]));
  return [...distinct.values()].sort((a, b) => a.began - b.began);
}

/** A win with hints or take-backs counts apart. */
export function scores() {
  const table = LEVELS.map((level) => ({ level, won: 0, aided: 0, drawn: 0, lost: 0, games: 0 }));
  for (const { rank, result } of results()) {
    table[rank][result]++;
    table[rank].games++;
  }
  return table;
}

/** A win without help leads one level up, and a run of losses one down. */
export function suggestedLevel() {
  let [suggested, losses] = [LEVELS.indexOf(FIRST_LEVEL), 0];
  for (const { rank, result } of results()) {
    if (result === "won" && rank >= suggested)
      [suggested, losses] = [Math.min(rank + 1, LEVELS.length - 1), 0];
    else if (result === "lost" && rank <= suggested && ++losses === LOSSES_TO_STEP_DOWN)
      [suggested, losses] = [Math.max(rank - 1, 0), 0];
  }
  return LEVELS[suggested];
}
