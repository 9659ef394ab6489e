// Measures how fast the device is just now, since the page has no clock for CPU time.

import { channel } from "./channel.js";
import { openFrame } from "./frame.js";

/** A little more than `spin` manages on the machine that the limits were tried on. */
const LAPTOP_ROUNDS_PER_MS = 20;
/** Beyond this, a program that hangs would be waited for too long. */
const MOST_PERCENT = 1500;

/** It runs in the sandbox as its own text, so it can use nothing from here. @param {MessageEvent} event */
function spin({ ports: [port] }) {
  port.onmessage = ({ data: forMs }) => {
    const [cells, start] = [new Int32Array(4096), performance.now()];
    let [rounds, state] = [0, 1];
    for (; performance.now() - start < forMs; rounds++) {
      for (let step = 0; step < 10_000; step++) {
        state = (Math.imul(state, 1103515245) + cells[state & 4095]++) | 1;
      }
    }
    port.postMessage({ rate: rounds / (performance.now() - start) });
  };
}

/** The time that work takes here, in percent of a laptop's. @param {number} forMs @param {AbortSignal} signal */
export async function slowness(forMs, signal) {
  const frame = await openFrame();
  const worker = channel(frame.start(`onmessage = ${spin}`));
  const { rate } = await worker.ask(forMs, signal).finally(frame.close);
  const percent = Math.round((100 * LAPTOP_ROUNDS_PER_MS) / Number(rate));
  return Math.min(Math.max(percent, 100), MOST_PERCENT);
}
