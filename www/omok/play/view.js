import { loadStyle } from "../../app/assets.js";
import { t } from "../../locales/translate.js";
import { pageStanding } from "../../pkg/page_core.js";
import { openStore } from "../../state/stores.js";
import { setting } from "../../state/settings.js";
import { earlierWork } from "../../ui/earlier-work.js";
import { undoTools, visitBanner } from "../../ui/store-parts.js";
import { button, h, row, tool } from "../../ui/dom.js";
import { select, settingToggle } from "../../ui/fields.js";
import { pickFile } from "../../ui/files.js";
import { Reveal, fold, layout, lead, tools, verdict } from "../../ui/layout.js";
import { slider, stepButtons } from "../../ui/stepper.js";
import { advice, reviewPanel } from "../analysis/review-view.js";
import { analysisPanel, suggestions } from "../analysis/view.js";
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
import { colorName, moveName } from "../stones.js";
import { copyLink, openFile, openRecord } from "./files.js";
import { MoveList, transpositionList } from "./line-view.js";
import { gameHeading, garbledBanner, playerFields, recordFold } from "./record-view.js";
import { depthAfter, placeIn, startReview } from "./reviewing.js";
import * as play from "./state.js";
import { variationOf, standingOf, startOf, viewOf } from "./study.js";
import { commentBox, toolInHand, treeTools } from "./tools-view.js";
import { ruleDoubt, sentence } from "./verdict.js";

/** @import { PlayStore } from "./state.js" */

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

/** @param {PlayStore["state"]} state @returns {import("../draw.js").Scene} */
function sceneOf(state) {
  const { work, notes } = state;
  const { board, judgement, suspects, foul, endedAfter, turn } = standingOf(work);
  const [{ marks, next, transpositions, line }, { moves }] = [viewOf(work), variationOf(work)];
  const reviewed = notes.reviewed && placeIn(notes.reviewed, work);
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
      ...(play.mayMove(state) ? suggestions(startOf(work)) : []),
      ...(notes.reviewed && reviewed?.isAside === false
        ? advice(notes.reviewed.review, reviewed.count)
        : []),
    ],
    ...(endedAfter === null
      ? { suspects, ringed: notes.hint === "pass" ? null : notes.hint }
      : { explained: foul }),
  };
}

/** The moves that an open proof comes after. A threat comes after a pass too. @param {PlayStore["state"]} state */
function movesBefore({ work, notes }) {
  const { played, turn } = standingOf(work);
  return played.length + (notes.proof?.start.turn === turn ? 0 : 1);
}

