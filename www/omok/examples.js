// Boards to start from.

import { t } from "../locales/translate.js";
import { menu } from "../ui/fields.js";

/** @import { Rule, Stones } from "../pkg/page_core.js" */
/** @typedef {{ board: Stones, rule: Rule }} Example */

/** @param {string} black @param {string} white @param {Rule} rule @returns {Example} */
const example = (black, white, rule = "standard", size = 19) => ({
  board: { size, black: black.split(" "), white: white.split(" ") },
  rule,
});

export const EXAMPLES = {
  rising: example("g8 h9 i10 j11 k12 j9 i9 h11 k10", "i11 j10 g9 k9 h10 f7 l11 i8"),
  six: example("g10 h10 i10 j10 k10 l10 i12", "h9 i9 j11 k11 i11 j8"),
  crossing: example("h12 i11 k9 f7 l12 m13 g11 h8 n8", "g10 h10 i10 j10 k10 l10 j12 j11 j9 j8"),
  edge: example("o1 p1 q1 r1 s1 r3", "n1 p2 q2 r2 q3"),
  gap: example("f10 g10 h10 i10 j10 l10", "e10 h11 i9 j9 g8"),
  both: example("d15 e15 f15 g15 h15", "l10 m9 n8 o7 p6"),
  fouls: example("d12 e12 f13 f14 c4 e4 g4 i4 k10 l10 m9 m8", "j10 h8 i7 b9 k3 j13", "renju", 15),
};

/** @param {Stones} board */
const spelt = ({ size, black, white }) => `${size} ${black.toSorted()} ${white.toSorted()}`;

/** @param {Stones} board */
export const isExample = (board) =>
  Object.values(EXAMPLES).some((known) => spelt(known.board) === spelt(board));

/** @param {(example: Example) => void} open */
export function exampleMenu(open) {
  const names = /** @type {(keyof typeof EXAMPLES)[]} */ (Object.keys(EXAMPLES));
  return menu(
    "examples",
    t("examples"),
    names.map((name) => [t(`omok.example.${name}`), () => open(EXAMPLES[name])]),
  );
}
