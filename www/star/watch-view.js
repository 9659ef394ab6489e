import { t } from "../locales/translate.js";
import { pageStarFrame } from "../pkg/page_star.js";
import { openStore } from "../state/stores.js";
import { Playback } from "../state/playback.js";
import { Picture } from "../ui/canvas.js";
import { button, h } from "../ui/dom.js";
import { fold, layout, lead, tools, verdict } from "../ui/layout.js";
import { playbackControls, speedSelect } from "../ui/stepper.js";
import { starPainter } from "./draw.js";
import { EXAMPLES, exampleMenu } from "./examples.js";
import { useLetters } from "./input.js";
import { CLUES, isExample, lastOpened } from "./solve/state.js";

/** @import { Frame, Method, StarCells } from "../pkg/page_star.js" */

/** @type {Method[]} */
const METHODS = ["brute-force", "pruned"];

const playback = new Playback([1, 4, 30, 1000, 100_000, 10_000_000]);
/** `seen` is the star that stood in Solve when this view last looked. @type {{ clues: StarCells, seen: StarCells | null }} */
let state = { clues: EXAMPLES.few, seen: null };

/** @param {StarCells} clues */
function watch(clues, seen = state.seen) {
  state = { clues, seen };
  playback.load(pageStarFrame(clues, { method: "brute-force", step: 0 }).length);
}

const ownStar = () => openStore(CLUES).state.work.star;

function sourceOf({ clues, seen } = state) {
  if (clues === ownStar()) return isExample(clues) ? "watch.example" : "watch.ownClues";
  if (clues === seen) return "watch.linkClues";
  return seen?.points === 6 ? "watch.example" : "watch.sixOnly";
}

/** @param {Frame} frame */
function happening({ length, solvable, cell, failingLine, star }) {
  if (playback.step >= length) return t(solvable ? "watch.found" : "watch.exhausted");
  if (cell === null) return t("watch.ready");
  return t(failingLine === null ? "watch.tries" : "watch.fails", { value: star.cells[cell] ?? "" });
}

/** @param {Frame[]} frames */
function sentence([slow, quick]) {
  if (playback.step >= slow.length)
    return t("watch.totals", { slow: slow.length, quick: quick.length });
  if (playback.isPlaying) return t("watch.playing");
  if (!playback.step) return t("watch.start");
  return t("watch.both", { slow: happening(slow), quick: happening(quick) });
}

/** @param {Frame} frame @param {Method} method */
function screen(frame, method) {
  const isFound = frame.solvable && playback.step >= frame.length;
  const marks = isFound
    ? {}
    : { marked: frame.cell === null ? [] : [frame.cell], failing: frame.failingLine };
  const scene = { star: frame.star, given: state.clues.cells, letters: useLetters.get(), ...marks };
  const count = Math.min(playback.step, frame.length);
  return h(
    "figure",
    {},
    h(Picture, { painter: starPainter(scene), label: t(`watch.${method}`) }),
    h(
      "figcaption",
      {},
      h("strong", {}, t(`watch.${method}`)),
      h("output", { "aria-live": "off" }, t("watch.steps", { count })),
      h("span", {}, happening(frame)),
    ),
  );
}

function draw() {
  const [{ clues }, own] = [state, ownStar()];
  const frames = METHODS.map((method) => pageStarFrame(clues, { method, step: playback.step }));
  const offersOwn = clues !== own && own.points === 6 && !isExample(own);
  return layout({
    hero: h(
      "div",
      { class: "pair sky" },
      frames.map((frame, at) => screen(frame, METHODS[at])),
    ),
    panel: [
      verdict({ text: sentence(frames) }),
      playbackControls(playback),
      tools(
        speedSelect(playback),
        offersOwn && button(t("watch.own"), () => watch(own)),
        exampleMenu(watch, (star) => star.points === 6),
      ),
      lead(`${t(sourceOf())} ${t("watch.starLead")}`),
      METHODS.map((method) =>
        fold(t(`watch.${method}`), () => h("p", {}, t(`watch.about.${method}`)), true),
      ),
    ],
  });
}

/** @returns {import("../app/routes.js").View} */
export function open() {
  const star = lastOpened.store?.state.work.star ?? ownStar();
  if (star !== state.seen) watch(star.points === 6 ? star : EXAMPLES.few, star);
  return { draw, leave: () => playback.pauseAt() };
}
