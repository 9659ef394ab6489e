// The line that is being followed with its side branches, and where the position stands elsewhere.

import { t } from "../../locales/translate.js";
import { button, h, useLayoutEffect, useRef } from "../../ui/dom.js";
import { moveName } from "../stones.js";
import { goTo, goToBranch } from "./state.js";
import { viewOf } from "./study.js";

/** @import { Branch, LineStep } from "../../pkg/page_core.js" */
/** @import { StudyStore } from "./state.js" */

/** Other moves that are listed beside one of the line's, unless it is next or on the board. */
const MAX_ASIDE = 3;

/** @param {Branch} branch */
const nameOf = ({ move, hasComment }) => [
  move ? moveName(move) : t("study.remark"),
  hasComment && h("sup", { "aria-hidden": true }, "•"),
];

/** @param {StudyStore} store @param {LineStep} step @param {number} depth */
function stepItem(store, { number, branches }, depth) {
  const { work } = store.state;
  const own = viewOf(work).line[depth];
  const others = branches.flatMap((branch, index) => (index === own ? [] : [{ branch, index }]));
  const isNear = depth === work.shown + 1;
  const listed = isNear ? others : others.slice(0, MAX_ASIDE);
  const count = others.length - listed.length;
  const branch = branches[own] ?? { move: null, color: null, hasComment: false };
  return [
    button([branch.move && h("small", {}, number), " ", nameOf(branch)], () => goTo(store, depth), {
      "aria-current": depth === work.shown && "step",
      class: own > 0 ? "aside-taken" : undefined,
    }),
    listed.map(({ branch, index }) =>
      button(nameOf(branch), () => goToBranch(store, depth, index), {
        class: "aside",
        title: t("study.instead", { number }),
      }),
    ),
    count > 0 &&
      button(`+${count}`, () => goTo(store, depth - 1), {
        class: "aside",
        title: t("study.more", { count }),
      }),
  ];
}

/** @param {{ store: StudyStore }} props */
export function MoveList({ store }) {
  const { work } = store.state;
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  // Only the list scrolls, so the board stays where it is.
  useLayoutEffect(() => {
    const [box, now] = [list.current, list.current?.querySelector("[aria-current]")];
    if (box) box.scrollTop = now instanceof HTMLElement ? now.offsetTop - box.clientHeight / 3 : 0;
  }, [work]);
  const { steps } = viewOf(work);
  return h(
    "div",
    { class: "line", ref: list, role: "group", "aria-label": t("study.line") },
    steps.length
      ? steps.map((step, at) => stepItem(store, step, at + 1))
      : h("p", { class: "fine" }, t("study.noMoves")),
  );
}

/** @param {StudyStore} store */
export function transpositionList(store) {
  const { transpositions, hasMoreTranspositions, line: own } = viewOf(store.state.work);
  /** @param {import("../../pkg/page_core.js").Transposition} transposition */
  const item = ({ line, moves, symmetry, isSameOrder }) =>
    h(
      "li",
      {},
      button(
        [
          line[0] !== own[0] && h("b", {}, t("study.inGame", { number: line[0] + 1 })),
          h(
            "b",
            {},
            t(
              isSameOrder
                ? "study.sameMoves"
                : symmetry === "same"
                  ? "study.otherOrder"
                  : "study.turned",
            ),
          ),
          h("span", {}, moves.map(moveName).join(" ")),
        ],
        () => goTo(store, line.length - 1, line),
      ),
    );
  return (
    transpositions.length > 0 &&
    h(
      "div",
      { class: "transpositions" },
      h("p", { class: "fine" }, t("study.transpositions")),
      h("ul", {}, transpositions.map(item)),
      hasMoreTranspositions &&
        h("p", { class: "fine" }, t("study.moreTranspositions", { count: transpositions.length })),
    )
  );
}
