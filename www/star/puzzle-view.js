import { say, t } from "../locales/translate.js";
import { pageHint, pagePuzzleFacts, pageStarFacts } from "../pkg/star_omok.js";
import { setting } from "../state/storage.js";
import { Work } from "../state/work.js";
import { button, fill, h, range, row } from "../ui/dom.js";
import { settingMenu } from "../ui/fields.js";
import { card, layout, lead, verdict } from "../ui/layout.js";
import { notify } from "../ui/notices.js";
import { visitBanner, workBar } from "../ui/work-bar.js";
import { withValue } from "./clues.js";
import { starInput } from "./input.js";
import { printSheet } from "./print.js";
import { PUZZLE, dailyPuzzle, newPuzzle } from "./puzzle.js";

const points = setting("puzzle-points", range(6, 10), 6);
const difficulty = setting(
  "puzzle-difficulty",
  /** @type {const} */ (["easy", "medium", "hard"]),
  "medium",
);

const another = () =>
  newPuzzle({
    points: points.get(),
    difficulty: difficulty.get(),
    seed: Math.floor(Math.random() * 2 ** 32),
  });

/** @param {import("../app/routes.js").Visit} visit */
export function mount({ code, signal }) {
  const work = Work.open(PUZZLE, code);
  const status = verdict();
  const heading = lead("");
  const steps = h("ol", { class: "steps" });
  /** How many sentences of the current hint have been shown. */
  let told = 0;

  /** @param {number} cell @param {number | null} value @param {string} [group] */
  function put(cell, value, group) {
    const { clues, filled } = work.state;
    if (clues.cells[cell] === null)
      work.set({ clues, filled: withValue(filled, cell, value) }, group);
    else notify(t("puzzle.fixed"));
  }
  const input = starInput(signal, put);

  /** @param {Partial<import("./draw.js").Scene>} marks */
  function draw(marks = {}) {
    const { clues, filled } = work.state;
    input.show({ star: filled, given: clues.cells, letters: false, ...marks }, filled.cells);
  }

  /** Each press tells one more step, and the press after the last fills the cell in. */
  function hint() {
    const { remarks } = pageHint(work.state.clues, work.state.filled);
    const remark = remarks.at(Math.min(told, remarks.length - 1));
    if (!remark) return;
    if (told === remarks.length) return put(remark.cells[0], remark.value);
    told += 1;
    draw({ marked: remark.cells, line: remark.line });
    status.show(say(remark.note));
    fill(
      steps,
      remarks.slice(0, told - 1).map(({ note }) => h("li", {}, say(note))),
    );
    hintButton.textContent = t(
      told < remarks.length
        ? "puzzle.hintMore"
        : remark.value
          ? "puzzle.hintApply"
          : "puzzle.hintErase",
    );
  }
  const hintButton = button("", hint, { class: "primary" });

  function check() {
    const { mistakes } = pageHint(work.state.clues, work.state.filled);
    draw({ wrong: mistakes });
    if (mistakes.length) status.show(t("puzzle.mistakes", { count: mistakes.length }), "bad");
    else
      status.show(
        t(work.state.filled.cells.includes(null) ? "puzzle.soFarRight" : "puzzle.solved"),
        "good",
      );
  }

  work.follow(signal, ({ clues, filled }) => {
    const { conflicts, target } = pageStarFacts(filled);
    const left = filled.cells.filter((value) => value === null).length;
    const grade = t(`grade.${pagePuzzleFacts(clues).difficulty ?? "hard"}`);
    const isDaily = String(dailyPuzzle().clues.cells) === String(clues.cells);
    heading.textContent = t("puzzle.lead", {
      title: t(isDaily ? "puzzle.daily" : "puzzle.one"),
      grade,
      size: clues.cells.length,
      target,
    });
    told = 0;
    hintButton.textContent = t("hint");
    fill(steps);
    draw();
    if (conflicts.length) status.show(say(conflicts[0]), "bad");
    else
      status.show(
        t(left ? "puzzle.left" : "puzzle.solved", { count: left }),
        left ? "plain" : "good",
      );
  });

  const restart = () => work.set({ ...work.state, filled: work.state.clues });
  const print = () =>
    printSheet([work.state.clues, ...range(1, 5).map(() => another().clues)], signal);
  return layout(
    [input.canvas, status.element],
    [
      visitBanner(work),
      heading,
      input.keypad,
      row(hintButton, button(t("puzzle.check"), check)),
      steps,
      workBar(work, signal, button(t("restart"), restart)),
      card(
        t("puzzle.more"),
        row(
          settingMenu(t("star.points"), points, String),
          settingMenu(t("grade"), difficulty, (name) => t(`grade.${name}`)),
        ),
        row(
          button(t("puzzle.new"), () => work.set(another())),
          button(t("puzzle.daily"), () => work.set(dailyPuzzle())),
        ),
        row(button(t("puzzle.print"), print), input.pngButton),
      ),
    ],
  );
}
