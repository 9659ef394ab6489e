// A review comes in move by move, and is then kept in the tree, on the nodes of its line.

import { t } from "../../locales/translate.js";
import { pagePuzzleLink, pageStanding } from "../../pkg/page_core.js";
import { attempt } from "../../state/draft.js";
import { redraw } from "../../state/redraw.js";
import { Task } from "../../state/task.js";
import { assess } from "../analysis/assess.js";
import { findingWords } from "../analysis/review-view.js";
import { puzzleWith } from "../puzzle/answer.js";
import { addOwnPuzzle } from "../puzzle/practice.js";
import { ownColors } from "./own-game.js";
import { cursorOf, edited, variationOf, viewOf } from "./study.js";

/** @import { Assessment, Goal, PageTree, ReviewedLine, ReviewedMove } from "../../pkg/page_core.js" */
/** @import { StudyStore } from "./state.js" */
/** @import { Study } from "./study.js" */
/**
 * The last review that was started.
 * @typedef {object} Reviewing
 * @property {Task} task
 * @property {Study} study As it was then.
 * @property {number} positionMs
 * @property {number} length How many moves it takes in.
 * @property {ReviewedLine} sofar
 */

const POSITION_MS = 500;
/** Each closer look gives every position this many times as long. */
const CLOSER = 4;

/** @param {Study} study */
const wholeVariation = (study) => variationOf(study, Infinity);

/** As far as the line can be played. @param {Study} study */
const wholePath = (study) => viewOf(study).line.slice(0, viewOf(study).counts.length);

/** The review on show: one that is running, or else the tree's. @param {StudyStore["state"]} state */
export const reviewOf = ({ work, notes: { reviewing } }) =>
  reviewing?.task.isRunning ? reviewing.sofar : viewOf(work).review;

/** @param {Study} study @param {Assessment[]} assessments */
const editFor = (study, assessments) =>
  /** @type {const} */ ({ kind: "review", rule: viewOf(study).variation.rule, assessments });

/** The position before a reviewed move. @param {Study} study @param {ReviewedLine} review @param {ReviewedMove} move */
export function startBefore(study, { line }, { depth, number }) {
  const { variation } = viewOf({ ...study, line, shown: depth });
  const { board, turn } = pageStanding({
    ...variation,
    moves: variation.moves.slice(0, number - 1),
  });
  return { board, turn, rule: variation.rule };
}

/** What a puzzle could ask in the place of a move. @param {ReviewedMove} move @returns {Goal[]} */
export const goalsOf = ({ assessment: { marks } }) =>
  marks.flatMap((mark) => (mark === "missed-win" ? ["win"] : mark === "losing" ? ["defend"] : []));

/** @param {AbortSignal} signal @param {StudyStore} store @param {Reviewing} reviewing */
async function makePuzzles(signal, store, { study, sofar }) {
  const colors = ownColors(store);
  const missed = sofar.moves.filter((move) => colors.includes(move.color) && goalsOf(move).length);
  for (const move of missed) {
    const puzzle = await puzzleWith(signal, startBefore(study, sofar, move), goalsOf(move));
    if (puzzle) addOwnPuzzle(pagePuzzleLink(puzzle));
  }
}

/** An open proof stays open. @param {StudyStore} store @param {Study} reviewed @param {Assessment[]} assessments */
function keep(store, reviewed, assessments) {
  const { work, notes } = store.state;
  if (assessments.length === 0) return;
  const kept = edited(work, editFor(reviewed, assessments), wholePath(reviewed));
  store.edit({ ...kept, line: work.line, shown: work.shown });
  store.note({ proof: notes.proof, hint: notes.hint });
}

