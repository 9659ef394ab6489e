// A file shaped like RenjuNet's database, for the tests and the benchmark.

const PLAYERS = 6000;
const TOURNAMENTS = 3000;

/**
 * Every game begins with h8 and has 20 to 70 moves. The first dozen follow a few favourite lines, as
 * real openings do, and the rest wander.
 * @param {number} games How many it holds.
 */
export function database(games) {
  let seed = 1;
  const below = (/** @type {number} */ bound) => (seed = (seed * 48271) % 2147483647) % bound;
  function moves() {
    const [line, length] = [[112], 20 + below(51)];
    for (let theory = 1; line.length < length;) {
      const choice = [0, 0, 0, 1, 1, 2, 3, 4][below(8)];
      theory = (theory * 69621 + choice) % 2147483647;
      const pick = line.length < 12 ? theory : below(1 << 30);
      const from = line[(pick >> 8) % line.length];
      const [col, row] = [
        (from % 15) + (pick % 3) - 1,
        Math.floor(from / 15) + ((pick >> 4) % 3) - 1,
      ];
      if (Math.min(col, row) >= 0 && Math.max(col, row) < 15 && !line.includes(15 * row + col))
        line.push(15 * row + col);
    }
    return line
      .map((point) => String.fromCharCode(97 + (point % 15)) + (Math.floor(point / 15) + 1))
      .join(" ");
  }
  /** @param {string} name @param {number} count @param {(id: number) => string} entry */
  const table = (name, count, entry) =>
    `<${name}s>\n${Array.from({ length: count }, (_, id) => `<${name} id="${id}" ${entry(id)}\n`).join("")}</${name}s>\n`;
  const game = () =>
    `publisher="1" tournament="${below(TOURNAMENTS)}" round="1" rule="0" black="${below(PLAYERS)}" white="${below(PLAYERS)}" ` +
    `bresult="${["1", "0", "0.5"][below(5) >> 1]}" opening="1" swap="-">\n<move>${moves()}</move>\n</game>`;
  const tables = [
    table("rule", 1, () => `name="Taraguchi-10" category="1"/>`),
    table("player", PLAYERS, (id) => `name="Player" surname="${id}"/>`),
    table("tournament", TOURNAMENTS, (id) => `name="Tournament ${id}"/>`),
    table("game", games, game),
  ];
  return Buffer.from(`<?xml version="1.0"?>\n<database>\n${tables.join("")}</database>\n`);
}
