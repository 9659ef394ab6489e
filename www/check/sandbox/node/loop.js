// Node's event loop, as far as a program can tell: it has ended when nothing is left to wait for.

/** @typedef {(...values: any[]) => unknown} Listener */

const [realTimeout, realClear] = [self.setTimeout.bind(self), self.clearTimeout.bind(self)];
const channel = new MessageChannel();
/** @type {(() => void)[]} */
const turns = [];
channel.port1.onmessage = () => turns.shift()?.();

/** On a later turn, without the 4 ms that browsers add to nested timers. @param {() => void} act */
export function nextTurn(act) {
  turns.push(act);
  channel.port2.postMessage(0);
}

/** @param {() => void} idle Called when nothing is waiting. @param {() => boolean} isOver */
export function eventLoop(idle, isOver) {
  const waiting = new Set();
  // One more turn lets an unhandled rejection be heard first.
  const settle = () => nextTurn(() => nextTurn(() => waiting.size === 0 && !isOver() && idle()));

  /** @param {(fire: () => void) => number | void} schedule @param {Listener} act @param {unknown[]} values */
  function wait(schedule, act, values, repeats = false) {
    const timer = { id: 0, ref: () => timer, unref: () => (clear(timer), timer) };
    const fire = () => {
      if (!waiting.has(timer) || isOver()) return;
      if (repeats) timer.id = schedule(fire) ?? 0;
      else waiting.delete(timer);
      settle();
      act(...values);
    };
    waiting.add(timer);
    timer.id = schedule(fire) ?? 0;
    return timer;
  }
  /** @param {{ id: number } | undefined} timer */
  function clear(timer) {
    if (!waiting.delete(timer)) return;
    realClear(timer?.id);
    settle();
  }
  /** @param {boolean} repeats @returns {(act: Listener, delay?: number, ...values: unknown[]) => object} */
  const timed =
    (repeats) =>
    (act, delay = 0, ...values) =>
      wait((fire) => Number(realTimeout(fire, delay)), act, values, repeats);

  const timers = {
    setTimeout: timed(false),
    setInterval: timed(true),
    /** @param {Listener} act @param {unknown[]} values */
    setImmediate: (act, ...values) => wait(nextTurn, act, values),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
  };
  return { timers, settle };
}

/** @typedef {ReturnType<typeof eventLoop>["timers"]} Timers */
