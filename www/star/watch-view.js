import { t } from "../locales/translate.js";
import { pageStarFrame } from "../pkg/star_omok.js";
import { Work } from "../state/work.js";
import { picture } from "../ui/canvas.js";
import { h, row } from "../ui/dom.js";
import { card, layout, lead, verdict } from "../ui/layout.js";
import { player } from "../ui/player.js";
import { CLUES, EXAMPLES, exampleMenu } from "./clues.js";
import { starPainter } from "./draw.js";
import { useLetters } from "./input.js";

/** @import { Frame, StarCells } from "../pkg/star_omok.js" */

const METHODS = /** @type {const} */ (["brute-force", "pruned"]);

/** @param {Frame} frame @param {number} step */
function happening({ length, solvable, cell, failingLine, star }, step) {
  if (step >= length) return t(solvable ? "watch.found" : "watch.exhausted");
  if (cell === null) return t("watch.ready");
  return t(failingLine === null ? "watch.tries" : "watch.fails", { value: star.cells[cell] ?? "" });
}

/** @param {import("../app/routes.js").Visit} visit */
export function mount({ signal }) {
  const own = Work.open(CLUES).state.star;
  let clues = own;
  const status = verdict();
  const screens = METHODS.map((method) => {
    const [{ canvas, draw }, count, caption] = [
      picture(signal, t(`watch.${method}`)),
      h("output", { "aria-live": "off" }),
      h("span"),
    ];
    const element = h(
      "figure",
      {},
      canvas,
      h("figcaption", {}, h("strong", {}, t(`watch.${method}`)), count, caption),
    );
    return { method, draw, count, caption, element };
  });

  const film = player(signal, [1, 4, 30, 1000, 100_000, 10_000_000], (step, isPlaying) => {
    const [slow, quick] = screens.map(({ method, draw, count, caption }) => {
      const frame = pageStarFrame(clues, { method, step });
      const isFound = frame.solvable && step >= frame.length;
      const marks = isFound
        ? {}
        : { marked: frame.cell === null ? [] : [frame.cell], failing: frame.failingLine };
      draw(
        starPainter({ star: frame.star, given: clues.cells, letters: useLetters.get(), ...marks }),
      );
      count.textContent = t("watch.steps", { count: Math.min(step, frame.length) });
      caption.textContent = happening(frame, step);
      return frame;
    });
    if (step >= slow.length)
      status.show(t("watch.totals", { slow: slow.length, quick: quick.length }));
    else if (isPlaying) status.show(t("watch.playing"));
    else
      status.show(
        step
          ? t("watch.both", { slow: happening(slow, step), quick: happening(quick, step) })
          : t("watch.start"),
      );
  });

  /** @param {StarCells} star */
  function open(star) {
    clues = star;
    film.load(pageStarFrame(clues, { method: "brute-force", step: 0 }).length);
  }
  open(own.points === 6 ? own : EXAMPLES.few);

  return layout(
    [
      h(
        "div",
        { class: "pair" },
        screens.map(({ element }) => element),
      ),
      status.element,
    ],
    [
      film.element,
      row(
        film.speedMenu,
        exampleMenu(open, (star) => star.points === 6),
      ),
      lead(t(own.points === 6 ? "watch.starLead" : "watch.sixOnly")),
      METHODS.map((method) => card(t(`watch.${method}`), h("p", {}, t(`watch.about.${method}`)))),
    ],
  );
}
