import { pictureTool } from "../../app/pictures.js";
import { t } from "../../locales/translate.js";
import { pageOmokChoices, pageStanding } from "../../pkg/page_core.js";
import { openStore } from "../../state/stores.js";
import { setting } from "../../state/settings.js";
import { earlierWork } from "../../ui/earlier-work.js";
import { undoTools, visitBanner } from "../../ui/store-parts.js";
import { button, h, row, tool } from "../../ui/dom.js";
import { settingToggle } from "../../ui/fields.js";
import { pickFile } from "../../ui/files.js";
import { manyIn } from "../../ui/folders.js";
import { Reveal, fold, layout, lead, tools, verdict } from "../../ui/layout.js";
import { slider, stepButtons } from "../../ui/stepper.js";
import { advice, reviewPanel } from "../analysis/review-view.js";
import { analysisPanel, suggestions } from "../analysis/view.js";
import { addGames } from "../collection/state.js";
import { collectionFold } from "../collection/view.js";
import { boardPainter } from "../draw.js";
import { BoardInput } from "../input.js";
import { ruleSelect, sizeSelect } from "../menus.js";
import {
  findThreat,
  findWin,
  foursOnlyToggle,
  openProof,
  proofKey,
  proofSentence,
  showWin,
} from "../proof.js";
import { libraryCheck } from "../proofs/library.js";
import { ProvedSentence, marksProved, provedBadges } from "../proofs/marks.js";
import { OpeningGuide } from "../proofs/openings.js";
import { puzzleWith } from "../puzzle/answer.js";
import { readSharedPicture } from "../scan/shared.js";
import { moveName } from "../stones.js";
import { copyLink, openFile, openRecord } from "./files.js";
import { MoveList, transpositionList } from "./line-view.js";
import { goToPuzzle, nameThePlayers, ownGame, ownGameBanner } from "./own-game.js";
import { gameHeading, garbledBanner, playerFields, recordFold } from "./record-view.js";
import { goalsOf, lookCloser, placeIn, reviewOf, startBefore, startReview } from "./reviewing.js";
import * as actions from "./state.js";
import { variationOf, standingOf, startOf, viewOf } from "./study.js";
import { commentBox, toolInHand, treeTools } from "./tools-view.js";
import { ruleDoubt, sentence } from "./verdict.js";

/** @import { StudyStore } from "./state.js" */

const showNumbers = setting("move-numbers", [true, false], true);
const showNext = setting("next-moves", [true, false], true);

/** @type {Record<string, number>} */
const STEP_KEYS = {
  ArrowLeft: -1,
  PageUp: -1,
  ArrowRight: 1,
  PageDown: 1,
  Home: -Infinity,
  End: Infinity,
};
/** @type {Record<string, number>} */
const VARIATION_KEYS = { ArrowUp: -1, ArrowDown: 1 };

/** @param {StudyStore["state"]} state @returns {import("../draw.js").Scene} */
function sceneOf(state) {
  const { work, notes } = state;
  const { board, judgement, suspects, foul, endedAfter, turn } = standingOf(work);
  const [{ marks, next, transpositions, line }, { moves }] = [viewOf(work), variationOf(work)];
  const reviewed = reviewOf(state);
  const place = placeIn(reviewed, work);
  const own = next.flatMap(({ move, color }, index) =>
    move && color ? [{ point: move, color, isFollowed: index === line[work.shown + 1] }] : [],
  );
  const elsewhere = transpositions
    .flatMap((transposition) => transposition.next)
    .map((point) => ({ point, color: turn, isElsewhere: true }));
  return {
    board,
    judgement,
    marks,
    next: showNext.get() ? [...elsewhere, ...own] : [],
    numbered: showNumbers.get() ? moves : [],
    last: moves.at(-1),
    fresh: moves.at(-1),
    badges: [
      ...(actions.mayMove(state)
        ? [...suggestions(startOf(work)), ...provedBadges({ variation: variationOf(work), turn })]
        : []),
      ...(place.isAside ? [] : advice(reviewed.moves, place.count)),
    ],
    ...(endedAfter === null
      ? { suspects, ringed: notes.hint === "pass" ? null : notes.hint }
      : { explained: foul }),
  };
}

