// A review belongs to one line of the tree, and stays while other lines are tried.

import { pageStanding } from "../../pkg/page_core.js";
import { attempt } from "../../state/draft.js";
import { Review } from "../analysis/review.js";
import { courseOf, viewOf } from "./table.js";

/** @import { Table } from "./table.js" */
/** @typedef {{ review: Review, table: Table }} Reviewed */

/** @param {Table} table */
const wholeCourse = (table) => courseOf(table, Infinity);

/** @param {import("./state.js").PlayDesk} desk */
export function startReview(desk) {
  const { work, notes } = desk.state;
  notes.reviewed?.review.task.stop();
  const course = wholeCourse(work);
  const moves = course.moves.slice(0, pageStanding(course).endedAfter ?? undefined);
  const table = { ...work, line: viewOf(work).line };
  desk.note({ reviewed: { review: new Review({ ...course, moves }), table } });
}

/** The review, if its line is still the same in this table. @param {Reviewed | null} reviewed @param {Table} table */
export function keptReview(reviewed, table) {
  if (!reviewed) return null;
  const { line, shown } = reviewed.table;
  const now = attempt(() => wholeCourse({ ...table, line, shown })).value;
  if (JSON.stringify(now) === JSON.stringify(wholeCourse(reviewed.table))) return reviewed;
  reviewed.review.task.stop();
  return null;
}

/** How many of the reviewed moves are on the board, and whether any other is. @param {Reviewed} reviewed @param {Table} table */
export function placeIn({ review }, table) {
  const { moves } = courseOf(table);
  const parting = moves.findIndex((move, at) => move !== review.course.moves[at]);
  return { count: parting < 0 ? moves.length : parting, isAside: parting >= 0 };
}

/** The depth on the reviewed line at which so many moves are on the board. @param {Reviewed} reviewed @param {number} count */
export function depthAfter({ table }, count) {
  const { counts, game } = viewOf(table);
  return counts.findLastIndex((played) => played <= count + (game.setupLength ?? 0));
}
