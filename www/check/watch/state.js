// Watch my program: a recorded run, and the place in it.

import { t } from "../../locales/translate.js";
import { notify } from "../../state/notices.js";
import { Playback } from "../../state/playback.js";
import { reporter } from "../progress.js";
import { runCheck } from "../runner.js";
import { language, storeOf } from "../state.js";
import { taskOf } from "../task.js";

/** @import { PageReplay, Problem, ReplaySummary } from "../../pkg/page_check.js" */
/** `unvisited` after a touch on a cell that the run never looks at. @typedef {{ replay: PageReplay, summary: ReplaySummary, input: string, unvisited: boolean }} Watching */

export const playback = new Playback([1, 4, 20, 200]);

/** Only one is kept, since it holds megabytes. @type {{ replay: PageReplay, drop: () => void } | undefined} */
let kept;

/** @param {Problem} problem @param {string} input */
export function watch(problem, input) {
  const [store, slot] = [storeOf(problem), language.get()];
  if (slot === "other") return;
  const submission = { language: slot, code: store.state.work, input, traces: true };
  store.task.run(
    () => t("check.starting"),
    async (signal, report) => {
      const options = { report: reporter(report), signal };
      const replay = await runCheck(taskOf(problem), submission, options, (checker) =>
        checker.takeReplay(),
      );
      if (!replay) return notify(() => t("replay.cannot"));
      kept?.drop();
      kept?.replay.free();
      kept = { replay, drop: () => store.note({ watching: null }) };
      const summary = replay.summary();
      playback.load(summary.kept - 1);
      store.note({ watching: { replay, summary, input, unvisited: false } });
    },
  );
}

/** @param {Problem} problem */
export function stopWatching(problem) {
  playback.pauseAt();
  storeOf(problem).note({ watching: null });
}

/** Jumps to the next time that the program looks at a cell. @param {Problem} problem @param {Watching} watching @param {number} cell */
export function visit(problem, watching, cell) {
  const step = watching.replay.nextVisit(cell, playback.step);
  if (step !== undefined) playback.pauseAt(step);
  storeOf(problem).note({ watching: { ...watching, unvisited: step === undefined } });
}
