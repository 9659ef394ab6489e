// One piece of long work at a time. It goes on when its view is left or the language changes.

import { say } from "../locales/translate.js";
import { notify } from "./notices.js";
import { redraw } from "./redraw.js";

/** @typedef {(fraction: number | null, text?: () => string) => void} Report */

/** Work that ends sooner than this never shows a bar, so the page does not flicker. */
const GRACE_MS = 200;

export class Task {
  /** What a bar should show. @type {{ text: () => string, fraction: number | null } | null} */
  progress = null;
  isRunning = false;
  #controller = new AbortController();
  /** @type {(() => void) | undefined} */ #cancelled;
  /** @type {Element | null} */ #startedFrom = null;

  /**
   * Ends the last work and starts this.
   * @param {() => string} title
   * @param {(signal: AbortSignal, report: Report) => Promise<unknown>} work
   * @param {object} options
   * @param {number} [options.timeLimitMs] The bar shows how much of it is gone.
   * @param {() => void} [options.cancelled] Called if the visitor cancels, or the work fails.
   * @param {() => void} [options.failed] If given, a failure calls this instead, which must tell the visitor.
   */
  async run(title, work, { timeLimitMs, cancelled, failed } = {}) {
    this.stop();
    const { signal } = (this.#controller = new AbortController());
    [this.isRunning, this.#cancelled, this.#startedFrom] = [
      true,
      cancelled,
      document.activeElement,
    ];
    const start = performance.now();
    /** @type {NonNullable<Task["progress"]>} */
    let latest = { text: title, fraction: null };
    const timer = setInterval(() => {
      const fraction = timeLimitMs ? (performance.now() - start) / timeLimitMs : latest.fraction;
      this.progress = { ...latest, fraction };
      redraw();
    }, GRACE_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    try {
      await work(signal, (fraction, text = title) => (latest = { text, fraction }));
      if (!signal.aborted) this.stop();
    } catch (error) {
      if (signal.aborted) return;
      this.stop();
      if (failed) return failed();
      notify(() => say(error));
      cancelled?.();
    }
  }

  stop() {
    this.#controller.abort();
    [this.progress, this.isRunning] = [null, false];
    redraw();
  }

  cancel() {
    this.stop();
    this.#cancelled?.();
    // The button that was pressed goes with the bar.
    if (this.#startedFrom instanceof HTMLElement) this.#startedFrom.focus({ preventScroll: true });
  }
}
