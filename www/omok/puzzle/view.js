import { say, t } from "../../locales/translate.js";
import { pageCollections, pageStanding } from "../../pkg/page_core.js";
import { openStore } from "../../state/stores.js";
import { earlierWork } from "../../ui/earlier-work.js";
import { linkTool, undoTools, visitBanner } from "../../ui/store-parts.js";
import { button, h, range, tool } from "../../ui/dom.js";
import { select } from "../../ui/fields.js";
import { fold, layout, lead, tools, verdict } from "../../ui/layout.js";
import { boardPainter } from "../draw.js";
import { BoardInput } from "../input.js";
import { findWin, openProof, proofKey, proofSentence } from "../proof.js";
import { colorName, moveName } from "../stones.js";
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
    return {
      text: t(reply ? "omokPuzzle.holds" : "omokPuzzle.unproved", { point, reply }),
      tone: "bad",
    };
  }
  if (endedAfter !== null)
    return { text: t(endedAfter ? "omokPuzzle.solved" : "proof.over"), tone: "good" };
  const reply = played.at(-1);
  if (!reply) return { text: t("omokPuzzle.start", { color: colorName(work.turn) }) };
  return {
    text: t("omokPuzzle.right", { color: colorName(reply.color), reply: moveName(reply.move) }),
  };
}

/** @param {Puzzle} work */
const titleOf = ({ label }) =>
  label
    ? t("omokPuzzle.label", { number: label.number, count: label.moves })
    : t("puzzle.one") + ".";

/** @type {import("../../ui/earlier-work.js").Preview} */
function preview(content) {
  const work = puzzle.PUZZLE.read(content);
  return { name: titleOf(work), picture: boardPainter({ board: pageStanding(work).board }) };
}

/** @param {PuzzleStore} store */
function list(store) {
  const { label } = store.state.work;
  const chosen = label?.length ?? "short";
  const { solved } = progressOf(chosen);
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
  ];
}

/** @param {PuzzleStore} store */
function draw(store) {
  const { work, notes } = store.state;
  const { rule, moves, label } = work;
  const standing = pageStanding(work);
  const { board, turn, judgement, suspects } = standing;
  const isOpen = standing.endedAfter === null;
  const tried = notes.tried && pageStanding({ board, turn, rule, moves: notes.tried.moves }).played;
  const marks = isOpen && {
    suspects,
    ringed: notes.hint,
    preview: { moves: tried ?? [], from: moves.length + 1 },
  };
  const proof = openProof(store, moves.length);
  const collection = label?.length ?? "short";
  const next = () =>
    puzzle.openNumber(
      store,
      collection,
      label ? (label.number < countOf(collection) ? label.number + 1 : 1) : undefined,
    );
  const actions = h(
    "div",
    { class: "actions" },
    button(t("hint"), () => puzzle.hint(store), { enabled: isOpen }),
    button(t("omokPuzzle.solution"), () => findWin(store, { board, turn, rule }, "full-vct"), {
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
      tools(
        undoTools(store),
        tool("restart", t("restart"), () => puzzle.restart(store)),
        linkTool(store),
      ),
      lead(`${titleOf(work)} ${t("omokPuzzle.lead", { rule: t(`rule.${rule}`) })}`),
      earlierWork(store, preview),
      fold(t("puzzle.more"), () => list(store), true),
    ],
  });
}

/** @param {import("../../app/routes.js").Route} route @returns {import("../../app/routes.js").View} */
export function open(route) {
  const store = openStore(puzzle.PUZZLE, route);
  return { draw: () => draw(store), history: store, key: (event) => proofKey(store, event) };
}
