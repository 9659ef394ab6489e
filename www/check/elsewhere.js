// For a program that the page cannot run: the cases, a box for its output, and the command line.

import { loadZip } from "../app/assets.js";
import { say, t } from "../locales/translate.js";
import { pageCases, pageWriteInput } from "../pkg/page_check.js";
import { notify } from "../state/notices.js";
import { button, h, row } from "../ui/dom.js";
import { inputOf } from "../ui/fields.js";
import { copy, download } from "../ui/files.js";
import { compare, inputStoreOf, readInput } from "./own-input/state.js";
import { releasesOf } from "./releases.js";
import { mistakeBox, outputs, verdictOf } from "./result.js";

/** @import { Task } from "../pkg/page_check.js" */

/** @param {Task} task */
async function downloadCases(task) {
  const { strToU8, zipSync } = await loadZip();
  const files = pageCases(task).flatMap(({ name, input, expected }) => [
    [`${name}.in`, strToU8(input)],
    [`${name}.ans`, strToU8(expected)],
  ]);
  const zip = new Blob([zipSync(Object.fromEntries(files))], { type: "application/zip" });
  download(`${task.problem}-${task.judge}-cases.zip`, zip);
}

/** Judges what a program printed elsewhere for the visitor's own input. @param {Task} task */
export function outputChecker(task) {
  const { pasted, compared } = inputStoreOf(task.problem).state.notes;
  const pictured = readInput(task.problem).value;
  const result = compared?.judge === task.judge ? compared : null;
  const { text, tone } = result ? verdictOf(result) : { text: "", tone: "plain" };
  const mistake = result?.failure?.mistake;
  return h(
    "div",
    { class: "panel" },
    h("p", {}, t("elsewhere.pasteHow")),
    row(
      button(t("check.copyInput"), () => pictured && copy(pageWriteInput(task, pictured)), {
        enabled: Boolean(pictured),
      }),
    ),
    h("textarea", {
      rows: 5,
      value: pasted,
      placeholder: t("elsewhere.pasted"),
      "aria-label": t("elsewhere.pasted"),
      spellcheck: false,
      autocapitalize: "off",
      onInput: (/** @type {Event} */ event) => compare(task.problem, inputOf(event).value),
    }),
    h("p", { class: "compared", role: "status", "data-tone": tone }, text),
    mistake && mistakeBox(mistake),
    result && outputs(task, result.attempts[0]),
  );
}

/** @param {Task} task @param {() => void} openOutputChecker */
export function otherWays(task, openOutputChecker) {
  const releases = releasesOf(location);
  const start = `star-omok check ${task.problem}${task.judge === "baekjoon" ? "" : ` --judge ${task.judge}`}`;
  const save = () => downloadCases(task).catch((error) => notify(() => say(error)));
  return [
    h("p", {}, t("elsewhere.casesHow")),
    row(button(t("elsewhere.cases"), save), button(t("elsewhere.paste"), openOutputChecker)),
    h("p", {}, t(releases ? "elsewhere.commandHow" : "elsewhere.buildHow")),
    releases &&
      row(h("a", { class: "button", href: releases, rel: "noreferrer" }, t("elsewhere.command"))),
    [
      ...(releases ? [] : ["cargo install --path ."]),
      `${start} main.cpp`,
      `${start} -- java -jar main.jar`,
    ].map((command) =>
      row(
        h("code", {}, command),
        button(t("copy"), () => copy(command)),
      ),
    ),
  ];
}
