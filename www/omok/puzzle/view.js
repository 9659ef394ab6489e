import { addressOf } from "../../app/address.js";
import { say, t } from "../../locales/translate.js";
import { pageCollections, pageStanding } from "../../pkg/page_core.js";
import { openStore } from "../../state/stores.js";
import { earlierWork } from "../../ui/earlier-work.js";
import { linkTool, undoTools, visitBanner } from "../../ui/store-parts.js";
import { button, h, range, tool } from "../../ui/dom.js";
import { select } from "../../ui/fields.js";
import { Reveal, fold, layout, lead, tools, verdict } from "../../ui/layout.js";
import { boardPainter } from "../draw.js";
import { BoardInput } from "../input.js";
import { openProof, proofKey, proofSentence } from "../proof.js";
import { colorName, moveName } from "../stones.js";
import { dueButton, dueWords, nextDue, ownFold } from "./own-view.js";
import { duePuzzles, ownPuzzle } from "./practice.js";
import { PUZZLES_A_PAGE, printSheet, removeSheet } from "./print.js";
import { countOf, progressOf } from "./progress.js";
import * as puzzle from "./state.js";

/** @import { Standing } from "../../pkg/page_core.js" */
/** @import { Puzzle, PuzzleStore } from "./state.js" */

/** @param {PuzzleStore["state"]} state @param {Standing} standing @returns {import("../../ui/layout.js").Sentence} */
function sentence({ work, notes: { foul, tried, hint } }, { endedAfter, played }) {
  if (foul) return { text: say(foul), tone: "bad" };
  if (hint) return { text: t("play.hint", { point: hint }) };
  if (tried?.verdict === "trying") return { text: t("proof.searching") };
  if (tried) {
    const [point, reply] = tried.moves;
    const key = reply ? (tried.verdict === "loses" ? "loses" : "holds") : "unproved";
    return { text: t(`omokPuzzle.${key}`, { point, reply }), tone: "bad" };
  }
  if (work.goal === "defend" && played.length > 0)
    return { text: t("omokPuzzle.defended", { point: played[0].move }), tone: "good" };
  if (endedAfter !== null)
    return { text: t(endedAfter ? "omokPuzzle.solved" : "proof.over"), tone: "good" };
  const reply = played.at(-1);
  if (!reply) return { text: t(`omokPuzzle.${work.goal}`, { color: colorName(work.turn) }) };
  return {
    text: t("omokPuzzle.right", { color: colorName(reply.color), reply: moveName(reply.move) }),
  };
}

/** Only a collection's puzzle has one. @param {Puzzle} work */
const titleOf = ({ label }) =>
  label ? t("omokPuzzle.label", { number: label.number, count: label.moves }) : "";

/** @type {import("../../ui/earlier-work.js").Preview} */
function preview(content) {
  const work = puzzle.PUZZLE.read(content);
  return {
    name: titleOf(work) || t("puzzle.one"),
    picture: boardPainter({ board: pageStanding(work).board }),
  };
}

/** @param {PuzzleStore} store */
function list(store) {
  const { label } = store.state.work;
  const chosen = label?.length ?? "short";
  const { solved } = progressOf(chosen);
  const first = Math.min(label?.number ?? 1, countOf(chosen) + 1 - PUZZLES_A_PAGE);
  const last = first + PUZZLES_A_PAGE - 1;
  const print = () =>
    printSheet(
      store,
      range(first, last).map((number) => puzzle.numbered(chosen, number)),
    );
  const item = (/** @type {number} */ number) =>
    button(String(number), () => puzzle.openNumber(store, chosen, number), {
      class: solved.includes(number) ? "solved" : undefined,
      "aria-label": t(solved.includes(number) ? "omokPuzzle.solvedNumber" : "omokPuzzle.number", {
        number,
      }),
      "aria-current": number === label?.number || undefined,
    });
  return [
    select(
      t("omokPuzzle.collection"),
      pageCollections().map(({ collection }) => collection),
      chosen,
      (collection) => t(`omokPuzzle.${collection}`),
      (collection) => puzzle.openNumber(store, collection),
    ),
    h(
      "p",
      { class: "fine" },
      t("omokPuzzle.tally", { count: solved.length, total: countOf(chosen) }),
    ),
    h("div", { class: "numbers" }, range(1, countOf(chosen)).map(item)),
    button(t("omokPuzzle.print", { first, last }), print),
  ];
}

/** @param {PuzzleStore} store */
function draw(store) {
  const { work, notes } = store.state;
  const { rule, moves, label } = work;
  const standing = pageStanding(work);
  const { board, turn, judgement, suspects } = standing;
  const isOpen = !puzzle.isFinished(work);
  const [own, due] = [ownPuzzle(store.link()), nextDue(store)];
  const tried = notes.tried && pageStanding({ board, turn, rule, moves: notes.tried.moves }).played;
  const marks = isOpen && {
    suspects,
    ringed: notes.hint,
    preview: { moves: tried ?? [], from: moves.length + 1 },
  };
  const proof = openProof(store, moves.length);
  const collection = label?.length ?? "short";
  const next = () =>
    due && !label
      ? puzzle.openOwn(store, due.link)
      : puzzle.openNumber(
          store,
          collection,
          label ? (label.number < countOf(collection) ? label.number + 1 : 1) : undefined,
        );
  const actions = h(
    "div",
    { class: "actions" },
    button(t("hint"), () => puzzle.hint(store), { enabled: isOpen }),
    button(t("omokPuzzle.solution"), () => puzzle.showSolution(store), {
      enabled: isOpen,
    }),
    button(t("omokPuzzle.next"), next, { class: isOpen ? undefined : "primary" }),
  );
  return layout({
    top: visitBanner(store),
    hero: h(
      BoardInput,
      proof?.board ?? {
        scene: { board, judgement, numbered: moves, fresh: moves.at(-1), ...marks },
        color: isOpen ? turn : 0,
        play: (point) => puzzle.play(store, point),
      },
    ),
    panel: [
      verdict(
        proof?.sentence ?? proofSentence(notes.proof) ?? sentence(store.state, standing),
        store.task,
      ),
      proof?.controls ?? actions,
      own && h("p", { class: "banner own" }, `${t("practice.own")} ${dueWords(own)}`),
      !own && dueButton(store),
      tools(
        undoTools(store),
        tool("restart", t("restart"), () => puzzle.restart(store)),
        linkTool(store),
      ),
      lead(
        `${titleOf(work)} ${t(`omokPuzzle.lead.${work.goal}`, { rule: t(`rule.${rule}`) })}`.trim(),
      ),
      own && h(Reveal, { selector: ".hero", moment: own.link }),
      ownFold(store),
      earlierWork(store, preview),
      fold(t("puzzle.more"), () => list(store), true),
    ],
  });
}

/** The code `due` stands for the first of the visitor's own puzzles that is due. @param {import("../../app/routes.js").Route} route @returns {import("../../app/routes.js").View} */
export function open(route) {
  const store = openStore(puzzle.PUZZLE, route.code === "due" ? {} : route);
  if (route.code === "due") {
    const [due] = duePuzzles();
    if (due) puzzle.openOwn(store, due.link);
    history.replaceState(null, "", addressOf(puzzle.PUZZLE.name));
  }
  return {
    draw: () => draw(store),
    history: store,
    key: (event) => proofKey(store, event),
    leave: removeSheet,
  };
}
