// Undo and Redo.

const MAX_STEPS = 500;
/** Each may be a whole library. Those that drop out of reach are still under Earlier work. */
const MAX_BULKY = 2;

/**
 * @template Work
 * @typedef {object} Step
 * @property {Work} work
 * @property {boolean} isOther Whether it is another piece of work than its neighbour, and no mere edit.
 * @property {import("./record.js").WorkRecord | null} record What it was saved as.
 */

/** @template Work */
export class History {
  /** @type {Step<Work>[]} */ past = [];
  /** @type {Step<Work>[]} */ future = [];
  #bulkOf;

  /** @param {(work: Work) => object | null} bulkOf The large thing that some work keeps in memory. */
  constructor(bulkOf = () => null) {
    this.#bulkOf = bulkOf;
  }

  /** @param {Step<Work>} step What is about to be changed. */
  remember(step) {
    const [past, bulky] = [[...this.past.slice(1 - MAX_STEPS), step], new Set()];
    const tooFar = past.findLastIndex(({ work }) => {
      const bulk = this.#bulkOf(work);
      return bulk !== null && bulky.add(bulk).size > MAX_BULKY;
    });
    [this.past, this.future] = [past.slice(tooFar + 1), []];
  }

  /** @param {"back" | "forward"} direction @param {Omit<Step<Work>, "isOther">} present */
  travel(direction, present) {
    const [from, to] = direction === "back" ? [this.past, this.future] : [this.future, this.past];
    const step = from.pop();
    if (step) to.push({ ...present, isOther: step.isOther });
    return step;
  }
}
