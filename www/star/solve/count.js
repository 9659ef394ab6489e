// Counting a star's answers on a pool of workers.

import { t } from "../../locales/translate.js";
import { range } from "../../ui/dom.js";
import { ask } from "../../worker/client.js";

/** @typedef {{ state: "running" | "cancelled" } | { state: "endless", seconds: number } | { state: "done" | "late", total: number }} Count */

/** Each part plans the count afresh, so it must not be much shorter. */
const SECONDS_FOR_A_PART = 0.5;
const MAX_PARTS = 1_000_000;
const MAX_WORKERS = 16;
const DAY = 86_400;
const UNITS = /** @type {const} */ ([
  ["years", 365 * DAY],
  ["days", DAY],
  ["hours", 3600],
  ["minutes", 60],
]);

/** @param {number} seconds */
function duration(seconds) {
  const [unit, length] = UNITS.find(([, length]) => seconds >= 2 * length) ?? ["seconds", 1];
  const count = Number(Math.ceil(seconds / length).toPrecision(2));
  return count < 1e6 ? t(`time.${unit}`, { count }) : t("time.ages");
}

/** @param {import("./state.js").SolveStore["state"]} state */
export function countText({ work: { star }, notes: { count } }) {
  switch (count?.state) {
    case "cancelled":
      return t("count.cancelled");
    case "endless":
      return t("count.endless", { time: duration(count.seconds) });
    case "late":
      return t("count.atLeast", { count: count.total });
    case "done": {
      const values = { count: count.total, distinct: count.total / star.cells.length };
      return t(star.cells.some(Boolean) ? "count.result" : "count.blank", values);
    }
  }
  return "";
}

/** @param {import("./state.js").SolveStore} store */
export function countAnswers(store) {
  /** @param {AbortSignal} signal @param {import("../../state/task.js").Report} report */
  async function count(signal, report) {
    const { star } = store.state.work;
    const workers = Math.min(navigator.hardwareConcurrency || 2, MAX_WORKERS);
    const work = await ask(signal, "pageCountSeconds", star);
    const seconds = work / workers;
    if (seconds > DAY) return store.note({ count: { state: "endless", seconds } });
    report(0, () => t("count.progress", { count: 0, time: duration(seconds) }));
    const parts = Math.min(Math.ceil(work / SECONDS_FOR_A_PART) || 1, MAX_PARTS);
    const start = performance.now();
    let [next, done, total, isComplete] = [0, 0, 0, true];
    const takeParts = async () => {
      while (next < parts) {
        const part = await ask(signal, "countStars", star, {
          part: [next++, parts],
          timeLimitMs: DAY * 1000,
        });
        total += part.count;
        isComplete &&= part.complete;
        done += 1;
        // Until each worker has ended a part, the time so far says little.
        const pace = done < workers ? seconds / parts : (performance.now() - start) / 1000 / done;
        report(done / parts, () =>
          t("count.progress", { count: total, time: duration(pace * (parts - done)) }),
        );
      }
    };
    await Promise.all(range(1, workers).map(takeParts));
    store.note({ count: { state: isComplete ? "done" : "late", total } });
  }

  store.note({ count: { state: "running" } });
  store.task.run(() => t("count.running"), count, {
    cancelled: () => store.note({ count: { state: "cancelled" } }),
  });
}
