// Which views there are, and what each needs before it can be drawn.

import { t } from "../locales/translate.js";
import { currentAddress } from "./address.js";

/** @import { Area } from "../locales/translate.js" */
/** @import { ModuleName } from "../worker/modules.js" */
/** @typedef {"star" | "omok"} Problem */
/** @typedef {"solve" | "judge" | "game" | "study" | "puzzle" | "gallery" | "watch" | "check"} ViewName */
/** @typedef {{ problem: Problem, view: ViewName, code: string | null, isEdited: boolean }} Route */

/**
 * An open view. Its state outlives it.
 * @typedef {object} View
 * @property {() => import("../ui/dom.js").Child} draw Changes nothing.
 * @property {{ undo(): void, redo(): void }} [history] What Ctrl+Z and Ctrl+Y act on.
 * @property {(text: string) => void} [paste] For text that is pasted outside any box.
 * @property {(file: File, all: DataTransfer) => void} [drop]
 * @property {(board: import("../pkg/page_core.js").Stones, record: string) => void} [takeScan] For the board in a picture.
 * @property {(event: KeyboardEvent) => boolean} [key] Tells whether it used a key that no control did.
 * @property {boolean} [keepsScroll] Whether it opens as far down as it was left.
 * @property {Promise<void>} [fetching] What it needs next, which the files for offline use wait for.
 * @property {() => void} [leave]
 */

/** @typedef {{ load: () => Promise<{ open(route: Route): View | Promise<View> }>, areas: Area[], modules: ModuleName[], style?: string }} Entry */

/** @param {Entry["load"]} load @returns {Entry} */
const star = (load) => ({ load, areas: ["star"], modules: ["page_star"] });
/** @param {Entry["load"]} load @returns {Entry} */
const omok = (load) => ({ load, areas: ["omok"], modules: ["page_core"] });
/** @type {Entry} */
const CHECK = {
  load: () => import("../check/view.js"),
  areas: ["star", "omok", "check"],
  modules: ["page_star", "page_check"],
};

/** @type {Record<Problem, Partial<Record<ViewName, Entry>>>} */
const VIEWS = {
  star: {
    solve: star(() => import("../star/solve/view.js")),
    puzzle: star(() => import("../star/puzzle/view.js")),
    gallery: star(() => import("../star/gallery-view.js")),
    watch: star(() => import("../star/watch-view.js")),
    check: CHECK,
  },
  omok: {
    judge: omok(() => import("../omok/judge/view.js")),
    game: {
      load: () => import("../omok/game/view.js"),
      areas: ["omok", "game"],
      modules: ["page_game"],
      style: "omok/game/style.css",
    },
    study: {
      load: () => import("../omok/study/view.js"),
      areas: ["omok", "game", "study"],
      modules: ["page_game", "page_core"],
      style: "omok/study/style.css",
    },
    puzzle: omok(() => import("../omok/puzzle/view.js")),
    watch: omok(() => import("../omok/watch-view.js")),
    check: CHECK,
  },
};

/** @param {Problem} problem */
export const viewsOf = (problem) => /** @type {ViewName[]} */ (Object.keys(VIEWS[problem]));

/** @returns {Route & { isDamaged: boolean }} */
export function currentRoute() {
  const given = currentAddress();
  const problem = given.problem === "omok" ? "omok" : "star";
  const view = viewsOf(problem).find((name) => name === given.view);
  const isDamaged = Boolean((given.problem && given.problem !== problem) || (given.view && !view));
  const code = isDamaged ? null : given.code;
  return { problem, view: view ?? viewsOf(problem)[0], code, isEdited: given.isEdited, isDamaged };
}

/** @param {Route} route */
export const entryOf = ({ problem, view }) => /** @type {Entry} */ (VIEWS[problem][view]);

/** @param {Route} route */
export const titleOf = ({ problem, view }) => `${t(`problem.${problem}`)} · ${t(`view.${view}`)}`;
