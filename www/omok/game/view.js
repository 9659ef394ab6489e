import { addressOf } from "../../app/address.js";
import { t } from "../../locales/translate.js";
import { pageLinkedGame } from "../../pkg/page_game.js";
import { attempt } from "../../state/draft.js";
import { notify } from "../../state/notices.js";
import { redraw } from "../../state/redraw.js";
import { setting } from "../../state/settings.js";
import { openStore } from "../../state/stores.js";
import { button, h, iconButton, row, tool } from "../../ui/dom.js";
import { settingToggle } from "../../ui/fields.js";
import { Reveal, fold, layout, lead, tools, verdict } from "../../ui/layout.js";
import { linkTool, visitBanner } from "../../ui/store-parts.js";
import { BoardInput } from "../input.js";
import { openingMarks } from "../opening/marks.js";
import { openingName } from "../opening/name.js";
import { openingAnswers, openingStory } from "../opening/view.js";
import { duePuzzles } from "../puzzle/practice.js";
import { colorName, stoneAt } from "../stones.js";
import { ClockFace } from "./clock.js";
import { acceptDisputed, isUnsent, receive, receiveText, send } from "./friend.js";
import { SEATS, VIEW, colorOf, isVisitorsTurn, outcomeOf, standingOf } from "./game.js";
import { gameList, scoreFold } from "./history-view.js";
import { NewGame } from "./new-game.js";
import { LEVELS, isComputer, loadEngine } from "./opponent.js";
import { suggestedLevel } from "./score.js";
import { hasSound } from "./sound.js";
import * as play from "./state.js";
import { gameOn, lastTerms, rememberTerms } from "./terms.js";
import { awaitsResuming, headline, playerName, sentence, termsOf } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { GameStore } from "./state.js" */

/** The engine is fetched this long after the first frame, so that the board does not wait for it. */
const ENGINE_DELAY_MS = 500;
const showNumbers = setting("game-numbers", [false, true], false);
let isChoosingTerms = false;

/** @param {boolean} isShown */
function showTerms(isShown) {
  isChoosingTerms = isShown;
  redraw();
}

/** A new game is the visitor's own, even when a link is on show. @param {Game} game */
function start(game) {
  play.begin(openStore(play.GAME), game);
  location.hash = addressOf(VIEW);
}

/** Who holds which colour, whose turn it is, and the clocks. @param {GameStore} store */
function players(store) {
  const { work } = store.state;
  const { actor, isOver, winner } = standingOf(work);
  const [first, second] = SEATS.map((seat) => {
    const isRunning = seat === actor && play.isTimed(work) && !work.isPaused;
    const [color, name] = [colorOf(work, seat), playerName(work, seat)];
    return h(
      "p",
      {
        class: name.length > 5 ? "player" : "player short",
        "aria-current": seat === (isOver ? winner : actor),
      },
      h("span", {
        class: "stone",
        "data-color": color,
        role: "img",
        "aria-label": colorName(color),
      }),
      h("b", { title: name }, name),
      work.clock !== "none" &&
        h(ClockFace, { read: () => play.timeLeft(store.state, seat), isRunning }),
    );
  });
  return h("div", { class: "players-bar" }, first, second);
}

/** @param {GameStore} store */
function board(store) {
  const { work, notes } = store.state;
  const { position, stage, isOver } = standingOf(work);
  const moves = position.played.map(({ move }) => move);
  const last = moves.at(-1);
  const places = !stage || ["lay", "play", "offer"].includes(stage.task);
  const takesPoint = places || stage.task === "keep";
  const ringed = notes.hint && /^[a-z]\d/.test(notes.hint) ? notes.hint : null;
  const isHigh = Number(last?.slice(1)) <= position.board.size / 2;
  return h(
    "div",
    { class: "table" },
    h(BoardInput, {
      scene: {
        board: position.board,
        judgement: position.judgement,
        numbered: showNumbers.get() || stage ? moves : [],
        last,
        fresh: last,
        ...(isOver ? { explained: position.foul } : { suspects: position.suspects, ringed }),
      },
      color: places && isVisitorsTurn(work) ? position.turn : 0,
      play: (point) => takesPoint && !stoneAt(position.board, point) && play.act(store, point),
    }),
    stage && openingMarks(position.board.size, stage),
    isOver &&
      h(
        "p",
        {
          class: `result ${isHigh ? "high" : "low"}`,
          "data-outcome": work.opponent === "human" ? undefined : outcomeOf(work),
        },
        headline(work),
      ),
  );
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
function controls(store) {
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
      isChoosingTerms = false;
    },
  };
}
