// Counting a star's answers on a pool of workers.

import { t } from "../locales/translate.js";
import { pageCountParts } from "../pkg/star_omok.js";
import { button, h, range } from "../ui/dom.js";
import { taskBar } from "../ui/task.js";
import { ask } from "../worker/client.js";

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

/** @param {AbortSignal} viewSignal @param {() => import("../pkg/star_omok.js").StarCells} currentStar */
export function countCard(viewSignal, currentStar) {
  const result = h("p", { role: "status", id: "count" });
  const task = taskBar(viewSignal, () => (result.textContent = t("count.cancelled")));

  /** @param {AbortSignal} signal @param {import("../ui/task.js").Report} report */
  async function count(signal, report) {
    const star = currentStar();
    const parts = Math.min(pageCountParts(star), MAX_PARTS);
    const start = performance.now();
    let [next, done, total, complete] = [0, 0, 0, true];
    result.textContent = "";
    const takeParts = async () => {
      while (next < parts) {
        const part = await ask(signal, "countStars", star, {
          part: [next++, parts],
          timeLimitMs: DAY_MS,
        });
        total += part.count;
        complete &&= part.complete;
        done += 1;
        const left = (((performance.now() - start) / done) * (parts - done)) / 1000;
        report(done / parts, t("count.progress", { count: total, time: duration(left) }));
      }
    };
    await Promise.all(range(1, Math.min(navigator.hardwareConcurrency || 2, 16)).map(takeParts));
    const isBlank = star.cells.every((value) => value === null);
    const key = !complete ? "count.atLeast" : isBlank ? "count.blank" : "count.result";
    result.textContent = t(key, { count: total, distinct: total / star.cells.length });
  }

  return {
    button: button(t("count.start"), () => task.run(t("count.running"), count)),
    element: h("div", {}, task.element, result),
    reset() {
      task.stop();
      result.textContent = "";
    },
  };
}
