// An address is #/problem/view, then /code if it carries a star, a board or a game.

/** @typedef {"star" | "omok"} Problem */
/** @typedef {{ problem: Problem, view: ViewName, code: string | null }} Route */
/** @typedef {Route & { signal: AbortSignal }} Visit The signal ends when the view is left. */
/** @typedef {"solve" | "judge" | "play" | "puzzle" | "gallery" | "watch" | "check"} ViewName */
/** @typedef {() => Promise<{ mount(visit: Visit): HTMLElement }>} Loader */

/** @type {Record<Problem, Partial<Record<ViewName, Loader>>>} */
const VIEWS = {
  star: {
    solve: () => import("../star/solve-view.js"),
    puzzle: () => import("../star/puzzle-view.js"),
    gallery: () => import("../star/gallery-view.js"),
    watch: () => import("../star/watch-view.js"),
    check: () => import("../check/view.js"),
  },
  omok: {
    judge: () => import("../omok/judge-view.js"),
    play: () => import("../omok/play-view.js"),
    puzzle: () => import("../omok/puzzle-view.js"),
    watch: () => import("../omok/watch-view.js"),
    check: () => import("../check/view.js"),
  },
};

/** @param {Problem} problem */
export const viewsOf = (problem) => /** @type {ViewName[]} */ (Object.keys(VIEWS[problem]));

/** @returns {Route & { isDamaged: boolean }} */
export function currentRoute() {
  const [, first, second, code] = location.hash.split("/");
  const problem = first === "omok" ? "omok" : "star";
  const view = viewsOf(problem).find((name) => name === second);
  const isDamaged = Boolean((first && first !== problem) || (second && !view));
  return {
    problem,
    view: view ?? viewsOf(problem)[0],
    code: (!isDamaged && code) || null,
    isDamaged,
  };
}

/** @param {Route} route */
export const loadView = ({ problem, view }) => /** @type {Loader} */ (VIEWS[problem][view])();
