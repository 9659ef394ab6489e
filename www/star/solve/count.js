// Counting a star's answers on a pool of workers.

import { t } from "../../locales/translate.js";
import { pageCountParts } from "../../pkg/page_star.js";
import { range } from "../../ui/dom.js";
import { ask } from "../../worker/client.js";

/** Enough for a smooth bar, and few enough that the messages cost nothing. */
const MAX_PARTS = 1500;
const DAY_MS = 86_400_000;

/** @param {number} seconds */
function duration(seconds) {
  if (seconds < 100) return t("time.seconds", { count: Math.ceil(seconds) });
  return seconds < 6000
    ? t("time.minutes", { count: Math.round(seconds / 60) })
    : t("time.hours", { count: Math.round(seconds / 3600) });
}

/** @param {import("./state.js").SolveDesk} desk */
export function countAnswers(desk) {
  /** @param {AbortSignal} signal @param {import("../../state/task.js").Report} report */
  async function count(signal, report) {
    const { star } = desk.state.work;
    const parts = Math.min(pageCountParts(star), MAX_PARTS);
    const start = performance.now();
    let [next, done, total, isComplete] = [0, 0, 0, true];
    const takeParts = async () => {
      while (next < parts) {
        const part = await ask(signal, "countStars", star, {
          part: [next++, parts],
          timeLimitMs: DAY_MS,
        });
        total += part.count;
        isComplete &&= part.complete;
        done += 1;
        const left = (((performance.now() - start) / done) * (parts - done)) / 1000;
        report(done / parts, () => t("count.progress", { count: total, time: duration(left) }));
      }
    };
    await Promise.all(range(1, Math.min(navigator.hardwareConcurrency || 2, 16)).map(takeParts));
    desk.note({ count: { total, isComplete } });
  }

  desk.note({ count: null });
  desk.task.run(() => t("count.running"), count, {
    cancelled: () => desk.note({ count: "cancelled" }),
  });
}
