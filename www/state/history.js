// Undo and Redo.

const MAX_STEPS = 500;
/** Each may be a whole library. Those that drop out of reach are still under Earlier work. */
const MAX_BULKY = 2;

/** @template Work */
export class History {
  /** @type {Work[]} */ past = [];
  /** @type {Work[]} */ future = [];
  #bulkOf;

  /** @param {(work: Work) => object | null} bulkOf The large thing that some work keeps in memory. */
  constructor(bulkOf = () => null) {
    this.#bulkOf = bulkOf;
  }

  /** @param {Work} work What is about to be changed. */
  remember(work) {
    const [past, bulky] = [[...this.past.slice(1 - MAX_STEPS), work], new Set()];
    const tooFar = past.findLastIndex((step) => {
      const bulk = this.#bulkOf(step);
      return bulk !== null && bulky.add(bulk).size > MAX_BULKY;
    });
    [this.past, this.future] = [past.slice(tooFar + 1), []];
  }

  /** @param {Work} present */
  back = (present) => travel(present, this.past, this.future);
  /** @param {Work} present */
  forward = (present) => travel(present, this.future, this.past);
}

/** @template Work @param {Work} present @param {Work[]} from @param {Work[]} to */
function travel(present, from, to) {
  if (from.length > 0) to.push(present);
  return from.pop();
}