/** The moves that an open proof comes after. A threat comes after a pass too. @param {StudyStore["state"]} state */
function movesBefore({ work, notes }) {
  const { played, turn } = standingOf(work);
  return played.length + (notes.proof?.start.turn === turn ? 0 : 1);
}

/** The stepping buttons, and the questions that can be asked here. @param {StudyStore} store */
function mainControls(store) {
  const { work } = store.state;
  const [last, enabled] = [viewOf(work).steps.length, actions.mayMove(store.state)];
  const go = (/** @type {number} */ depth) => actions.goTo(store, depth);
  return [
    stepButtons(work.shown, last, go, slider(t("play.slider"), work.shown, last, go)),
    h(
      "div",
      { class: "questions" },
      button(t("hint"), () => actions.hint(store), { enabled }),
      button(t("study.win"), () => findWin(store, startOf(work)), {
        enabled,
        "aria-label": t("proof.find"),
      }),
      button(t("study.threat"), () => findThreat(store, startOf(work)), {
        enabled,
        "aria-label": t("threat.find"),
      }),
      button(t("review.start"), () => startReview(store), { enabled: last > 0 }),
    ),
  ];
}

/** @param {StudyStore} store */
function review(store) {
  const { work, notes } = store.state;
  const [reviewed, running] = [
    reviewOf(store.state),
    notes.reviewing?.task.isRunning ? notes.reviewing : null,
  ];
  const { line, moves } = reviewed;
  if (!running && moves.length === 0) return null;
  return reviewPanel(moves, {
    shown: placeIn(reviewed, work).count,
    running,
    go: (count) => actions.goTo(store, moves[count - 1]?.depth ?? moves[0].depth - 1, line),
    showWin: (win) => showWin(store, startOf(store.state.work), win),
    solve: (move) =>
      goToPuzzle(store, (signal) =>
        puzzleWith(signal, startBefore(work, reviewed, move), goalsOf(move)),
      ),
    lookCloser: () => lookCloser(store),
  });
}

/** @param {StudyStore} store */
function ruleFold(store) {
  const { work } = store.state;
  const { variation, isRuleNamed } = viewOf(work);
  const { board, rule } = variation;
  return [
    row(
      ruleSelect(pageOmokChoices(), rule, (chosen) => actions.setRule(store, chosen)),
      sizeSelect(pageOmokChoices(), board.size, (size) => actions.newBoard(store, size)),
    ),
    lead(t(`rule.about.${rule}`)),
    !isRuleNamed &&
      row(
        h("p", { class: "fine" }, t("study.ruleAssumed")),
        button(t("study.nameRule"), () => actions.apply(store, { kind: "rule", rule })),
      ),
  ];
}

/** @type {import("../../ui/earlier-work.js").Preview} */
function preview(content) {
  const study = actions.STUDY.read(content);
  const { black, white, comment } = viewOf(study);
  const { moves, comments, firstComment } = study.tree.summary();
  const { board, played } = pageStanding(variationOf(study, Infinity));
  const listed = study.draft ?? played.map(({ move }) => moveName(move)).join(" ");
  study.tree.free();
  const size = study.awaited
    ? [t("study.keptLibrary"), t("study.keptChanges", { count: study.awaited.changes.length })]
    : [t("play.kept", { count: moves }), comments && t("study.keptComments", { count: comments })];
  const words = [
    [black, white].filter(Boolean).join(" – "),
    study.title,
    (comment || firstComment).slice(0, 60),
  ];
  const [name, ...details] = [
    ...words,
    size.filter(Boolean).join(", "),
    listed.slice(0, 60),
  ].filter(Boolean);
  return { name, detail: details.join(" · "), picture: boardPainter({ board }) };
}

