// The collection's panel on the study board: what was played from this position, and in which games.

import { say, t } from "../../locales/translate.js";
import { button, h, row, useEffect } from "../../ui/dom.js";
import { inputOf, select } from "../../ui/fields.js";
import { pickFiles } from "../../ui/folders.js";
import { Reveal, taskBar } from "../../ui/layout.js";
import { encodingSelect } from "../encodings.js";
import { colorName, moveName } from "../stones.js";
import { PAGE, addGames, change, clear, isOpen, load, state, task } from "./state.js";

/** @import { Color, Continuation, Explored, ListedGame, Move, PageCollection, Stones } from "../../pkg/page_core.js" */
/**
 * @typedef {object} Props
 * @property {Stones} board
 * @property {Color} turn
 * @property {(move: Move) => void} play
 * @property {(record: string) => void} open
 */

/** The page is drawn far more often than the question changes. @type {{ collection: PageCollection, question: string, answer: Explored } | undefined} */
let last;

/** @param {PageCollection} collection @param {Props} props */
function explored(collection, { board, turn }) {
  const options = {
    turn,
    player: state.player,
    color: state.color ?? undefined,
    listed: state.listed,
  };
  const question = JSON.stringify([board, options]);
  if (last?.collection !== collection || last.question !== question)
    last = { collection, question, answer: collection.explore(board, options) };
  return last.answer;
}

/** The shares of the games that have a result. @param {Omit<Continuation, "point">} tally */
function resultBar({ blackWins, draws, whiteWins }) {
  const known = blackWins + draws + whiteWins;
  const part = (/** @type {number} */ count) =>
    h(
      "span",
      { style: { flexGrow: count } },
      count >= 0.15 * known && `${Math.round((100 * count) / known)}%`,
    );
  const label = t("collection.results", { black: blackWins, draws, white: whiteWins });
  return (
    known > 0 &&
    h(
      "span",
      { class: "results", role: "img", "aria-label": label, title: label },
      [blackWins, draws, whiteWins].map(part),
    )
  );
}

/** @param {Explored} found @param {Props} props */
function nextMoves({ next }, { play }) {
  const item = (/** @type {Continuation} */ one) =>
    h(
      "li",
      {},
      button(
        [
          h("b", {}, moveName(one.point)),
          h("span", {}, t("collection.games", { count: one.games })),
          resultBar(one),
        ],
        () => play(one.point),
      ),
    );
  return (
    next.length > 0 &&
    h("ul", { class: "continuations", "aria-label": t("collection.next") }, next.map(item))
  );
}

/** @param {PageCollection} collection @param {Explored} found @param {Props} props */
function gameList(collection, { list, games }, { board, turn, open }) {
  /** @param {ListedGame} game */
  function item({ id, black, white, event, date, result, moves, next }) {
    const details = [
      t(`collection.result.${result}`),
      t("play.kept", { count: moves }),
      next && t("collection.then", { move: moveName(next) }),
      event,
      date,
    ];
    const words = [
      h(
        "b",
        {},
        black || white
          ? `${black || "?"} – ${white || "?"}`
          : t("collection.unnamed", { number: id + 1 }),
      ),
      h("small", {}, details.filter(Boolean).join(" · ")),
    ];
    return h(
      "li",
      {},
      button(words, () => open(collection.record(id, board, { turn, listed: 0 }))),
    );
  }
  return [
    list.length > 0 &&
      h("ul", { class: "game-list", "aria-label": t("collection.list") }, list.map(item)),
    list.length < games &&
      button(t("collection.more"), () => change({ listed: state.listed + 2 * PAGE })),
  ];
}

const filterFields = () =>
  row(
    h(
      "label",
      { class: "field" },
      h("span", {}, t("collection.player")),
      h("input", {
        type: "text",
        maxLength: 100,
        value: state.player,
        onInput: (/** @type {Event} */ event) =>
          change({ player: inputOf(event).value, listed: PAGE }),
      }),
    ),
    state.player &&
      select(
        t("collection.color"),
        /** @type {const} */ ([null, 1, 2]),
        state.color,
        (color) => (color ? colorName(color) : t("collection.either")),
        (color) => change({ color }),
      ),
  );

/** @param {PageCollection} collection @param {Props} props */
function findings(collection, props) {
  const found = explored(collection, props);
  const summary = t("collection.found", { count: found.games, total: collection.gameCount() });
  return [
    h("div", { class: "total" }, h("p", {}, summary), resultBar(found)),
    nextMoves(found, props),
    filterFields(),
    gameList(collection, found, props),
  ];
}

function outcome() {
  const { problem, imported } = state;
  if (problem) return h("p", { class: "banner doubt" }, problem());
  if (!imported) return null;
  const { added, repeated, skipped, faults, isGarbled, entries, encoding } = imported;
  const sentences = [
    added + repeated + skipped === 0
      ? t("collection.noRecords")
      : t("collection.added", { count: added }),
    repeated > 0 && t("collection.repeated", { count: repeated }),
    skipped > 0 && t("collection.skipped", { count: skipped }),
  ];
  const lines = faults.map(({ path, error }) =>
    h("li", {}, `${path}: ${say(error, "file.unreadable")}`),
  );
  return h(
    "div",
    { class: "banner" },
    h("p", {}, sentences.filter(Boolean).join(" ")),
    lines.length > 0 && h("ul", { class: "faults", tabIndex: 0 }, lines),
    (isGarbled || encoding) &&
      encodingSelect(t("collection.readAs"), encoding, (chosen) =>
        addGames(entries, chosen, imported),
      ),
  );
}

function controls() {
  if (state.isClearing)
    return [
      h("p", {}, t("collection.confirm")),
      row(
        button(t("collection.clear"), clear),
        button(t("cancel"), () => change({ isClearing: false })),
      ),
    ];
  const enabled = !task.isRunning;
  return row(
    button(t("collection.addFiles"), () => pickFiles({ multiple: true }, addGames), { enabled }),
    button(t("collection.addFolder"), () => pickFiles({ webkitdirectory: true }, addGames), {
      enabled,
    }),
    (state.collection || state.problem) &&
      button(t("collection.clear"), () => change({ isClearing: true })),
  );
}

/** @param {Props} props */
function Content(props) {
  useEffect(() => void load(), []);
  const { collection } = state;
  return h(
    "div",
    {},
    h("div", { class: "outcome", role: "status" }, task.isRunning ? null : outcome()),
    taskBar(task),
    collection && findings(collection, props),
    collection === null && h("p", { class: "fine" }, t("collection.about")),
    collection === undefined && h("p", { class: "fine" }, t("collection.loading")),
    controls(),
    h(Reveal, {
      selector: ".collection :is(.task, .banner)",
      moment: Boolean(task.progress) || state.imported || state.problem,
    }),
  );
}

/** It stays as it was left, and opens by itself when games are dropped. @param {Props} props */
export function collectionFold(props) {
  const onToggle = (/** @type {Event} */ event) =>
    isOpen.set(/** @type {HTMLDetailsElement} */ (event.currentTarget).open);
  return h(
    "details",
    { class: "fold collection", open: isOpen.get(), onToggle },
    h("summary", {}, t("collection.title")),
    isOpen.get() && h(Content, props),
  );
}
