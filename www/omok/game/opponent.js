// Who the visitor plays, and how the computer chooses.

import { redraw } from "../../state/redraw.js";
import { ask } from "../../worker/client.js";
import { askEngine } from "../../worker/engine.js";
import { compile } from "../../worker/modules.js";
import { proofMove } from "./proof-opponent.js";

/** @import { GameStanding } from "../../pkg/page_game.js" */
/** @import { Level } from "../../pkg/star_omok.js" */
/** @typedef {(typeof OPPONENTS)[number]} Opponent */

/** @type {readonly Level[]} */
export const LEVELS = ["beginner", "easy", "casual", "medium", "strong", "expert", "hard"];
/** A "human" shares the screen, and a "friend" plays by links. */
export const OPPONENTS = /** @type {const} */ (["human", "friend", "proof", ...LEVELS]);

/** @param {Opponent} opponent @returns {opponent is Level | "proof"} */
export const isComputer = (opponent) => opponent !== "human" && opponent !== "friend";

export let isEngineLoaded = false;

export async function loadEngine() {
  await compile("star_omok");
  isEngineLoaded = true;
  redraw();
}

/**
 * The computer's turn: a move, or its actions in an opening. Every such choice is made here.
 * @param {AbortSignal} signal
 * @param {{ level: Level | "proof", game: import("./game.js").Game, standing: GameStanding, timeLimitMs: number }} turn
 * @returns {Promise<string[]>} None if the game has left the proof that it was played from.
 */
export async function chooseActions(signal, { level, game, standing, timeLimitMs }) {
  await loadEngine();
  if (level === "proof") return [(await proofMove(signal, game)) ?? []].flat();
  const { log } = game;
  const limits = { seed: Date.now(), timeLimitMs };
  if (standing.stage) return ask(signal, "pageOpeningTurn", log, limits);
  const { board, turn } = standing.position;
  const options = { ...limits, color: turn, rule: log.rule, level };
  // The lower levels keep nothing from one call to the next, so they cannot think in slices.
  const { point } = await (level === "hard"
    ? askEngine(signal, "chooseMove", board, options)
    : ask(signal, "chooseMove", board, options));
  return [point ?? "pass"];
}