/** @param {StudyStore} store @param {Study} from Its line is reviewed. */
export function startReview(store, from = store.state.work, positionMs = POSITION_MS) {
  store.state.notes.reviewing?.task.stop();
  const study = { ...from, line: viewOf(from).line };
  const whole = wholeVariation(study);
  const moves = whole.moves.slice(0, pageStanding(whole).endedAfter ?? undefined);
  const [task, last] = [new Task(), moves.length];
  /** @type {Reviewing} */
  const reviewing = {
    task,
    study,
    positionMs,
    length: last,
    sofar: { line: study.line, moves: [] },
  };
  /** @type {Assessment[]} */
  const found = [];
  store.note({ reviewing });
  task.run(
    () => t("review.start"),
    async (signal, report) => {
      const tell = (/** @type {number} */ move) =>
        report((move - 1) / last, () => t("review.progress", { move, last }));
      tell(1);
      for await (const assessment of assess(signal, { ...whole, moves }, positionMs)) {
        const move = found.push(assessment);
        if (move < last) tell(move + 1);
        const tree = study.tree.edit(wholePath(study), editFor(study, found));
        const { line, moves: all } = tree.view(cursorOf(study)).review;
        reviewing.sofar = { line, moves: all.filter(({ number }) => number <= move) };
        tree.free();
        redraw();
      }
      await makePuzzles(signal, store, reviewing);
      // A change to the tree would end a search that the visitor has started meanwhile.
      while (store.task.isRunning) await new Promise((resolve) => setTimeout(resolve, 200));
      if (!signal.aborted) keep(store, study, found);
    },
    { cancelled: () => keep(store, study, found) },
  );
}

/** @param {StudyStore} store */
export function lookCloser(store) {
  const { work, notes } = store.state;
  const { line } = viewOf(work).review;
  const positionMs = CLOSER * (notes.reviewing?.positionMs ?? POSITION_MS);
  startReview(store, { ...work, line, shown: line.length - 1 }, positionMs);
}

/** A review goes on for as long as its moves still begin its line. @param {Reviewing | null} reviewing @param {Study} study */
export function keptReviewing(reviewing, study) {
  if (!reviewing) return null;
  const { line, shown } = reviewing.study;
  const [then, now] = [reviewing.study, { ...study, line, shown }].map(
    (one) => attempt(() => wholeVariation(one)).value,
  );
  const begun = now && { ...now, moves: now.moves.slice(0, then?.moves.length) };
  if (JSON.stringify(begun) === JSON.stringify(then)) return reviewing;
  reviewing.task.stop();
  return null;
}

/** How many of the reviewed moves are on the board, and whether any other is. @param {ReviewedLine} review @param {Study} study */
export function placeIn({ line, moves }, study) {
  const path = viewOf(study).line.slice(0, study.shown + 1);
  const parting = path.findIndex((index, depth) => index !== line[depth]);
  const shared = parting < 0 ? path.length : parting;
  return { count: moves.filter(({ depth }) => depth < shared).length, isAside: parting >= 0 };
}

/**
 * The tree as other programs should get it. They cannot read a review's own properties, so each
 * finding is a comment too, and each better move a variation.
 * @param {Study} study
 */
export function withFindings(study) {
  const { line, moves } = viewOf(study).review;
  /** @param {PageTree} tree @param {ReviewedMove} move */
  function explain(tree, move) {
    const { marks, better, missedWin } = move.assessment;
    if (marks.length === 0) return tree;
    const { comment } = tree.view({ ...cursorOf(study), line, shown: move.depth });
    const told = marks
      .map((mark) => findingWords(move, mark))
      .filter((one) => !comment.includes(one));
    const text = [comment, ...told].filter(Boolean).join("\n");
    const commented = tree.edit(line.slice(0, move.depth + 1), { kind: "comment", text });
    const instead = missedWin.length > 0 ? missedWin : better ? [better] : [];
    // After a pass that has no node, the other side would be to move there.
    const isPlayable =
      viewOf({ ...study, line, shown: move.depth }).counts[move.depth - 1] === move.number - 1;
    return isPlayable
      ? commented.edit(line.slice(0, move.depth), { kind: "play", moves: instead })
      : commented;
  }
  return moves.reduce(explain, study.tree);
}
