// Many solutions, judged one after another. The files stay the tutor's, so nothing here is stored.

import { say, t } from "../../locales/translate.js";
import { PageGradebook, pageLanguageOf } from "../../pkg/page_check.js";
import { notify } from "../../state/notices.js";
import { redraw } from "../../state/redraw.js";
import { Task } from "../../state/task.js";
import { download } from "../../ui/files.js";
import { offerEncodings } from "../open-file.js";
import { reporter } from "../progress.js";
import { runCheck } from "../runner.js";
import { chooseJudge, language, openProgram, runsHere, storeOf } from "../state.js";
import { taskOf } from "../task.js";
import { MOST_BYTES, MOST_FILES, solutionsIn } from "./files.js";

/** @import { CheckResult, GradebookTable, Problem } from "../../pkg/page_check.js" */
/** @import { Entry } from "../../ui/folders.js" */
/** @typedef {{ table: GradebookTable, files: Map<string, { code: string, result?: CheckResult }> }} Gradebook */

/** A class must not take all day. */
const REPAIR_MS = 10_000;

export const task = new Task();
/** @type {Partial<Record<Problem, Gradebook>>} */
export const gradebooks = {};

/** @param {Problem} problem @param {Entry[]} solutions @param {AbortSignal} signal @param {import("../../state/task.js").Report} report */
async function judgeEach(problem, solutions, signal, report) {
  const [rows, asked] = [new PageGradebook(), taskOf(problem)];
  /** @type {Gradebook} */
  const gradebook = (gradebooks[problem] = { table: rows.table(), files: new Map() });
  try {
    for (const [done, { path, file }] of solutions.entries()) {
      const code = file.size > MOST_BYTES ? "" : (await file.text()).replace(/\r\n?/g, "\n");
      const named = pageLanguageOf("", path);
      const slot = language.choices.find((known) => known === named) ?? "other";
      const shown = reporter((_, text) =>
        report(done / solutions.length, () => `${done + 1}/${solutions.length} ${text?.()}`),
      );
      let result;
      if (slot === "other" || !runsHere(slot) || !code.trim()) rows.addNotJudged(path);
      else {
        const options = { report: shown, signal, repairMs: REPAIR_MS };
        result = await runCheck(asked, { language: slot, code }, options, (checker) => {
          rows.add(path, checker);
          return checker.result();
        });
      }
      gradebook.files.set(path, { code, result });
      gradebook.table = rows.table();
      redraw();
    }
  } finally {
    rows.free();
  }
}

/** @param {Problem} problem @param {Entry[] | Promise<Entry[]>} entries @returns {Promise<void>} */
export const judgeAll = (problem, entries, encoding = "UTF-8") =>
  task.run(
    () => t("check.starting"),
    async (signal, report) => {
      const solutions = await solutionsIn(await entries, encoding).catch(() => null);
      if (!solutions) return notify(() => t("file.unreadable"));
      if (solutions.length === 0) return notify(() => t("gradebook.none"));
      if (solutions.length > MOST_FILES)
        return notify(() => t("gradebook.tooMany", { most: MOST_FILES }));
      if (encoding === "UTF-8" && solutions.some(({ path }) => path.includes("\ufffd")))
        offerEncodings(
          () => t("gradebook.garbled"),
          (chosen) => judgeAll(problem, entries, chosen),
        );
      // By language, so that each compiler starts once.
      const order = (/** @type {Entry} */ { path }) => `${path.split(".").at(-1)} ${path}`;
      solutions.sort((a, b) => order(a).localeCompare(order(b)));
      await judgeEach(problem, solutions, signal, report);
    },
  );

/** @param {Problem} problem @param {string} path */
export function openResult(problem, path) {
  const { code = "", result } = gradebooks[problem]?.files.get(path) ?? {};
  if (result && result.judge !== taskOf(problem).judge) chooseJudge(problem, result.judge);
  openProgram(problem, code, path);
  storeOf(problem).note({ result: result ?? null, movedFrom: null, revealed: 1 });
}

/** @param {Problem} problem @param {Gradebook} gradebook */
export function saveCsv(problem, { table }) {
  const text = PageGradebook.csv(table.cells.map((row) => row.map((cell) => say(cell))));
  download(`${problem}-results.csv`, new Blob([text], { type: "text/csv" }));
}

/** @param {Problem} problem */
export function closeGradebook(problem) {
  delete gradebooks[problem];
  task.stop();
}
