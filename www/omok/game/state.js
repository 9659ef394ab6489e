// The game that is being played, and what can be done in it.

import { t } from "../../locales/translate.js";
import { attempt } from "../../state/draft.js";
import { setting } from "../../state/settings.js";
import { withIncrement } from "./clock.js";
import {
  VIEW,
  isVisitorsTurn,
  newGame,
  otherSeat,
  outcomeOf,
  readGame,
  standingOf,
  writeGame,
} from "./game.js";
import { chooseActions, isComputer } from "./opponent.js";
import { soundEnd, soundStone } from "./sound.js";
import { gameOn, lastTerms } from "./terms.js";

/** @import { Forfeit, GameLog, Seat } from "../../pkg/page_game.js" */
/** @import { Game } from "./game.js" */
/**
 * @typedef {object} Notes
 * @property {number} since When the game last changed, by `performance.now`.
 * @property {string | null} hint
 * @property {unknown} refusal Why the visitor's last action was not taken.
 * @property {number | null} resigning The game that the visitor is asked whether to resign.
 * @property {boolean} hasEngineFailed
 * @property {boolean} isUnproved Whether the visitor's last move has left the proof.
 * @property {import("./friend.js").Dispute | null} dispute
 */
/** @typedef {import("../../state/store.js").Store<Game, Notes>} GameStore */

const [MOVE_MS, OPENING_MS] = [1000, 1500];
/** The computer spends at most this share of its clock on a turn. */
const CLOCK_SHARE = 1 / 20;
/** An answer that comes at once is easy to miss. */
const SHORTEST_TURN_MS = 450;

export const allowsFouls = setting("allow-fouls", [false, true], false);

/** @param {Game} game */
export const isComputersTurn = (game) =>
  isComputer(game.opponent) && !standingOf(game).isOver && !isVisitorsTurn(game);

/** The clocks start with the first stone. @param {Game} game */
export const isTimed = (game) =>
  game.clock !== "none" && game.log.actions.length > 0 && !standingOf(game).isOver;

/** @param {Game} game */
function thinkingMs(game) {
  const { stage, actor } = standingOf(game);
  return Math.min(
    stage ? OPENING_MS : MOVE_MS,
    isTimed(game) ? game.left[actor] * CLOCK_SHARE : Infinity,
  );
}

/** The computer is not charged for the wait while its engine loads. @param {GameStore["state"]} state @param {Seat} seat */
export function timeLeft({ work, notes }, seat) {
  if (!isTimed(work) || work.isPaused || standingOf(work).actor !== seat) return work.left[seat];
  const spent = Math.min(
    performance.now() - notes.since,
    isComputersTurn(work) ? thinkingMs(work) : Infinity,
  );
  return Math.max(0, Math.round(work.left[seat] - spent));
}

/** The game with its clocks as they stand now. @param {GameStore["state"]} state @returns {Game} */
const charged = (state) => ({
  ...state.work,
  left: { first: timeLeft(state, "first"), second: timeLeft(state, "second") },
});

/** @type {import("../../state/store.js").Model<Game, Notes>} */
export const GAME = {
  name: VIEW,
  example: () => gameOn(lastTerms()),
  write: writeGame,
  read: readGame,
  choices: () => ({}),
  isWorthKeeping: ({ log, opponent }) => log.actions.length > 0 || opponent === "friend",
  notes: ({ log, id }, earlier) => ({
    since: performance.now(),
    hint: null,
    refusal: null,
    resigning: earlier?.resigning === id ? id : null,
    hasEngineFailed: false,
    isUnproved: false,
    dispute: earlier?.dispute?.own === log ? earlier.dispute : null,
  }),
  effect(store) {
    const { work } = store.state;
    if (work.isPaused) return;
    const { actor } = standingOf(work);
    if (isComputer(work.opponent) && isComputersTurn(work))
      think(store, work.opponent, (actions) =>
        actions.length > 0 ? add(store, actions) : store.note({ isUnproved: true }),
      );
    else if (isTimed(work))
      setTimeout(
        () => store.state.work === work && forfeit(store, actor, "time"),
        work.left[actor],
      );
  },
};

/** @param {GameStore} store @param {import("../../pkg/star_omok.js").Level | "proof"} level @param {(actions: string[]) => void} use */
function think(store, level, use) {
  const { work } = store.state;
  const turn = { level, game: work, standing: standingOf(work), timeLimitMs: thinkingMs(work) };
  store.task.run(
    () => t("play.thinking"),
    async (signal) => {
      const pause = new Promise((resolve) => setTimeout(resolve, SHORTEST_TURN_MS));
      const [actions] = await Promise.all([chooseActions(signal, turn), pause]);
      if (!signal.aborted) use(actions);
    },
    { failed: () => store.note({ hasEngineFailed: true }) },
  );
}

