// The computer that plays from a proof: as black to show the win, as white to teach it.

import { required } from "../../state/record.js";
import { readSetting, writeSetting } from "../../state/settings.js";
import { proofFor, provedMoves } from "../proofs/shipped.js";

/** @import { GameLog } from "../../pkg/page_game.js" */
/** @import { Game } from "./game.js" */

/** A move of the proof is worth any wait; one of the visitor's own gets this long to be proved. */
const [PATIENT_MS, OWN_MOVE_MS] = [600_000, 4000];
const MISSED = "missed-wins";
const MOST_MISSED = 100;

/** Black's moves to five after a line of play, at most. @type {Map<string, number>} */
const lengths = new Map();

/** @param {GameLog} log */
const keyOf = ({ rule, board }, /** @type {string[]} */ moves) =>
  [rule, board.size, ...moves].join(" ");

/** @param {GameLog} log */
export const movesToWin = (log) => lengths.get(keyOf(log, log.actions));

/** The positions in which the visitor did not find the win. @returns {string[]} */
const missed = () => [readSetting(MISSED)].flat().filter((key) => typeof key === "string");

/** @param {string} key @param {boolean} isMissed */
function noteMissed(key, isMissed) {
  const others = missed().filter((other) => other !== key);
  writeSetting(MISSED, isMissed ? [...others, key].slice(-MOST_MISSED) : others);
}

/** @param {AbortSignal} signal @param {GameLog} log @param {number} timeLimitMs */
function consult(signal, log, timeLimitMs) {
  const moves = log.actions;
  const variation = { board: log.board, turn: log.turn, rule: log.rule, moves };
  const promised = lengths.get(keyOf(log, moves)) ?? lengths.get(keyOf(log, moves.slice(0, -1)));
  const proof = required(proofFor({ ...variation, moves: [] }));
  return provedMoves(signal, proof, variation, { promised, seed: Date.now(), timeLimitMs });
}

/** @param {AbortSignal} signal @param {GameLog} log */
async function attack(signal, log) {
  const [answer] = (await consult(signal, log, PATIENT_MS)).moves;
  if (answer) lengths.set(keyOf(log, [...log.actions, answer.point]), answer.length - 1);
  return answer?.point ?? null;
}

/** The replies to black's last move, if it is known to win. @param {AbortSignal} signal @param {GameLog} log */
async function defences(signal, log) {
  const found = await consult(signal, log, OWN_MOVE_MS);
  if (found.choice) return found;
  const own = await attack(signal, { ...log, actions: log.actions.slice(0, -1) });
  return own === log.actions.at(-1) ? consult(signal, log, PATIENT_MS) : found;
}

/** A stubborn reply, or the one that leads back to a position that was missed. @param {AbortSignal} signal @param {GameLog} log */
async function defend(signal, log) {
  const { moves, choice } = await defences(signal, log);
  const keyAfter = (/** @type {string} */ point) => keyOf(log, [...log.actions, point]);
  const keys = missed();
  const reply =
    moves.find(({ point }) => keys.some((key) => `${key} `.startsWith(`${keyAfter(point)} `))) ??
    moves.find(({ point }) => point === choice);
  if (reply) lengths.set(keyAfter(reply.point), reply.length);
  return reply?.point ?? null;
}

/**
 * The move of whoever's turn it is, so the visitor's hint too. `null` if black's last move is not
 * known to win.
 * @param {AbortSignal} signal @param {Game} game
 */
export async function proofMove(signal, { log, seat, isAided }) {
  const isBlacksTurn = log.actions.length % 2 === 0;
  const point = await (isBlacksTurn ? attack : defend)(signal, log);
  if (seat === "first") {
    const position = keyOf(log, isBlacksTurn ? log.actions : log.actions.slice(0, -1));
    if (isBlacksTurn || !point) noteMissed(position, true);
    else if (!isAided) noteMissed(position, false);
  }
  return point;
}
