// For a tutor: a table of many solutions, grouped by mistake.

import { say, t } from "../../locales/translate.js";
import { button, h, row } from "../../ui/dom.js";
import { taskBar } from "../../ui/layout.js";
import { pickFiles } from "../../ui/folders.js";
import { closeGradebook, gradebooks, judgeAll, openResult, saveCsv, task } from "./state.js";

/** @import { Problem, Row } from "../../pkg/page_check.js" */

/** @param {Problem} problem */
export function gradebookOffer(problem) {
  /** @param {Parameters<typeof pickFiles>[0]} kind */
  const pick = (kind) => () => pickFiles(kind, (entries) => judgeAll(problem, entries));
  return [
    h("p", {}, t("gradebook.how")),
    row(
      button(t("gradebook.folder"), pick({ webkitdirectory: true })),
      button(t("gradebook.files"), pick({ multiple: true })),
    ),
  ];
}

/** @param {Problem} problem @param {Row[]} rows */
const group = (problem, rows) =>
  h(
    "tbody",
    {},
    h(
      "tr",
      {},
      h("th", { colSpan: 2, scope: "rowgroup" }, `${say(rows[0].category)} (${rows.length})`),
    ),
    rows.map(({ file, passed, total }) =>
      h(
        "tr",
        {},
        h(
          "td",
          {},
          button(file, () => openResult(problem, file), { class: "quiet" }),
        ),
        h(
          "td",
          {},
          total > 0 &&
            (passed < total
              ? t("gradebook.failsAt", { number: passed + 1 })
              : `${passed}/${total}`),
        ),
      ),
    ),
  );

/** @param {Problem} problem */
export function gradebookPanel(problem) {
  const gradebook = gradebooks[problem];
  if (!gradebook) return null;
  return h(
    "section",
    {
      class: "gradebook panel",
      id: "gradebook",
      "aria-label": t("gradebook.title"),
      "aria-busy": task.isRunning,
    },
    h("h2", {}, t("gradebook.title")),
    taskBar(task),
    h(
      "table",
      {},
      gradebook.table.groups.map((rows) => group(problem, rows)),
    ),
    row(
      button(t("gradebook.csv"), () => saveCsv(problem, gradebook)),
      button(t("close"), () => closeGradebook(problem)),
    ),
  );
}
