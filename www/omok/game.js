// The game that is being played or replayed.

import { t } from "../locales/translate.js";
import { judgeGame, readGame } from "../pkg/star_omok.js";
import { oneOf } from "../state/storage.js";
import { required } from "../state/work.js";
import { range } from "../ui/dom.js";
import { keptDraft } from "../ui/text-box.js";
import { colorName, colorOfMove } from "./stones.js";

/** @import { Color, Game, Level, Rule } from "../pkg/star_omok.js" */

/**
 * @typedef {object} Table
 * @property {Game & { rule: Rule }} game
 * @property {number} shown How many of its moves are on the board.
 * @property {Level | "human"} opponent
 * @property {Color} side The visitor's colour, against the computer.
 * @property {string | null} draft The record as it was typed.
 */

export const OPPONENTS = /** @type {const} */ (["human", "easy", "medium", "hard"]);

/** A game for two, at its last move. @param {Game} game @param {Rule} rule For a record that names none. @returns {Table} */
export const tableFor = (game, rule) => ({
  game: { ...game, rule: game.rule ?? rule },
  shown: game.moves.length,
  opponent: "human",
  side: 1,
  draft: null,
});

/** @type {import("../state/work.js").Kind<Table>} */
export const TABLE = {
  name: "omok/play",
  example: () => tableFor(readGame("h8 i9 j8 i8 i7 g9 h6 k9 j9 j10"), "renju"),
  pack: ({ game, draft, ...extra }) => ({
    linked: { game },
    extra: { ...extra, draft: keptDraft(draft) },
  }),
  unpack({ game }, { shown, opponent = "human", side = 1, draft }) {
    const table = tableFor(required(game), "standard");
    return {
      ...table,
      shown: oneOf(range(0, table.shown), shown ?? table.shown),
      opponent: oneOf(OPPONENTS, opponent),
      side: oneOf(/** @type {const} */ ([1, 2]), side),
      draft: keptDraft(draft),
    };
  },
};

/** How the game stands at the move shown. @param {Table} table */
export function standing({ game, shown, opponent, side }) {
  const ruling = judgeGame(game);
  const isOver = ruling.move !== null && ruling.move <= shown;
  const turn = colorOfMove(shown);
  return {
    ruling,
    isOver,
    turn,
    isComputersTurn:
      !isOver && opponent !== "human" && turn !== side && shown === game.moves.length,
  };
}

/** @param {Table} table */
export function sentence(table) {
  const { game, shown } = table;
  const { ruling, isOver, turn } = standing(table);
  const name = (/** @type {number} */ number) =>
    game.moves[number - 1] === "pass" ? t("play.pass") : game.moves[number - 1];
  if (!isOver || ruling.move === null || ruling.ending === "unfinished") {
    return t(shown ? "play.turn" : "play.first", {
      color: colorName(turn),
      number: shown,
      point: name(shown) ?? "",
    });
  }
  const values = {
    color: colorName(ruling.winner),
    number: ruling.move,
    point: name(ruling.move),
    foul: ruling.foul ? t(`foul.${ruling.foul}`) : "",
  };
  const after = ruling.movesAfterEnd
    ? ` ${t("play.movesAfter", { count: ruling.movesAfterEnd })}`
    : "";
  return t(`play.${ruling.ending}`, values) + after;
}