/** Takes the game a step on, and sounds what that did. Throws if the log is not allowed. @param {GameStore} store @param {GameLog} log @param {Partial<Game>} more */
export function advance(store, log, more = {}) {
  const game = { ...charged(store.state), log, isPaused: false, ...more };
  const [before, after] = [standingOf(store.state.work), standingOf(game)];
  const hasEndedTurn = after.actors.length > before.actors.length && after.actor !== before.actor;
  if (hasEndedTurn && isTimed(store.state.work))
    game.left[before.actor] = withIncrement(game.clock, game.left[before.actor]);
  store.edit(game);
  if (after.position.played.length > before.position.played.length) soundStone();
  if (after.isOver) soundEnd(game.opponent === "human" || outcomeOf(game) === "won");
}

/** @param {GameStore} store @param {string[]} actions */
function add(store, actions) {
  const { log } = store.state.work;
  advance(store, { ...log, actions: [...log.actions, ...actions] });
}

/** A move of the visitor's, or an answer in an opening. @param {GameStore} store @param {string} action */
export function act(store, action) {
  const { work } = store.state;
  if (!isVisitorsTurn(work)) return;
  const { forbidden, position, actor } = standingOf(work);
  if (isTimed(work) && timeLeft(store.state, actor) === 0) return forfeit(store, actor, "time");
  const refusal =
    forbidden.includes(action) && !allowsFouls.get()
      ? position.suspects.find(({ point }) => point === action)?.note
      : attempt(() => add(store, [action])).error;
  store.note({ refusal, hint: null, resigning: null });
}

/** @param {GameStore} store @param {Seat} loser @param {Forfeit} by */
const forfeit = (store, loser, by) =>
  advance(store, { ...store.state.work.log, forfeit: { loser, by } });

/** Of two at one screen, the one to move resigns. @param {Game} game */
export const resigner = (game) => (game.opponent === "human" ? standingOf(game).actor : game.seat);

/** @param {GameStore} store */
export const resign = (store) => forfeit(store, resigner(store.state.work), "resignation");

/** How many actions would stay, if the visitor's last can be taken back. @param {Game} game */
export function takeBackLength(game) {
  const { actors, isOver } = standingOf(game);
  const last = game.opponent === "human" ? actors.length - 1 : actors.lastIndexOf(game.seat);
  return isOver || last < game.sent ? null : last;
}

/** The computer's answer goes with it. @param {GameStore} store */
export function takeBack(store) {
  const { work } = store.state;
  const length = takeBackLength(work);
  if (length === null) return;
  advance(store, { ...work.log, actions: work.log.actions.slice(0, length) }, { isAided: true });
}

/** A friend, who cannot see the screen, is played without. @param {Game} game */
export const mayHint = (game) => isVisitorsTurn(game) && game.opponent !== "friend";

/** @param {GameStore} store */
export function hint(store) {
  store.note({ hasEngineFailed: false });
  think(store, store.state.work.opponent === "proof" ? "proof" : "hard", ([action]) => {
    store.amend({ ...charged(store.state), isAided: true, isPaused: false });
    store.note({ hint: action });
  });
}

/** The engine takes over from the proof. @param {GameStore} store */
export const leaveTheProof = (store) =>
  store.edit({ ...store.state.work, opponent: "hard", isAided: true });

/** A game waits while it is not on screen. @param {GameStore} store */
export function pause(store) {
  const { work } = store.state;
  if (work.isPaused) return;
  const paused = { ...charged(store.state), isPaused: true };
  if (isTimed(work)) store.amend(paused);
  else store.complete(paused);
}

/** @param {GameStore} store */
export const resume = (store) => store.complete({ ...charged(store.state), isPaused: false });

/** The game on show is kept. @param {GameStore} store @param {Game} game */
export function begin(store, game) {
  pause(store);
  store.replace({ ...game, isPaused: false });
}

/** The same terms again. Friends change places. @param {Game} game @param {Game["opponent"]} opponent */
export const rematchOf = (game, opponent = game.opponent) =>
  newGame({
    log: { ...game.log, actions: [], forfeit: null },
    opponent,
    seat: opponent === "friend" ? otherSeat(game.seat) : game.seat,
    clock: game.clock,
  });
