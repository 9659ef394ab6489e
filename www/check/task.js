// Which problem is asked, and by which judge's rules.

import { pageStatement } from "../pkg/page_check.js";
import { setting } from "../state/settings.js";

/** @import { Judge, Problem, Statement, Task } from "../pkg/page_check.js" */

/** @type {import("../state/settings.js").Setting<Judge> | undefined} */
let chosen;

/** Made on first use, since Rust lists the judges. */
export function omokJudge() {
  const { judges } = statementOf({ problem: "omok", judge: "baekjoon" });
  return (chosen ??= setting("judge", judges, "baekjoon"));
}

/** @param {Problem} problem @returns {Task} */
export const taskOf = (problem) => ({
  problem,
  judge: problem === "omok" ? omokJudge().get() : "baekjoon",
});

/** @type {Record<string, Statement>} */
const statements = {};

/** @param {Task} task */
export const statementOf = (task) =>
  (statements[`${task.problem} ${task.judge}`] ??= pageStatement(task));
