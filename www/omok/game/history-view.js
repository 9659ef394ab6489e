// The games that were played, and the score.

import { t } from "../../locales/translate.js";
import { h } from "../../ui/dom.js";
import { earlierWork } from "../../ui/earlier-work.js";
import { fold } from "../../ui/layout.js";
import { boardPainter } from "../draw.js";
import { readGame, standingOf } from "./game.js";
import { scores, suggestedLevel } from "./score.js";
import { headline, termsOf } from "./words.js";

const COLUMNS = /** @type {const} */ (["won", "aided", "drawn", "lost"]);

/** @type {import("../../ui/earlier-work.js").Preview} */
function preview(content) {
  const game = readGame(content);
  const { board, played } = standingOf(game).position;
  return {
    name: `${headline(game)} · ${t(`player.${game.opponent}`)}`,
    detail: `${termsOf(game)} · ${t("play.kept", { count: played.length })}`,
    picture: boardPainter({ board }),
    at: game.began,
  };
}

/** @param {import("./state.js").GameStore} store */
export const gameList = (store) =>
  earlierWork(store, preview, { title: "game.earlier", lead: "game.earlierHow" });

function scoreTable() {
  const heads = COLUMNS.map((column) => h("th", { scope: "col" }, t(`score.${column}`)));
  const rows = scores().map((score) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, t(`player.${score.level}`)),
      COLUMNS.map((column) => h("td", {}, score.games ? score[column] : "–")),
    ),
  );
  return [
    h(
      "table",
      { class: "score" },
      h("thead", {}, h("tr", {}, h("td", {}), heads)),
      h("tbody", {}, rows),
    ),
    h("p", { class: "fine" }, t("score.suggestion", { level: t(`player.${suggestedLevel()}`) })),
  ];
}

export const scoreFold = () => fold(t("score.title"), scoreTable);