/** The stepping buttons, and the questions that can be asked here. @param {PlayStore} store */
function mainControls(store) {
  const { work } = store.state;
  const [last, enabled] = [viewOf(work).steps.length, play.mayMove(store.state)];
  const go = (/** @type {number} */ depth) => play.goTo(store, depth);
  return [
    stepButtons(work.shown, last, go, slider(t("play.slider"), work.shown, last, go)),
    h(
      "div",
      { class: "questions" },
      button(t("hint"), () => play.hint(store), { enabled }),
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

/** @param {PlayStore} store @param {import("./reviewing.js").Reviewed} reviewed */
const review = (store, reviewed) =>
  reviewPanel(reviewed.review, {
    shown: placeIn(reviewed, store.state.work).count,
    go: (count) => play.goTo(store, depthAfter(reviewed, count), reviewed.study.line),
    showWin: (line) => showWin(store, startOf(store.state.work), line),
  });

/** @param {PlayStore} store */
function gameFold(store) {
  const { work, choices } = store.state;
  const { variation, isRuleNamed } = viewOf(work);
  const { board, rule } = variation;
  const opponentName = (/** @type {typeof choices.opponent} */ name) => t(`play.${name}`);
  return [
    row(
      select(t("play.opponent"), play.OPPONENTS, choices.opponent, opponentName, (opponent) =>
        store.choose({ opponent, isHeld: false }),
      ),
      choices.opponent !== "human" &&
        select(t("play.side"), /** @type {const} */ ([1, 2]), choices.side, colorName, (side) =>
          store.choose({ side, isHeld: false }),
        ),
    ),
    row(
      ruleSelect(rule, (chosen) => play.setRule(store, chosen)),
      sizeSelect(board.size, (size) => play.newGame(store, size)),
    ),
    lead(t(`rule.about.${rule}`)),
    !isRuleNamed &&
      row(
        h("p", { class: "fine" }, t("study.ruleAssumed")),
        button(t("study.nameRule"), () => play.apply(store, { kind: "rule", rule })),
      ),
  ];
}

/** @type {import("../../ui/earlier-work.js").Preview} */
function preview(content) {
  const study = play.STUDY.read(content);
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

/** @param {PlayStore} store */
function draw(store) {
  const { work, notes } = store.state;
  const [scene, proof, held] = [
    sceneOf(store.state),
    openProof(store, movesBefore(store.state)),
    toolInHand(store),
  ];
  const start = play.mayMove(store.state) ? startOf(work) : null;
  const doubt = ruleDoubt(work);
  /** @type {import("../input.js").Props} */
  const board = {
    scene,
    color: start?.turn ?? 0,
    play: (point) => play.playLine(store, [point]),
    ...held?.board,
  };
  return layout({
    top: visitBanner(store),
    hero: h(BoardInput, proof?.board ?? board),
    panel: [
      verdict(
        proof?.sentence ?? held?.sentence ?? proofSentence(notes.proof) ?? sentence(store.state),
        store.task,
      ),
      proof?.controls ?? held?.controls ?? mainControls(store),
      Boolean(notes.proof?.branches.length) &&
        button(t("study.keepProof"), () => play.keepProof(store)),
      start &&
        play.isComputersSide(store.state) &&
        button(t("play.askComputer"), () => play.askComputer(store)),
      notes.hasEngineFailed &&
        button(t("play.retry"), () => (start ? play.hint(store) : play.askComputer(store)), {
          class: "primary",
        }),
      doubt && h("p", { class: "banner doubt" }, doubt),
      garbledBanner(store),
      analysisPanel(start, (line) => play.playLine(store, line)),
      notes.reviewed && review(store, notes.reviewed),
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
        tool("restart", t("play.new"), () => play.newGame(store)),
        tool("open", t("file.open"), () => pickFile((file) => openFile(store, file))),
        tool("link", t("work.share"), () => copyLink(store)),
      ),
      h(Reveal, { selector: ".hero, .status", moment: notes.hint ?? notes.proof?.start }),
      h(Reveal, { selector: "#review", moment: notes.reviewed?.review }),
      h(Reveal, { selector: "#review li:first-child", moment: notes.reviewed?.review.isDone }),
      earlierWork(store, preview),
      fold(t("play.game"), () => gameFold(store), true),
      fold(t("record.title"), () => recordFold(store, scene), true),
      fold(t("study.players"), () => playerFields(store)),
      fold(t("study.settings"), () => [
        settingToggle(t("play.numbers"), showNumbers),
        settingToggle(t("study.showNext"), showNext),
        foursOnlyToggle(),
      ]),
    ],
  });
}

/** @param {import("../../app/routes.js").Route} route @returns {Promise<import("../../app/routes.js").View>} */
export async function open(route) {
  await loadStyle("omok/play/style.css");
  const store = openStore(play.STUDY, route);
  return {
    draw: () => draw(store),
    history: store,
    paste: (text) => openRecord(store, text),
    drop: (file) => openFile(store, file),
    key(event) {
      const { key, target } = event;
      if (proofKey(store, event)) return true;
      if (target instanceof HTMLInputElement && target.type === "number") return false;
      if (key in VARIATION_KEYS) return play.goToSibling(store, VARIATION_KEYS[key]);
      if (key in STEP_KEYS) play.goTo(store, store.state.work.shown + STEP_KEYS[key]);
      return key in STEP_KEYS;
    },
  };
}
