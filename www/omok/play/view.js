import { loadStyle } from "../../app/assets.js";
import { t } from "../../locales/translate.js";
import { pageStanding } from "../../pkg/page_core.js";
import { Desk } from "../../state/desk.js";
import { setting } from "../../state/storage.js";
import { earlierWork, undoTools, visitBanner } from "../../ui/desk-parts.js";
import { button, h, row, tool } from "../../ui/dom.js";
import { select, settingToggle } from "../../ui/fields.js";
import { pickFile } from "../../ui/files.js";
import { fold, layout, lead, tools, verdict } from "../../ui/layout.js";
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
  proofSentence,
  showWin,
} from "../proof.js";
import { colorName } from "../stones.js";
import { copyLink, openFile, openRecord } from "./files.js";
import { MoveList, twinList } from "./line-view.js";
import { gameHeading, garbledBanner, playerFields, recordFold } from "./record-view.js";
import { depthAfter, placeIn, startReview } from "./reviewing.js";
import * as play from "./state.js";
import { tidyLibraries } from "./stored.js";
import { courseOf, standingOf, startOf, viewOf } from "./table.js";
import { commentBox, toolInHand, treeTools } from "./tools-view.js";
import { ruleDoubt, sentence } from "./verdict.js";

/** @import { PlayDesk } from "./state.js" */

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

/** @param {PlayDesk["state"]} state @returns {import("../draw.js").Scene} */
function sceneOf(state) {
  const { work, notes } = state;
  const { board, judgement, suspects, foul, endedAfter, turn } = standingOf(work);
  const [{ marks, next, twins, line }, { moves }] = [viewOf(work), courseOf(work)];
  const reviewed = notes.reviewed && placeIn(notes.reviewed, work);
  const own = next.flatMap(({ move, color }, index) =>
    move && color ? [{ point: move, color, isFollowed: index === line[work.shown + 1] }] : [],
  );
  const elsewhere = twins
    .flatMap((twin) => twin.next)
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

/** The stepping buttons, and the questions that can be asked here. @param {PlayDesk} desk */
function mainControls(desk) {
  const { work } = desk.state;
  const [last, enabled] = [viewOf(work).steps.length, play.mayMove(desk.state)];
  const go = (/** @type {number} */ depth) => play.goTo(desk, depth);
  return [
    stepButtons(work.shown, last, go, slider(t("play.slider"), work.shown, last, go)),
    h(
      "div",
      { class: "questions" },
      button(t("hint"), () => play.hint(desk), { enabled }),
      button(t("study.win"), () => findWin(desk, startOf(work)), {
        enabled,
        "aria-label": t("proof.find"),
      }),
      button(t("study.threat"), () => findThreat(desk, startOf(work)), {
        enabled,
        "aria-label": t("threat.find"),
      }),
      button(t("review.start"), () => startReview(desk), { enabled: last > 0 }),
    ),
  ];
}

/** @param {PlayDesk} desk @param {import("./reviewing.js").Reviewed} reviewed */
const review = (desk, reviewed) =>
  reviewPanel(reviewed.review, {
    shown: placeIn(reviewed, desk.state.work).count,
    go: (count) => play.goTo(desk, depthAfter(reviewed, count), reviewed.table.line),
    showWin: (line) => showWin(desk, startOf(desk.state.work), line),
  });

/** @param {PlayDesk} desk */
function gameFold(desk) {
  const { work, choices } = desk.state;
  const { game, isRuleNamed } = viewOf(work);
  const opponentName = (/** @type {typeof choices.opponent} */ name) => t(`play.${name}`);
  return [
    row(
      select(t("play.opponent"), play.OPPONENTS, choices.opponent, opponentName, (opponent) =>
        desk.choose({ opponent, isHeld: false }),
      ),
      choices.opponent !== "human" &&
        select(t("play.side"), /** @type {const} */ ([1, 2]), choices.side, colorName, (side) =>
          desk.choose({ side, isHeld: false }),
        ),
    ),
    row(
      ruleSelect(game.rule, (rule) => play.setRule(desk, rule)),
      sizeSelect(game.size, (size) => play.newGame(desk, size)),
    ),
    lead(t(`rule.about.${game.rule}`)),
    !isRuleNamed &&
      row(
        h("p", { class: "fine" }, t("study.ruleAssumed")),
        button(t("study.nameRule"), () => play.apply(desk, { kind: "rule", rule: game.rule })),
      ),
  ];
}

/** @type {import("../../ui/desk-parts.js").Preview} */
function preview(record) {
  const table = play.TABLE.read(record);
  const { black, white } = viewOf(table);
  const size = table.awaited
    ? t("study.keptLibrary")
    : t("play.kept", { count: table.tree.countMoves() });
  const { board } = pageStanding(courseOf(table, Infinity));
  table.tree.free();
  return {
    text: [black, white, size].filter(Boolean).join(" · "),
    painter: boardPainter({ board }),
  };
}

/** @param {PlayDesk} desk */
function draw(desk) {
  const { work, notes } = desk.state;
  const [scene, proof, held] = [sceneOf(desk.state), openProof(desk), toolInHand(desk)];
  const start = play.mayMove(desk.state) ? startOf(work) : null;
  const doubt = ruleDoubt(work);
  /** @type {import("../input.js").Props} */
  const board = {
    scene,
    color: start?.turn ?? 0,
    play: (point) => play.playLine(desk, [point]),
    ...held?.board,
  };
  return layout({
    top: visitBanner(desk),
    hero: h(BoardInput, proof?.board ?? board),
    panel: [
      verdict(
        proof?.sentence ?? held?.sentence ?? proofSentence(notes.proof) ?? sentence(desk.state),
        desk.task,
      ),
      proof?.controls ?? held?.controls ?? mainControls(desk),
      Boolean(notes.proof?.branches.length) &&
        button(t("study.keepProof"), () => play.keepProof(desk)),
      start &&
        play.isComputersSide(desk.state) &&
        button(t("play.askComputer"), () => play.askComputer(desk)),
      doubt && h("p", { class: "banner doubt" }, doubt),
      garbledBanner(desk),
      analysisPanel(start, (line) => play.playLine(desk, line)),
      notes.reviewed && review(desk, notes.reviewed),
      h(
        "section",
        { class: "study" },
        gameHeading(desk),
        h(MoveList, { desk }),
        twinList(desk),
        commentBox(desk),
        treeTools(desk),
      ),
      tools(
        undoTools(desk),
        tool("restart", t("play.new"), () => play.newGame(desk)),
        tool("open", t("file.open"), () => pickFile((file) => openFile(desk, file))),
        tool("link", t("work.share"), () => copyLink(desk)),
      ),
      earlierWork(desk, preview),
      fold(t("play.game"), () => gameFold(desk), true),
      fold(t("record.title"), () => recordFold(desk, scene), true),
      fold(t("study.players"), () => playerFields(desk)),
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
  const desk = Desk.open(play.TABLE, route);
  tidyLibraries();
  return {
    draw: () => draw(desk),
    history: desk,
    paste: (text) => openRecord(desk, text),
    drop: (file) => openFile(desk, file),
    key({ key, target }) {
      if (target instanceof HTMLInputElement && target.type === "number") return false;
      if (key in VARIATION_KEYS) return play.goToSibling(desk, VARIATION_KEYS[key]);
      if (key in STEP_KEYS) play.goTo(desk, desk.state.work.shown + STEP_KEYS[key]);
      return key in STEP_KEYS;
    },
  };
}
