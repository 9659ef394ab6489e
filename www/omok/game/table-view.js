// The board of a game, and the players above it.

import { setting } from "../../state/settings.js";
import { h } from "../../ui/dom.js";
import { BoardInput } from "../input.js";
import { openingMarks } from "../opening/marks.js";
import { colorName, stoneAt } from "../stones.js";
import { ClockFace } from "./clock.js";
import { SEATS, colorOf, isVisitorsTurn, outcomeOf, standingOf } from "./game.js";
import * as play from "./state.js";
import { headline, playerName } from "./words.js";

/** @import { GameStore } from "./state.js" */

export const showNumbers = setting("game-numbers", [false, true], false);

/** Who holds which colour, whose turn it is, and the clocks. @param {GameStore} store */
export function players(store) {
  const { work } = store.state;
  const { actor, isOver, winner } = standingOf(work);
  const [first, second] = SEATS.map((seat) => {
    const isRunning = seat === actor && play.isTimed(work) && !work.isPaused;
    const [color, name] = [colorOf(work, seat), playerName(work, seat)];
    return h(
      "p",
      {
        class: name.length > 5 ? "player" : "player short",
        "aria-current": seat === (isOver ? winner : actor),
      },
      h("span", {
        class: "stone",
        "data-color": color,
        role: "img",
        "aria-label": colorName(color),
      }),
      h("b", { title: name }, name),
      work.clock !== "none" &&
        h(ClockFace, { read: () => play.timeLeft(store.state, seat), isRunning }),
    );
  });
  return h("div", { class: "players-bar" }, first, second);
}

/** @param {GameStore} store */
export function board(store) {
  const { work, notes } = store.state;
  const { position, stage, isOver } = standingOf(work);
  const moves = position.played.map(({ move }) => move);
  const last = moves.at(-1);
  const places = !stage || ["lay", "play", "offer"].includes(stage.task);
  const takesPoint = places || stage.task === "keep";
  const ringed = notes.hint && /^[a-z]\d/.test(notes.hint) ? notes.hint : null;
  const isHigh = Number(last?.slice(1)) <= position.board.size / 2;
  return h(
    "div",
    { class: "table" },
    h(BoardInput, {
      takesArrows: true,
      scene: {
        board: position.board,
        judgement: position.judgement,
        numbered: showNumbers.get() || stage ? moves : [],
        last,
        fresh: last,
        ...(isOver ? { explained: position.foul } : { suspects: position.suspects, ringed }),
      },
      color: places && isVisitorsTurn(work) ? position.turn : 0,
      play: (point) => takesPoint && !stoneAt(position.board, point) && play.act(store, point),
    }),
    stage && openingMarks(position.board.size, stage),
    isOver &&
      h(
        "p",
        {
          class: `result ${isHigh ? "high" : "low"}`,
          "data-outcome": work.opponent === "human" ? undefined : outcomeOf(work),
        },
        headline(work),
      ),
  );
}
