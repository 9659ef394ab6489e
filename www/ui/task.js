// One piece of long work at a time, with its progress and a button to cancel it.

import { say, t } from "../locales/translate.js";
import { button, h } from "./dom.js";
import { notify } from "./notices.js";

/** @typedef {(fraction: number, text?: string) => void} Report */

/** Work that ends sooner than this never shows a bar, so the page does not flicker. */
const GRACE_MS = 200;

/** @param {AbortSignal} viewSignal @param {() => void} [cancelled] Called if the visitor cancels, or the work fails. */
export function taskBar(viewSignal, cancelled) {
  let current = new AbortController();
  const bar = h("progress");
  const label = h("span");
  const stop = () => {
    current.abort();
    element.hidden = true;
  };
  const giveUp = () => {
    stop();
    cancelled?.();
  };
  const element = h(
    "div",
    { class: "task", hidden: true },
    label,
    bar,
    button(t("cancel"), giveUp),
  );
  viewSignal.addEventListener("abort", stop);

  /**
   * Ends the last work and starts this. With a time limit, the bar shows how much of it is gone.
   * @param {string} title
   * @param {(signal: AbortSignal, report: Report) => Promise<unknown>} work
   * @param {number} [timeLimitMs]
   */
  async function run(title, work, timeLimitMs) {
    stop();
    const { signal } = (current = new AbortController());
    const start = performance.now();
    label.textContent = bar.ariaLabel = title;
    bar.removeAttribute("value");
    const timer = setInterval(() => {
      if (signal.aborted) return;
      element.hidden = false;
      if (timeLimitMs) bar.value = (performance.now() - start) / timeLimitMs;
    }, GRACE_MS);
    try {
      await work(signal, (fraction, text = title) => {
        if (signal.aborted) return;
        bar.value = fraction;
        label.textContent = text;
      });
    } catch (error) {
      if (signal.aborted) return;
      notify(say(error));
      giveUp();
    } finally {
      clearInterval(timer);
      if (!signal.aborted) element.hidden = true;
    }
  }

  return { element, run, stop };
}
