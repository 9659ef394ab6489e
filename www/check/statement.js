// The problem: the task with a picture, its input and output, the limits and the samples.

import { say, t } from "../locales/translate.js";
import { button, h, row } from "../ui/dom.js";
import { select } from "../ui/fields.js";
import { copy } from "../ui/files.js";
import { fold } from "../ui/layout.js";
import { Pictures, block } from "./pictures.js";
import { chooseJudge } from "./state.js";
import { statementOf } from "./task.js";

/** @import { Statement, Task } from "../pkg/page_check.js" */

/** @param {Task} task @param {Statement} statement */
function formats({ problem, judge }, { mostBoards, setsSixes }) {
  if (problem === "star")
    return { input: [t("statement.star.input")], output: t("statement.star.output") };
  const input = [
    mostBoards && t("statement.omok.count", { most: mostBoards }),
    t("statement.omok.input"),
    !setsSixes && t("statement.omok.noSixes"),
  ];
  return { input: input.filter(Boolean), output: t(`statement.output.${judge}`) };
}

/** @param {Statement} statement */
function limits({ languages }) {
  const cells = (/** @type {string} */ tag, /** @type {string[]} */ texts) =>
    h(
      "tr",
      {},
      texts.map((text) => h(tag, {}, text)),
    );
  const rows = languages
    .filter(({ runsInPage }) => runsInPage)
    .map(({ title, timeLimitMs, memoryLimitMb }) =>
      cells("td", [
        title,
        t("statement.seconds", { count: timeLimitMs / 1000 }),
        `${memoryLimitMb} MB`,
      ]),
    );
  return [
    h(
      "table",
      {},
      h(
        "thead",
        {},
        cells("th", [t("check.language"), t("statement.time"), t("statement.memory")]),
      ),
      h("tbody", {}, rows),
    ),
    h("p", { class: "fine" }, t("statement.scaled")),
  ];
}

/** @param {Statement} statement @param {Statement["samples"][number]} sample */
const sampleOf = ({ headings }, { input, expected }) => [
  h(
    "div",
    { class: "row sample" },
    block(say(headings.input), input),
    block(t("text.output"), expected),
  ),
  row(button(t("check.copyInput"), () => copy(input))),
];

const goToEditor = () => document.getElementById("workbench")?.scrollIntoView();

/** @param {Task} task */
export function statement(task) {
  const [known, { problem }] = [statementOf(task), task];
  const { input, output } = formats(task, known);
  const [pictured] = statementOf({ problem, judge: "baekjoon" }).samples;
  const { judges } = known;
  const titleOf = (/** @type {Task["judge"]} */ judge) =>
    say(statementOf({ problem, judge }).title);
  return h(
    "article",
    { class: "statement panel" },
    h(
      "div",
      { class: "row heading" },
      h("h2", {}, t(`problem.${problem}`), h("small", {}, say(known.title))),
      button(t("statement.toEditor"), goToEditor, { class: "to-editor" }),
    ),
    h(
      "div",
      { class: "task-text" },
      h(
        "figure",
        {},
        h(Pictures, {
          task: { problem, judge: "baekjoon" },
          input: pictured.input,
          answer: pictured.expected,
          label: t(`statement.${problem}.picture`),
        }),
        h("figcaption", { class: "fine" }, t(`statement.${problem}.picture`)),
      ),
      h("p", {}, t(`statement.${problem}.setting`)),
      h("p", {}, t(`statement.${problem}.task`)),
    ),
    h("h3", {}, t("text.input")),
    h("p", {}, input.join(" ")),
    h("h3", {}, t("text.output")),
    h("p", {}, output),
    judges.length > 1 &&
      row(
        select(t("statement.judge"), judges, task.judge, titleOf, (judge) =>
          chooseJudge(problem, judge),
        ),
      ),
    h("p", { class: "fine" }, t(`statement.${problem}.elsewhere`)),
    known.samples.map((sample, index) =>
      fold(
        t("statement.sample", { number: sample.name }),
        () => sampleOf(known, sample),
        index === 0,
      ),
    ),
    fold(t("statement.limits"), () => limits(known), true),
  );
}
