// The defender's question on the board: the threat, and every move that meets it.

import { t } from "../locales/translate.js";
import { pageStanding } from "../pkg/page_core.js";
import { button, h, row } from "../ui/dom.js";
import { colorName } from "./stones.js";

/** @import { DefenceSearch } from "../pkg/page_core.js" */
/** @import { Badge } from "./badges.js" */

/** @type {["defences" | "delays" | "unsettled", string, Badge["tone"]][]} */
const LISTS = [
  ["defences", "✓", "good"],
  ["delays", "4", "best"],
  ["unsettled", "?", "other"],
];

/** @param {import("./proof.js").Start} start @param {DefenceSearch} found @param {{ close(): void, showWin(): void }} actions */
export function openThreat(start, found, { close, showWin }) {
  const { board, judgement, suspects } = pageStanding(start);
  const lists = LISTS.filter(([name]) => found[name].length);
  const values = { color: colorName(3 - start.turn), point: found.threat[0] };
  const outcome = found.defences.length ? "met" : lists.length ? "open" : "lost";
  return {
    /** @type {import("./input.js").Props} */
    board: {
      scene: {
        board,
        judgement,
        suspects: suspects.filter(({ foul }) => foul),
        ringed: found.threat[0],
        badges: lists.flatMap(([name, text, tone]) =>
          found[name].map((point) => ({ point, text, tone })),
        ),
      },
      color: 0,
      play: close,
    },
    /** @type {import("../ui/layout.js").Sentence} */
    sentence: {
      text: t(`threat.${outcome}`, { ...values, count: found.defences.length }),
      tone: outcome === "lost" ? "bad" : "plain",
    },
    controls: h(
      "div",
      { class: "banner proof" },
      row(button(t("threat.show"), showWin), button(t("threat.close"), close)),
      lists.map(([name]) => h("p", {}, t(`threat.${name}`, { points: found[name].join(" ") }))),
    ),
  };
}
