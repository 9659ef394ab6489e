// A review belongs to one line of the tree, and stays while other lines are tried.

import { pageStanding } from "../../pkg/page_core.js";
import { attempt } from "../../state/draft.js";
import { Review } from "../analysis/review.js";
import { variationOf, viewOf } from "./study.js";

/** @import { Study } from "./study.js" */
/** @typedef {{ review: Review, study: Study }} Reviewed */

/** @param {Study} study */
const wholeVariation = (study) => variationOf(study, Infinity);

/** @param {import("./state.js").PlayStore} store */
export function startReview(store) {
  const { work, notes } = store.state;
  notes.reviewed?.review.task.stop();
  const variation = wholeVariation(work);
  const moves = variation.moves.slice(0, pageStanding(variation).endedAfter ?? undefined);
  const study = { ...work, line: viewOf(work).line };
  store.note({ reviewed: { review: new Review({ ...variation, moves }), study } });
}

/** The review, if its line is still the same in this study. @param {Reviewed | null} reviewed @param {Study} study */
export function keptReview(reviewed, study) {
  if (!reviewed) return null;
  const { line, shown } = reviewed.study;
  const now = attempt(() => wholeVariation({ ...study, line, shown })).value;
  if (JSON.stringify(now) === JSON.stringify(wholeVariation(reviewed.study))) return reviewed;
  reviewed.review.task.stop();
  return null;
}

/** How many of the reviewed moves are on the board, and whether any other is. @param {Reviewed} reviewed @param {Study} study */
export function placeIn({ review }, study) {
  const { moves } = variationOf(study);
  const parting = moves.findIndex((move, at) => move !== review.variation.moves[at]);
  return { count: parting < 0 ? moves.length : parting, isAside: parting >= 0 };
}

/** The depth on the reviewed line at which so many moves are on the board. @param {Reviewed} reviewed @param {number} count */
export function depthAfter({ study }, count) {
  return viewOf(study).counts.findLastIndex((played) => played <= count);
}
