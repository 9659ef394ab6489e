import { say, t } from "../locales/translate.js";
import { pageReadStar, pageStarFacts, solveStar } from "../pkg/star_omok.js";
import { setting } from "../state/storage.js";
import { Work } from "../state/work.js";
import { button, enable, range, row } from "../ui/dom.js";
import { menu, settingSwitch } from "../ui/fields.js";
import { fileOpener } from "../ui/files.js";
import { card, layout, lead, verdict } from "../ui/layout.js";
import { taskBar } from "../ui/task.js";
import { attempt, outputBox, textBox } from "../ui/text-box.js";
import { visitBanner, workBar } from "../ui/work-bar.js";
import { ask } from "../worker/client.js";
import { CLUES, exampleMenu, starWith, withValue } from "./clues.js";
import { countCard } from "./count.js";
import { starInput } from "./input.js";

/** @import { StarCells, StarSolution } from "../pkg/star_omok.js" */

const TIME_LIMIT_MS = 20_000;
const showAnswer = setting("show-answer", [true, false], true);

/** @param {import("../app/routes.js").Visit} visit */
export function mount({ code, signal }) {
  const work = Work.open(CLUES, code);
  /** The answers shown so far; the last is the one on the canvas. @type {StarCells[]} */
  let answers = [];
  /** What the last search came to; null while it runs. @type {Pick<StarSolution, "status" | "reason"> | null} */
  let outcome = null;
  /** @type {unknown} */
  let textError = null;

  /** @param {StarCells} star @param {string} [group] */
  const setStar = (star, group) => work.set({ star, draft: null }, group);
  /** @param {string} draft @param {string} [group] */
  const setText = (draft, group) =>
    work.set({ star: attempt(() => pageReadStar(draft)).value ?? work.state.star, draft }, group);

  const input = starInput(signal, (cell, value, group) =>
    setStar(withValue(work.state.star, cell, value), group),
  );
  const status = verdict();
  const task = taskBar(signal, () => accept({ status: "unknown", reason: null, cells: null }));
  const text = textBox(t("text.input"), 5, (draft) => setText(draft, "typing"));
  const output = outputBox();
  const points = menu(t("star.points"), range(5, 30), String, (count) => setStar(starWith(count)));
  const nextButton = button(t("star.next"), search);
  const count = countCard(signal, () => work.state.star);

  /** @param {Pick<StarSolution, "status" | "reason" | "cells">} solution */
  function accept(solution) {
    outcome = solution;
    if (solution.cells) answers.push({ points: work.state.star.points, cells: solution.cells });
    render();
  }

  function search() {
    const options = { seen: answers, timeLimitMs: TIME_LIMIT_MS };
    task.run(
      t("star.searching"),
      async (stop) => accept(await ask(stop, "pageNextStar", work.state.star, options)),
      TIME_LIMIT_MS,
    );
  }

  /** @returns {Parameters<typeof status.show>} */
  function sentence() {
    const { target } = pageStarFacts(work.state.star);
    if (textError) return [t("text.broken"), "bad"];
    if (!outcome) return [t("star.searching")];
    if (outcome.status === "unknown") return [t("star.unknown")];
    if (outcome.status === "unsolvable") {
      return answers.length
        ? [t("star.noMore", { count: answers.length })]
        : [t("star.unsolvable", { reason: say(outcome.reason) }), "bad"];
    }
    if (!showAnswer.get() && work.state.star.cells.includes(null))
      return [t("star.solvable"), "good"];
    return [
      t(answers.length > 1 ? "star.another" : "star.solved", { target, count: answers.length }),
      "good",
    ];
  }

  function render() {
    const { star } = work.state;
    const answer = showAnswer.get() ? answers.at(-1) : undefined;
    input.show({ star: answer ?? star, given: star.cells }, star.cells);
    status.show(...sentence());
    output.show(
      answers.length && showAnswer.get() && !textError ? pageStarFacts(answers[0]).text : "",
    );
    enable(nextButton, showAnswer.get() && answers.length > 0 && outcome?.status !== "unsolvable");
  }

  work.follow(signal, ({ star, draft }) => {
    [answers, outcome] = [[], null];
    textError = draft === null ? null : attempt(() => pageReadStar(draft)).error;
    text.show(draft ?? pageStarFacts(star).text, textError);
    points.show(star.points);
    task.stop();
    count.reset();
    // Most stars take far less than a frame, and then need no worker.
    const quick = solveStar(star, { timeLimitMs: 8 });
    if (quick.status !== "unknown") return accept(quick);
    render();
    search();
  });

  return layout(
    [input.canvas, status.element, task.element],
    [
      visitBanner(work),
      lead(t("star.lead")),
      input.keypad,
      workBar(
        work,
        signal,
        button(t("clear"), () => setStar(starWith(work.state.star.points))),
      ),
      row(exampleMenu(setStar), points.element),
      row(settingSwitch(t("star.showAnswer"), showAnswer, render), input.lettersSwitch),
      card(
        t("text.title"),
        row(text.element, output.element),
        row(
          fileOpener(signal, (opened) => setText(opened)),
          input.pngButton,
        ),
      ),
      card(t("star.answers"), row(nextButton, count.button), count.element),
    ],
  );
}
