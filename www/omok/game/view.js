import { addressOf } from "../../app/address.js";
import { t } from "../../locales/translate.js";
import { pageLinkedGame } from "../../pkg/page_game.js";
import { attempt } from "../../state/draft.js";
import { openStore } from "../../state/stores.js";
import { button, h, row } from "../../ui/dom.js";
import { settingToggle } from "../../ui/fields.js";
import { Reveal, fold, layout, lead, verdict } from "../../ui/layout.js";
import { linkTool, visitBanner } from "../../ui/store-parts.js";
import { openingName } from "../opening/name.js";
import { openingStory } from "../opening/view.js";
import { duePuzzles } from "../puzzle/practice.js";
import { controls, isChoosingTerms, showTerms, start } from "./controls-view.js";
import { receive, receiveText } from "./friend.js";
import { VIEW, isVisitorsTurn, standingOf } from "./game.js";
import { gameList, scoreFold } from "./history-view.js";
import { NewGame } from "./new-game.js";
import { isComputer, loadEngine } from "./opponent.js";
import * as play from "./state.js";
import { board, players, showNumbers } from "./table-view.js";
import { gameOn, lastTerms, rememberTerms } from "./terms.js";
import { playerName, sentence, termsOf } from "./words.js";

/** @import { GameStore } from "./state.js" */

/** The engine is fetched this long after the first frame, so that the board does not wait for it. */
const ENGINE_DELAY_MS = 500;

/** @param {GameStore} store */
function options(store) {
  const { work } = store.state;
  const { procedure, rule } = work.log;
  const mayPass = isVisitorsTurn(work) && !standingOf(work).stage;
  return [
    lead(t(`rule.about.${rule}`)),
    procedure && lead(t(`opening.about.${procedure}`)),
    settingToggle(t("play.numbers"), showNumbers),
    settingToggle(t("game.allowFouls"), play.allowsFouls),
    row(
      button(t("play.pass"), () => play.act(store, "pass"), { enabled: mayPass }),
      linkTool(store),
    ),
  ];
}

function dueNotice() {
  const count = duePuzzles().length;
  const href = addressOf("omok/puzzle", "due");
  return count > 0 && h("a", { class: "banner due", href }, t("practice.due", { count }));
}

/** @param {GameStore} store */
function draw(store) {
  const { work } = store.state;
  const { position, deeds } = standingOf(work);
  const isFromStart = work.log.board.black.length + work.log.board.white.length === 0;
  const moves = position.played.map(({ move }) => move);
  const opening = isFromStart && openingName(position.board.size, moves);
  return layout({
    top: [visitBanner(store), players(store)],
    hero: board(store),
    panel: [
      verdict(sentence(store)),
      controls(store),
      dueNotice(),
      h("p", { class: "fine terms-line" }, termsOf(work), opening && ` · ${opening}`),
      h(Reveal, { selector: "header", moment: work.id }),
      deeds.length > 0 &&
        fold(t("opening.story"), () => openingStory(deeds, (seat) => playerName(work, seat)), true),
      gameList(store),
      scoreFold(),
      fold(t("game.options"), () => options(store)),
      isChoosingTerms &&
        h(NewGame, {
          start: (terms) => (rememberTerms(terms), start(gameOn(terms))),
          close: () => showTerms(false),
        }),
    ],
  });
}

/** A failure is told when the engine is first needed. */
async function fetchEngine() {
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve, ENGINE_DELAY_MS));
  await loadEngine().catch(() => {});
}

/** A friend's link and the code `new` act on the visitor's own games. @param {import("../../app/routes.js").Route} route */
function storeAt(route) {
  const { log, postmark } = attempt(() => pageLinkedGame(route.code ?? "")).value ?? {};
  if (!postmark && route.code !== "new") return openStore(play.GAME, route);
  const store = openStore(play.GAME);
  const { work } = store.state;
  history.replaceState(null, "", addressOf(VIEW));
  if (log && postmark) receive(store, log, postmark);
  else if (!isComputer(work.opponent) || standingOf(work).isOver)
    play.begin(store, gameOn(lastTerms("computer")));
  return store;
}

/** @param {import("../../app/routes.js").Route} route @returns {import("../../app/routes.js").View} */
export function open(route) {
  const store = storeAt(route);
  const attend = () => (document.hidden ? play.pause : play.resume)(store);
  document.addEventListener("visibilitychange", attend);
  attend();
  return {
    draw: () => draw(store),
    fetching: isComputer(store.state.work.opponent) ? fetchEngine() : undefined,
    history: { undo: () => play.takeBack(store), redo() {} },
    paste: (text) => receiveText(openStore(play.GAME), text),
    leave() {
      document.removeEventListener("visibilitychange", attend);
      play.pause(store);
      showTerms(false);
    },
  };
}
