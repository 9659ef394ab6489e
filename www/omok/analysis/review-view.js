// The graph of a game, and the moves that changed it.

import { t } from "../../locales/translate.js";
import { button, h } from "../../ui/dom.js";
import { taskBar } from "../../ui/layout.js";
import { colorName, moveName } from "../stones.js";
import { percent } from "./view.js";

/** @import { Point } from "../../pkg/page_core.js" */
/** @import { MoveReview } from "../../pkg/star_omok.js" */
/** @import { Badge } from "../badges.js" */
/** @import { Review } from "./review.js" */
/**
 * @typedef {object} Controls
 * @property {number} shown How many of the reviewed moves are on the board.
 * @property {(shown: number) => void} go
 * @property {(line: Point[]) => void} showWin From the position that `go` has led to.
 */

const [WIDTH, HEIGHT, MARGIN] = [400, 96, 7];

/** @param {MoveReview} comment */
const gravity = ({ marks }) =>
  marks.includes("inaccuracy") ? "slight" : marks.includes("mistake") ? "clear" : "grave";

/** Black's share is black, as in the bar. @param {Review} review @param {Controls} controls */
function graph({ found, variation }, { shown, go }) {
  const last = Math.max(1, variation.moves.length);
  const x = (/** @type {number} */ number) => MARGIN + ((WIDTH - 2 * MARGIN) * number) / last;
  const y = (/** @type {number} */ black) => HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN) * black;
  const outlooks = found.flatMap(({ before, after }, at) => (at ? [after] : [before, after]));
  const curve = outlooks.map(({ black }, number) => `${x(number)},${y(black)}`).join(" ");
  /** @param {MouseEvent} event */
  function onClick({ clientX, currentTarget }) {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const along = (((clientX - left) / width) * WIDTH - MARGIN) / (WIDTH - 2 * MARGIN);
    go(Math.max(0, Math.min(last, Math.round(along * last))));
  }
  return h(
    "svg",
    {
      class: "graph",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": t("review.graph"),
      onClick,
    },
    h("polygon", { points: `${x(0)},${HEIGHT} ${curve} ${x(found.length)},${HEIGHT}` }),
    h("path", { class: "level", d: `M0 ${y(0.5)}H${WIDTH}` }),
    h("path", { class: "now", d: `M${x(shown)} 0V${HEIGHT}` }),
    outlooks.map(
      ({ black, isProved }, number) =>
        isProved && h("rect", { x: x(number) - 2.5, y: y(black) - 2.5, width: 5, height: 5 }),
    ),
    found.map(
      (comment, at) =>
        comment.marks.length > 0 &&
        h("circle", { class: gravity(comment), cx: x(at + 1), cy: y(comment.after.black), r: 5 }),
    ),
  );
}

/** @param {MoveReview} comment @param {number} number @param {Controls} controls */
function findings(comment, number, { go, showWin }) {
  const { move, color, marks, cost, better, before, after } = comment;
  const values = { number, point: moveName(move), color: colorName(color), cost: percent(cost) };
  return marks.map((mark) => {
    const win = mark === "missed-win" ? before.win : mark === "losing" ? after.win : null;
    function show() {
      go(mark === "missed-win" ? number - 1 : number);
      if (win?.length) showWin(win);
    }
    const advice = better ? ` ${t("review.better", { point: better })}` : "";
    return h("li", { class: gravity(comment) }, button(t(`review.${mark}`, values) + advice, show));
  });
}

/** @param {Review} review */
function summary({ found, isDone, task }) {
  if (!isDone) return !task.isRunning && t("review.cancelled");
  const count = found.flatMap(({ marks }) => marks).length;
  const open = found.flatMap(({ isUnsettled }, at) => (isUnsettled ? [at + 1] : []));
  const doubt = open.length ? ` ${t("review.unsure", { numbers: open.join(", ") })}` : "";
  return t("review.done", { count }) + doubt;
}

/** The better move, where the last one on the board was marked. @param {Review} review @param {number} shown @returns {Badge[]} */
export function advice({ found }, shown) {
  const better = found[shown - 1]?.better;
  return better ? [{ point: better, text: "✓", tone: "good" }] : [];
}

/** @param {Review} review @param {Controls} controls */
export const reviewPanel = (review, controls) =>
  h(
    "section",
    { class: "review" },
    graph(review, controls),
    taskBar(review.task),
    h(
      "ul",
      { class: "findings" },
      review.found.flatMap((comment, at) => findings(comment, at + 1, controls)),
    ),
    h("p", { role: "status", id: "review", class: "fine" }, summary(review)),
    review.isDone &&
      review.found.some(({ isUnsettled }) => isUnsettled) &&
      button(t("review.closer"), () => review.lookCloser()),
  );
