// The proofs in `www/proofs`, and what they say of a position.

import { fetchAsset } from "../../app/assets.js";
import { pageOpeningName } from "../../pkg/page_game.js";
import { ask } from "../../worker/client.js";

/** @import { Color, OpeningName, Rule } from "../../pkg/page_game.js" */
/** @import { ProofOptions, Variation } from "../../pkg/star_omok.js" */
/** @typedef {{ file: string, rule: Rule, size: number, winner: Color, openings?: OpeningName[] }} Shipped */

/** Black's wins from the empty board. @type {Shipped[]} */
export const FROM_THE_START = [
  { file: "renju", rule: "renju", size: 15, winner: 1 },
  { file: "freestyle", rule: "freestyle", size: 15, winner: 1 },
  { file: "standard", rule: "standard", size: 15, winner: 1 },
  { file: "omok", rule: "omok", size: 15, winner: 1 },
  { file: "standard-19", rule: "standard", size: 19, winner: 1 },
];

/** Renju's openings that are settled. @type {Shipped[]} */
export const OF_OPENINGS = [
  { file: "renju", rule: "renju", size: 15, winner: 1, openings: ["kagetsu", "gingetsu"] },
  { file: "renju-hogetsu", rule: "renju", size: 15, winner: 1, openings: ["hogetsu"] },
];

/** The proof that a line of play may be in. @param {Variation} variation */
export function proofFor({ board, rule, moves = [] }) {
  const { size, black, white } = /** @type {import("../../pkg/page_game.js").Stones} */ (board);
  const opening = black.length + white.length === 0 && pageOpeningName(size, moves.slice(0, 3));
  return [...OF_OPENINGS, ...FROM_THE_START].find(
    (proof) =>
      proof.rule === rule &&
      proof.size === size &&
      (!proof.openings || (opening && proof.openings.includes(opening.name))),
  );
}

/** @type {Map<string, string>} */
const texts = new Map();

/** @param {AbortSignal} signal @param {Shipped} proof @param {Variation} variation @param {ProofOptions} options */
export async function provedMoves(signal, { file }, variation, options) {
  const text = texts.get(file) ?? (await (await fetchAsset(`proofs/${file}.proof`)).text());
  texts.set(file, text);
  return ask(signal, "pageProvedMoves", text, variation, options);
}