/** @param {StudyStore} store */
function draw(store) {
  const { work, notes } = store.state;
  const [scene, proof, held] = [
    sceneOf(store.state),
    openProof(store, movesBefore(store.state)),
    toolInHand(store),
  ];
  const start = actions.mayMove(store.state) ? startOf(work) : null;
  const doubt = ruleDoubt(work);
  /** @type {import("../input.js").Props} */
  const board = {
    scene,
    color: start?.turn ?? 0,
    play: (point) => actions.playLine(store, [point]),
    ...held?.board,
  };
  return layout({
    top: ownGameBanner(store) ?? visitBanner(store),
    hero: h(BoardInput, proof?.board ?? board),
    panel: [
      verdict(
        proof?.sentence ?? held?.sentence ?? proofSentence(notes.proof) ?? sentence(store.state),
        store.task,
      ),
      proof?.controls ?? held?.controls ?? mainControls(store),
      Boolean(notes.proof?.branches.length) &&
        button(t("study.keepProof"), () => actions.keepProof(store)),
      doubt && h("p", { class: "banner doubt" }, doubt),
      garbledBanner(store),
      review(store),
      analysisPanel(
        start,
        (line) => actions.playLine(store, line),
        settingToggle(t("proofs.mark"), marksProved),
      ),
      start &&
        marksProved.get() &&
        h(ProvedSentence, { variation: variationOf(work), turn: start.turn }),
      h(
        "section",
        { class: "study" },
        gameHeading(store),
        h(MoveList, { store }),
        transpositionList(store),
        commentBox(store),
        treeTools(store),
      ),
      tools(
        undoTools(store),
        tool("restart", t("study.new"), () => actions.newBoard(store)),
        tool("open", t("file.open"), () => pickFile((file) => openFile(store, file))),
        pictureTool(),
        tool("link", t("work.share"), () => copyLink(store)),
      ),
      h(Reveal, { selector: ".hero, .status", moment: notes.hint ?? notes.proof?.start }),
      h(Reveal, { selector: ".review .running", moment: notes.reviewing }),
      h(Reveal, {
        selector: ".review li:first-child, #review",
        moment: notes.reviewing?.task.isRunning === false,
      }),
      collectionFold({
        ...startOf(work),
        play: (move) => actions.playLine(store, [move]),
        open: (record) => openRecord(store, record),
      }),
      earlierWork(store, preview),
      fold(t("judge.options"), () => ruleFold(store), true),
      fold(t("record.title"), () => recordFold(store, proof?.board.scene ?? scene), true),
      fold(t("proofs.openings"), () =>
        h(OpeningGuide, { open: (moves) => actions.openOpening(store, moves) }),
      ),
      fold(t("proofs.libraryTitle"), () => libraryCheck(store)),
      fold(t("study.players"), () => playerFields(store)),
      fold(t("study.settings"), () => [
        settingToggle(t("play.numbers"), showNumbers),
        settingToggle(t("study.showNext"), showNext),
        foursOnlyToggle(),
      ]),
    ],
  });
}

/** A game that comes from Play is reviewed, the first time. @param {import("../../app/routes.js").Route} route @returns {import("../../app/routes.js").View} */
export function open(route) {
  const store = openStore(actions.STUDY, route);
  readSharedPicture();
  const game = route.isEdited && ownGame(store);
  if (game && store.isUntouchedLink) nameThePlayers(store, game);
  if (game && !store.state.notes.reviewing && reviewOf(store.state).moves.length === 0)
    startReview(store);
  return {
    draw: () => draw(store),
    history: store,
    takeScan: (_, record) => openRecord(store, record),
    paste: (text) => openRecord(store, text),
    drop(file, all) {
      const many = manyIn(all);
      if (many) addGames(many);
      else openFile(store, file);
    },
    key(event) {
      const { key, target } = event;
      if (proofKey(store, event)) return true;
      if (target instanceof HTMLInputElement && target.type === "number") return false;
      if (key in VARIATION_KEYS) return actions.goToSibling(store, VARIATION_KEYS[key]);
      if (key in STEP_KEYS) actions.goTo(store, store.state.work.shown + STEP_KEYS[key]);
      return key in STEP_KEYS;
    },
  };
}
