// Talks to a worker in the sandbox. A program can write to its port, so no message is trusted.

/** @typedef {Record<string, unknown>} Message */

const TICK_MS = 25;
/** A longer gap between ticks is a phone that slept or a tab that was frozen, worker and all. */
const LONGEST_TICK_MS = 1100;
const SILENCE_MS = 5000;
const START_LIMIT_MS = 300_000;

/** The sandbox itself has failed, which says nothing of the program. */
export class SandboxError extends Error {}

/** @param {MessagePort} port */
export function channel(port) {
  /** @type {Message[]} */
  const inbox = [];
  let wake = () => {};
  port.onmessage = ({ data }) => (inbox.push(Object(data)), wake());

  /**
   * Reads messages up to the one that `isLast` accepts; null when the time is up.
   * @param {(message: Message) => unknown} isLast @param {number} limitMs @param {AbortSignal} signal
   */
  async function until(isLast, limitMs, signal) {
    let [waited, before] = [0, performance.now()];
    const ticks = setInterval(() => wake(), TICK_MS);
    try {
      for (;;) {
        signal.throwIfAborted();
        for (let message = inbox.shift(); message; message = inbox.shift()) {
          if ("failed" in message) throw new SandboxError(String(message.failed));
          if (isLast(message)) return message;
        }
        const now = performance.now();
        [waited, before] = [waited + Math.min(now - before, LONGEST_TICK_MS), now];
        // One tick more, for a message that a busy page has not yet been given.
        const isLate = waited > limitMs;
        await new Promise((resolve) => (wake = () => resolve(null)));
        if (isLate && !inbox.some(({ ended, ready }) => ended || ready)) return null;
      }
    } finally {
      clearInterval(ticks);
    }
  }

  return {
    until,
    send: (/** @type {unknown} */ message) => port.postMessage(message),
    /** Whether an idle worker is still there. @param {AbortSignal} signal */
    async answers(signal) {
      port.postMessage(null);
      return Boolean(await until(({ ready }) => ready, SILENCE_MS, signal));
    },
    /** Sends a request that no program has a part in, and gives the answer. @param {unknown} message @param {AbortSignal} signal */
    async ask(message, signal) {
      port.postMessage(message);
      const answer = await until(() => true, START_LIMIT_MS, signal);
      if (!answer) throw new SandboxError("the sandbox does not answer");
      return answer;
    },
  };
}

/** @typedef {ReturnType<typeof channel>} Channel */
