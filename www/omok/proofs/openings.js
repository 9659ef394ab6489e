// A guide to renju's 26 openings: what is proved, and what the engine only estimates.

import { say, t } from "../../locales/translate.js";
import { pageOpenings, pageGame } from "../../pkg/page_game.js";
import { notify } from "../../state/notices.js";
import { redraw } from "../../state/redraw.js";
import { button, h, useEffect } from "../../ui/dom.js";
import { askEngine } from "../../worker/engine.js";
import { titleOf } from "../opening/name.js";
import { colorName, emptyBoard } from "../stones.js";
import { OF_OPENINGS } from "./shipped.js";

/** @import { Color, NamedOpening, OpeningName } from "../../pkg/page_game.js" */

const ESTIMATE_MS = 1000;

/** Black's win rate. @type {Map<OpeningName, number>} */
const estimates = new Map();

/** @param {NamedOpening} opening */
const provedWinner = ({ name }) =>
  OF_OPENINGS.find(({ openings }) => openings?.includes(name))?.winner;

/** @param {AbortSignal} signal */
async function estimateTheRest(signal) {
  const start = {
    board: emptyBoard(15),
    turn: /** @type {Color} */ (1),
    procedure: null,
    forfeit: null,
  };
  for (const opening of pageOpenings()) {
    if (provedWinner(opening) || estimates.has(opening.name)) continue;
    const { board, turn } = pageGame({ ...start, rule: "renju", actions: opening.moves }).position;
    const { moves } = await askEngine(signal, "analyze", board, {
      color: turn,
      rule: "renju",
      lines: 1,
      timeLimitMs: ESTIMATE_MS,
    });
    estimates.set(opening.name, 1 - moves[0].winRate);
    redraw();
  }
}

/** A short search wavers by several points. @param {number} rate */
const roughly = (rate) => 10 * Math.max(1, Math.min(9, Math.round(10 * rate)));

/** @param {NamedOpening} opening */
function standing(opening) {
  const [winner, estimate] = [provedWinner(opening), estimates.get(opening.name)];
  if (winner) return h("b", {}, t("proofs.openingProved", { color: colorName(winner) }));
  return estimate === undefined ? "…" : t("proofs.openingEstimate", { black: roughly(estimate) });
}

/** @param {{ open: (moves: string[]) => void }} props */
export function OpeningGuide({ open }) {
  useEffect(() => {
    const leaving = new AbortController();
    estimateTheRest(leaving.signal).catch(
      (error) => leaving.signal.aborted || notify(() => say(error)),
    );
    return () => leaving.abort();
  }, []);
  /** @param {NamedOpening} opening */
  function item(opening) {
    const label = [h("span", {}, titleOf(opening)), " ", h("span", {}, standing(opening))];
    return h(
      "li",
      {},
      button(label, () => (open(opening.moves), scrollTo(0, 0)), { class: "quiet" }),
    );
  }
  return [
    h("p", { class: "fine" }, t("proofs.openingsHow")),
    h("ul", { class: "proof-list" }, pageOpenings().map(item)),
  ];
}
