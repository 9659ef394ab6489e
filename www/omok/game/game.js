// Play's work: one game, who plays it, and its clocks. Every change makes another game.

import { pageGame, pageGameLink, pageLinkedGame } from "../../pkg/page_game.js";
import { attempt } from "../../state/draft.js";
import { contentOf, oneOf, required } from "../../state/record.js";
import { recordsOf } from "../../state/repository.js";
import { CLOCKS, fullClocks } from "./clock.js";
import { OPPONENTS } from "./opponent.js";

/** @import { GameLog, GameStanding, Seat } from "../../pkg/page_game.js" */
/** @import { Content } from "../../state/record.js" */
/** @typedef {"won" | "lost" | "drawn"} Outcome */
/**
 * @typedef {object} Game
 * @property {GameLog} log
 * @property {import("./opponent.js").Opponent} opponent
 * @property {Seat} seat The visitor's.
 * @property {number} id What a friend's links know it by.
 * @property {number} began When, in milliseconds.
 * @property {import("./clock.js").ClockName} clock
 * @property {Record<Seat, number>} left Each player's time, when the game last changed.
 * @property {boolean} isAided Whether a hint was given, or a move taken back.
 * @property {number} sent How many of its actions a friend has been sent.
 * @property {boolean} isPaused No clock runs and the computer waits. So it comes out of storage.
 */

export const VIEW = "omok/game";
export const SEATS = /** @type {const} */ (["first", "second"]);

/** @param {Seat} seat @returns {Seat} */
export const otherSeat = (seat) => (seat === "first" ? "second" : "first");

/** @type {WeakMap<GameLog, GameStanding>} */
const standings = new WeakMap();

/** Throws if an action is not allowed. @param {{ log: GameLog }} game */
export function standingOf({ log }) {
  const standing = standings.get(log) ?? pageGame(log);
  standings.set(log, standing);
  return standing;
}

/** The colour that a player holds for now. @param {Game} game @param {Seat} seat */
export const colorOf = (game, seat) => (standingOf(game).black === seat ? 1 : 2);

/** Whether the next action is made at this screen. @param {Game} game */
export function isVisitorsTurn(game) {
  const { isOver, actor } = standingOf(game);
  return !isOver && (game.opponent === "human" || actor === game.seat);
}

/** For the visitor. @param {Game} game @returns {Outcome | null} */
export function outcomeOf(game) {
  const { isOver, winner } = standingOf(game);
  return !isOver ? null : !winner ? "drawn" : winner === game.seat ? "won" : "lost";
}

const newId = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @param {Pick<Game, "log" | "opponent" | "seat"> & Partial<Game>} terms @returns {Game} */
export const newGame = ({ clock = "none", ...terms }) => ({
  id: newId(),
  began: Date.now(),
  clock,
  left: fullClocks(clock),
  isAided: false,
  sent: 0,
  isPaused: true,
  ...terms,
});

/** The outcome is there so that a score need not replay every game. @param {Game} game @returns {Content} */
export function writeGame(game) {
  const { log, opponent, seat, id, began, clock, left, isAided, sent } = game;
  return {
    link: pageGameLink({ log, postmark: null }),
    extra: { opponent, seat, id, began, clock, left, isAided, sent, outcome: outcomeOf(game) },
  };
}

/** A bare link is a game for two, and an opening that was stored has only its players. @param {Content} content @returns {Game} */
export function readGame({ link, extra }) {
  const { opponent = "human", seat = "first", clock = "none", ...rest } = Object(extra);
  const { id = newId(), began = 0, sent = 0, left, isAided } = rest;
  return {
    log: required(pageLinkedGame(String(link))).log,
    opponent: oneOf(OPPONENTS, opponent),
    seat: oneOf(SEATS, seat),
    id: Number(id),
    began: Number(began),
    clock: oneOf(CLOCKS, clock),
    left: { first: Number(left?.first) || 0, second: Number(left?.second) || 0 },
    isAided: isAided === true,
    sent: Number(sent),
    isPaused: true,
  };
}

/** The visitor's own games, the latest first. None is replayed. */
export const keptGames = () =>
  recordsOf(VIEW).flatMap((record) => {
    const content = record.origin ? null : attempt(() => contentOf(record)).value;
    /** @type {Partial<Game> & { outcome?: Outcome | null }} */
    const facts = Object(content?.extra);
    return content ? [{ record, content, facts }] : [];
  });
