// The proved moves of the position on the study board.

import { say, t } from "../../locales/translate.js";
import { notify } from "../../state/notices.js";
import { redraw } from "../../state/redraw.js";
import { setting } from "../../state/settings.js";
import { h, useEffect } from "../../ui/dom.js";
import { colorName } from "../stones.js";
import { FROM_THE_START, proofFor, provedMoves } from "./shipped.js";

/** @import { Color } from "../../pkg/page_core.js" */
/** @import { ProvedMove, Variation } from "../../pkg/star_omok.js" */
/** @typedef {{ variation: Variation, turn: Color }} Place */

export const marksProved = setting("proved-moves", [false, true], false);

const TIME_LIMIT_MS = 3000;
/** When every reply loses, only those that hold out longest are marked. */
const MOST_MARKED = 16;

let known = { key: "", moves: /** @type {ProvedMove[]} */ ([]) };

/** The longest first; `undefined` until they have been looked up. @param {Place} place */
const movesAt = ({ variation }) =>
  marksProved.get() && known.key === JSON.stringify(variation) ? known.moves : undefined;

/** @param {Place} place @returns {import("../badges.js").Badge[]} */
export function provedBadges(place) {
  const wins = proofFor(place.variation)?.winner === place.turn;
  const moves = movesAt(place) ?? [];
  // Replies of one length are marked all or none, so that none looks worse than its mirror image.
  const unmarked = moves[MOST_MARKED]?.length ?? 0;
  return moves
    .filter(({ length }) => length > unmarked)
    .map(({ point, length }) => ({
      point,
      text: `${wins ? "+" : "−"}${length}`,
      tone: wins ? "good" : "bad",
    }));
}

/** It looks the position up, for as long as it is in the page. @param {Place} place */
export function ProvedSentence(place) {
  const { variation, turn } = place;
  const [proof, key, moves] = [proofFor(variation), JSON.stringify(variation), movesAt(place)];
  useEffect(() => {
    // A look-up is short, and cancelling it would throw away the proof that has been read.
    let isWanted = true;
    if (proof)
      provedMoves(new AbortController().signal, proof, variation, {
        timeLimitMs: TIME_LIMIT_MS,
      }).then(
        (found) => {
          if (isWanted) known = { key, moves: found.moves };
          redraw();
        },
        (error) => notify(() => say(error)),
      );
    return () => void (isWanted = false);
  }, [key]);
  function sentence() {
    if (!proof)
      return t("proofs.noneForRule", {
        rules: FROM_THE_START.map(({ rule, size }) => `${t(`rule.${rule}`)} ${size}×${size}`).join(
          ", ",
        ),
      });
    if (!moves) return t("proofs.looking");
    const color = colorName(proof.winner);
    if (moves.length === 0) return t("proofs.unknownHere", { color });
    const values = { color, count: moves[0].length, point: moves[0].point };
    if (proof.winner === turn) return t("proofs.wins", values);
    const isMarked = provedBadges(place).length > 0;
    return [t("proofs.allLose", values), isMarked && ` ${t("proofs.longest", values)}`];
  }
  return h("p", { id: "proved", role: "status" }, sentence());
}
