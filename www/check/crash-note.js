// Where the browser runs the sandbox in the page's own process, as on phones, a program that fills
// the memory takes the page with it. A note that outlives the page lets us say so afterwards.

import { attempt } from "../state/draft.js";

const NAME = "star-omok/running";
const forget = () => attempt(() => sessionStorage.removeItem(NAME));

/** Whether the page last ended in the middle of a run, and not by being left. */
export const crashedLastTime = attempt(() => sessionStorage.getItem(NAME)).value !== null;
forget();
addEventListener("pagehide", forget);

/** @param {() => Promise<void>} run */
export function noted(run) {
  attempt(() => sessionStorage.setItem(NAME, "1"));
  return run().finally(forget);
}
