// The buttons under a game: what is asked of the visitor now, and what can follow the game.

import { addressOf } from "../../app/address.js";
import { t } from "../../locales/translate.js";
import { notify } from "../../state/notices.js";
import { redraw } from "../../state/redraw.js";
import { openStore } from "../../state/stores.js";
import { button, h, iconButton, tool } from "../../ui/dom.js";
import { tools } from "../../ui/layout.js";
import { openingAnswers } from "../opening/view.js";
import { acceptDisputed, isUnsent, receiveText, send } from "./friend.js";
import { VIEW, isVisitorsTurn, outcomeOf, standingOf } from "./game.js";
import { LEVELS } from "./opponent.js";
import { suggestedLevel } from "./score.js";
import { hasSound } from "./sound.js";
import * as play from "./state.js";
import { rememberTerms } from "./terms.js";
import { awaitsResuming } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { GameStore } from "./state.js" */

export let isChoosingTerms = false;

/** @param {boolean} isShown */
export function showTerms(isShown) {
  isChoosingTerms = isShown;
  redraw();
}

/** A new game is the visitor's own, even when a link is on show. @param {Game} game */
export function start(game) {
  play.begin(openStore(play.GAME), game);
  location.hash = addressOf(VIEW);
}

/** @param {import("../../ui/dom.js").Child[]} buttons */
const actions = (...buttons) => h("div", { class: "actions" }, ...buttons);
/** @param {string} label @param {() => unknown} act */
const primary = (label, act) => button(label, act, { class: "primary" });

/** @param {GameStore} store */
function afterTheGame(store) {
  const { work } = store.state;
  const next = suggestedLevel();
  // It is offered when this game has just led to it.
  const rank = LEVELS.findIndex((level) => level === work.opponent);
  const step = rank < 0 ? 0 : LEVELS.indexOf(next) - rank;
  const isOffered = outcomeOf(work) === "won" ? step > 0 : step === -1;
  const playNext = () => (rememberTerms({ level: next }), start(play.rematchOf(work, next)));
  const review = () => (location.hash = addressOf("omok/study", store.link(), true));
  const isReviewFirst = !isUnsent(work) && !(isOffered && step > 0);
  return [
    isUnsent(work) && actions(primary(t("friend.send"), () => send(store))),
    actions(
      button(t("review.start"), review, { class: isReviewFirst ? "primary" : undefined }),
      button(t("game.rematch"), () => start(play.rematchOf(work))),
      button(t("play.new"), () => showTerms(true)),
    ),
    isOffered &&
      actions(
        button(t("game.tryLevel", { level: t(`player.${next}`) }), playNext, {
          class: step > 0 ? "primary" : undefined,
        }),
      ),
  ];
}

/** @param {GameStore} store */
function friendButtons(store) {
  const paste = () =>
    navigator.clipboard.readText().then(
      (text) => receiveText(store, text),
      () => notify(() => t("friend.noLink")),
    );
  return isUnsent(store.state.work)
    ? actions(primary(t("friend.send"), () => send(store)))
    : actions(
        button(t("friend.again"), () => send(store)),
        button(t("friend.paste"), paste),
      );
}

/** What is asked now, beyond a move on the board. @param {GameStore} store */
function question(store) {
  const { work, notes } = store.state;
  const { stage } = standingOf(work);
  if (notes.hasEngineFailed)
    return actions(
      primary(t("play.retry"), () => (isVisitorsTurn(work) ? play.hint : play.resume)(store)),
    );
  if (notes.isUnproved)
    return actions(
      primary(t("game.retry"), () => play.takeBack(store)),
      button(t("game.playOn"), () => play.leaveTheProof(store)),
    );
  if (awaitsResuming(work)) return actions(primary(t("game.resume"), () => play.resume(store)));
  if (!isVisitorsTurn(work)) return work.opponent === "friend" && friendButtons(store);
  return stage && openingAnswers(stage, (action) => play.act(store, action));
}

/** @param {GameStore} store */
export function controls(store) {
  const { work, notes } = store.state;
  const { dispute } = notes;
  if (dispute)
    return actions(
      primary(t("friend.keep"), () => store.note({ dispute: null })),
      button(t("friend.accept"), () => acceptDisputed(store, dispute)),
    );
  if (standingOf(work).isOver) return afterTheGame(store);
  if (notes.resigning !== null)
    return actions(
      button(t("game.resign"), () => play.resign(store), { key: "resign" }),
      button(t("game.playOn"), () => store.note({ resigning: null }), {
        class: "primary",
        ref: focusOnce,
      }),
    );
  const sounds = hasSound.get();
  return [
    question(store),
    tools(
      tool("undo", t("game.takeBack"), () => play.takeBack(store), {
        enabled: play.takeBackLength(work) !== null,
      }),
      tool("hint", t("hint"), () => play.hint(store), { enabled: play.mayHint(work) }),
      tool("flag", t("game.resign"), () => store.note({ resigning: work.id }), {
        enabled: work.log.actions.length > 0,
      }),
      tool("restart", t("play.new"), () => showTerms(true)),
      iconButton(sounds ? "sound" : "mute", t("game.sound"), () => hasSound.set(!sounds), {
        "aria-pressed": sounds,
      }),
    ),
  ];
}

/** The button that was pressed has gone. @param {HTMLElement | null} element */
const focusOnce = (element) => element?.focus({ preventScroll: true });
