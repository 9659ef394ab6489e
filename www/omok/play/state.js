// The game that is being played or replayed, and what can be done to it.

import { say, t } from "../../locales/translate.js";
import { pageReadLink, pageStanding, pageWriteLink, readGame } from "../../pkg/page_core.js";
import { required } from "../../state/desk.js";
import { attempt, keptDraft, setTyped } from "../../state/draft.js";
import { notify } from "../../state/notices.js";
import { oneOf } from "../../state/storage.js";
import { range } from "../../ui/dom.js";
import { ask } from "../../worker/client.js";
import { Review } from "../analysis/review.js";
import { emptyBoard, stoneAt } from "../stones.js";

/** @import { Color, Game, Move, Point, Rule, Strength } from "../../pkg/page_core.js" */
/** @typedef {{ game: Game & { rule: Rule }, shown: number, draft: string | null }} Table */
/** @typedef {{ opponent: Strength | "human", side: Color }} Choices */
/** @typedef {{ proof: import("../proof.js").Proof | null, hint: Move | null, review: Review | null, reviewed?: Game }} Notes */
/** @typedef {import("../../state/desk.js").Desk<Table, Notes, Choices>} PlayDesk */

export const OPPONENTS = /** @type {const} */ ([
  "human",
  "beginner",
  "easy",
  "casual",
  "medium",
  "strong",
  "hard",
]);
const THINKING_MS = 1000;

/** @param {Game} game @param {Rule} rule For a record that names none. @returns {Table} */
const tableFor = (game, rule) => ({
  game: { ...game, rule: game.rule ?? rule },
  shown: game.moves.length,
  draft: null,
});

/** @param {Table} table */
export const standingOf = ({ game, shown }) =>
  pageStanding({
    board: emptyBoard(game.size),
    rule: game.rule,
    moves: game.moves.slice(0, shown),
  });

/** @param {PlayDesk["state"]} state */
export function isComputersTurn({ work, choices }) {
  const { endedAfter, turn } = standingOf(work);
  const isAtEnd = work.shown === work.game.moves.length;
  return endedAfter === null && choices.opponent !== "human" && turn !== choices.side && isAtEnd;
}

/** @type {import("../../state/desk.js").Kind<Table, Notes, Choices>} */
export const TABLE = {
  name: "omok/play",
  example: () => tableFor(readGame("h8 i9 j8 i8 i7 g9 h6 k9 j9 j10"), "renju"),
  write: ({ game, shown, draft }, choices) => ({
    link: pageWriteLink({ game }),
    extra: { shown, ...choices, draft: keptDraft(draft) },
  }),
  read({ link, extra }) {
    const table = tableFor(required(pageReadLink(String(link)).game), "standard");
    const { shown = table.shown, draft } = Object(extra);
    return { ...table, shown: oneOf(range(0, table.shown), shown), draft: keptDraft(draft) };
  },
  choices({ extra }) {
    const { opponent = "human", side = 1 } = Object(extra);
    return {
      opponent: oneOf(OPPONENTS, opponent),
      side: oneOf(/** @type {const} */ ([1, 2]), side),
    };
  },
  isWorthKeeping: ({ game }) => game.moves.length > 0,
  notes({ game }, earlier) {
    const review = earlier?.reviewed === game ? earlier.review : null;
    if (!review) earlier?.review?.task.stop();
    return { proof: null, hint: null, review, reviewed: game };
  },
  follow(desk) {
    const { opponent } = desk.state.choices;
    // Its move joins the visitor's, so that one undo takes back both.
    if (isComputersTurn(desk.state) && opponent !== "human")
      think(desk, opponent, (move) => desk.amend(withMove(desk.state.work, move)));
  },
};

/** @param {Table} table @param {Move} move @returns {Table} */
const withMove = ({ game, shown }, move) => ({
  game: { ...game, moves: [...game.moves.slice(0, shown), move] },
  shown: shown + 1,
  draft: null,
});

/** @param {PlayDesk} desk @param {Strength} level @param {(move: Move) => void} use */
function think(desk, level, use) {
  const { board, turn } = standingOf(desk.state.work);
  const options = {
    color: turn,
    rule: desk.state.work.game.rule,
    level,
    timeLimitMs: THINKING_MS,
    seed: Date.now(),
  };
  desk.task.run(
    () => t("play.thinking"),
    async (signal) => use((await ask(signal, "chooseMove", board, options)).point ?? "pass"),
    // If the computer is stopped in mid-thought, the visitor takes over its stones.
    {
      timeLimitMs: THINKING_MS,
      cancelled: () => isComputersTurn(desk.state) && desk.choose({ opponent: "human" }),
    },
  );
}

/** @param {PlayDesk} desk */
export const hint = (desk) => think(desk, "hard", (move) => desk.note({ proof: null, hint: move }));

/** @param {PlayDesk["state"]} state */
export const mayMove = (state) =>
  standingOf(state.work).endedAfter === null && !isComputersTurn(state);

/** @param {PlayDesk} desk @param {Move} move */
export function play(desk, move) {
  const { work } = desk.state;
  if (!mayMove(desk.state) || stoneAt(standingOf(work).board, move)) return;
  const { error } = attempt(() => pageWriteLink({ game: withMove(work, move).game }));
  if (error) notify(() => say(error));
  else if (work.shown < work.game.moves.length) desk.replace(withMove(work, move));
  else desk.edit(withMove(work, move));
}

/** @param {PlayDesk} desk @param {number} shown */
export function goTo(desk, shown) {
  const { work } = desk.state;
  desk.amend({ ...work, shown: Math.max(0, Math.min(work.game.moves.length, shown)) });
}

/** @param {PlayDesk} desk */
export const newGame = (desk, size = desk.state.work.game.size) =>
  desk.replace(tableFor({ size, rule: null, moves: [] }, desk.state.work.game.rule));

/** @param {PlayDesk} desk @param {Rule} rule */
export const setRule = (desk, rule) =>
  desk.edit({ ...desk.state.work, game: { ...desk.state.work.game, rule }, draft: null });

/** @param {PlayDesk} desk @param {string} draft */
export function setText(desk, draft, isPasted = true) {
  const { work } = desk.state;
  const { value, error } = attempt(() => readGame(draft));
  setTyped(desk, { ...(value ? tableFor(value, work.game.rule) : work), draft }, isPasted);
  if (error && isPasted) notify(() => say(error));
}

/** @param {PlayDesk} desk */
export function review(desk) {
  const { game } = desk.state.work;
  desk.state.notes.review?.task.stop();
  const { endedAfter } = standingOf({ ...desk.state.work, shown: game.moves.length });
  const moves = game.moves.slice(0, endedAfter ?? undefined);
  desk.note({
    review: new Review({ board: emptyBoard(game.size), turn: 1, rule: game.rule, moves }),
  });
}
