// A RenLib file shaped like an opening library, for the tests and the benchmark.

const HEADER = [0xff, ...Buffer.from("RenLib"), 0xff, 3, 4, ...Array(10).fill(0xff)];
const [HAS_SIBLING, NO_CHILD, COMMENT, MORE_FLAGS] = [0x80, 0x40, 0x08, 0x01];
/** The central 7x7, whose moves recur in many orders. h8 is 0x78. */
const POINTS = Array.from({ length: 49 }, (_, at) => 0x45 + 16 * Math.floor(at / 7) + (at % 7));

/**
 * It begins with h8. One move in five has a label, and one in twenty a comment.
 * @param {number} moves How many it holds.
 */
export function library(moves) {
  const bytes = [...HEADER];
  let [seed, written] = [1, 0];
  const below = (/** @type {number} */ bound) => (seed = (seed * 48271) % 2147483647) % bound;
  /** @param {string} text */
  const writeText = (text) => bytes.push(...Buffer.from(text), ...(text.length % 2 ? [0] : [0, 0]));
  /** @param {number[]} line @param {number} count The moves in this subtree. @param {boolean} hasSibling */
  function write(line, count, hasSibling) {
    const notes = (written % 20 === 0 ? COMMENT : 0) | (written % 5 === 0 ? MORE_FLAGS : 0);
    const shape = (hasSibling ? HAS_SIBLING : 0) | (count === 1 ? NO_CHILD : 0);
    bytes.push(line[line.length - 1], notes | shape, ...(notes & MORE_FLAGS ? [0, 1] : []));
    if (notes & COMMENT) writeText(`Position ${written}\bBlack is a little better here.`);
    if (notes & MORE_FLAGS) writeText("ABC"[written % 3]);
    written++;
    const free = POINTS.filter((point) => !line.includes(point));
    const children = Math.min(count - 1, count < 8 ? 1 : 2 + below(5));
    for (let child = 0; child < children; child++) {
      const share = Math.floor((count - 1 + child) / children);
      write([...line, ...free.splice(below(free.length), 1)], share, child < children - 1);
    }
  }
  write([0x78], moves, false);
  return Buffer.from(bytes);
}
