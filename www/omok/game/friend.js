// A game with a friend, which goes to and fro in links.

import { addressOf } from "../../app/address.js";
import { say, t } from "../../locales/translate.js";
import { pageGameLink, pageGameSequel, pageLinkedGame } from "../../pkg/page_game.js";
import { attempt } from "../../state/draft.js";
import { notify } from "../../state/notices.js";
import { required } from "../../state/record.js";
import { copy } from "../../ui/files.js";
import { linkTo } from "../../ui/store-parts.js";
import { VIEW, isVisitorsTurn, keptGames, newGame, otherSeat, standingOf } from "./game.js";
import { advance, begin, pause } from "./state.js";

/** @import { GameLog, Postmark } from "../../pkg/page_game.js" */
/** @import { Game } from "./game.js" */
/** @import { GameStore } from "./state.js" */
/** A link that does not follow from the visitor's copy. @typedef {{ sequel: "altered" | "overreaching", parting: number, own: GameLog, received: GameLog }} Dispute */

/** A resignation is one more thing to send. @param {GameLog} log */
const lengthOf = ({ actions, forfeit }) => actions.length + (forfeit ? 1 : 0);

/** Whether the friend has yet to be sent the last of it. An empty game is an invitation. @param {Game} game */
export const isUnsent = (game) =>
  game.opponent === "friend" &&
  !isVisitorsTurn(game) &&
  (game.sent < lengthOf(game.log) || game.sent === 0);

/** By the device's share sheet, or else by the clipboard. @param {GameStore} store */
export async function send(store) {
  const { log, id, seat } = store.state.work;
  const url = linkTo(VIEW, pageGameLink({ log, postmark: { id, sender: seat } }));
  try {
    await navigator.share({ title: t("friend.title"), url });
  } catch (error) {
    if (Object(error).name === "AbortError") return;
    await copy(url, () => t("friend.copied"));
  }
  const { work } = store.state;
  if (work.log === log) store.amend({ ...work, sent: lengthOf(log) });
}

/** Shows the game that a friend's link belongs to, and adds what the link adds. @param {GameStore} store @param {GameLog} received @param {Postmark} postmark */
export function receive(store, received, { id, sender }) {
  const sent = lengthOf(received);
  const kept = keptGames().find(({ facts }) => facts.id === id && facts.opponent === "friend");
  if (!kept) {
    const game = newGame({ log: received, opponent: "friend", seat: otherSeat(sender), id, sent });
    begin(store, game);
    if (standingOf(game).actors.includes(game.seat)) notify(() => t("friend.unchecked"));
    return;
  }
  if (store.state.work.id !== id) {
    pause(store);
    store.bringBack(kept.record);
  }
  const { log: own, seat } = store.state.work;
  const { sequel, parting } = pageGameSequel(own, seat, received);
  if (sequel === "continued") advance(store, received, { sent });
  else if (sequel === "known") notify(() => t("friend.known"));
  else store.note({ dispute: { sequel, parting, own, received } });
}

/** For a link that opens in another browser than the game is in. @param {GameStore} store @param {string} text */
export function receiveText(store, text) {
  const [, code] = /#\/omok\/game\/([\w-]+)/.exec(text) ?? [];
  const { error } = attempt(() => {
    const { log, postmark } = required(pageLinkedGame(required(code)));
    receive(store, log, required(postmark ?? undefined));
    location.hash = addressOf(VIEW);
  });
  if (error) notify(() => say(error, "friend.noLink"));
}

/** The visitor's own copy is kept. @param {GameStore} store @param {Dispute} dispute */
export const acceptDisputed = (store, { received }) =>
  begin(store, { ...store.state.work, log: received, sent: lengthOf(received) });
