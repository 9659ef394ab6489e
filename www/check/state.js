// A program in the editor, and its check.

import { isSingleFile } from "../app/assets.js";
import { t } from "../locales/translate.js";
import { PageChecker } from "../pkg/page_core.js";
import { Desk } from "../state/desk.js";
import { setting } from "../state/storage.js";
import { openRunner } from "./runner.js";
import { STARTERS } from "./starters.js";

/** @import { Problem } from "../app/routes.js" */
/** @typedef {{ result: import("../pkg/page_core.js").CheckResult | "stopped" | "noPython" | null }} Notes */

export const language = setting(
  "code-language",
  /** @type {const} */ (["python", "javascript"]),
  isSingleFile ? "javascript" : "python",
);

/** Each problem and language has a program of its own. @param {Problem} problem @returns {Desk<string, Notes>} */
export function deskOf(problem) {
  const starter = STARTERS[problem][language.get()];
  return Desk.open({
    name: `${problem}/code/${language.get()}`,
    example: () => starter,
    write: (text) => ({ text }),
    read({ text }) {
      if (typeof text !== "string") throw new Error("no text");
      return text;
    },
    choices: () => ({}),
    isWorthKeeping: (text) => text.trim() !== "" && text !== starter,
    notes: () => /** @type {Notes} */ ({ result: null }),
  });
}

/** @param {Problem} problem @param {string} text @param {string} name Of the file. */
export function openProgram(problem, text, name = "") {
  if (name.endsWith(".py")) language.set("python");
  if (/\.[cm]?js$/.test(name)) language.set("javascript");
  deskOf(problem).replace(text.replaceAll("\r\n", "\n"));
}

/** @param {Problem} problem */
export function check(problem) {
  const [desk, chosen] = [deskOf(problem), language.get()];
  if (isSingleFile && chosen === "python") return desk.note({ result: "noPython" });
  /** @param {AbortSignal} signal @param {import("../state/task.js").Report} report */
  async function work(signal, report) {
    const checker = new PageChecker(problem);
    try {
      const downloading = (/** @type {number} */ fraction) =>
        report(fraction, () => t(fraction < 1 ? "check.downloading" : "check.starting"));
      const run = await openRunner(chosen, desk.state.work, signal, downloading);
      for (let errand = checker.next(); errand; errand = checker.next()) {
        checker.record(await run(errand));
        const { passed, total, failure } = checker.result();
        report(passed / total, () =>
          t(failure ? "check.shrinking" : "check.testing", { passed, total }),
        );
      }
      desk.note({ result: checker.result() });
    } finally {
      checker.free();
    }
  }
  desk.note({ result: null });
  desk.task.run(() => t("check.starting"), work, {
    cancelled: () => desk.note({ result: "stopped" }),
  });
}
