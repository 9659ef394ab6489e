// The puzzles from the visitor's own games.

import { language } from "../../app/settings.js";
import { t } from "../../locales/translate.js";
import { attempt } from "../../state/draft.js";
import { Picture } from "../../ui/canvas.js";
import { button, h, iconButton } from "../../ui/dom.js";
import { fold } from "../../ui/layout.js";
import { boardPainter } from "../draw.js";
import { colorName } from "../stones.js";
import { duePuzzles, isDue, ownPuzzles, retire } from "./practice.js";
import { PUZZLES_A_PAGE, printSheet } from "./print.js";
import { PUZZLE, openOwn } from "./state.js";

/** @import { OwnPuzzle } from "./practice.js" */
/** @import { PuzzleStore } from "./state.js" */

/** Each has a picture to draw, so only the soonest are listed. */
const MAX_LISTED = 4 * PUZZLES_A_PAGE;

/** When it returns. @param {OwnPuzzle} own */
export function dueWords(own) {
  if (own.due === null) return t("practice.retired");
  const day = new Date(own.due).toLocaleDateString(language.get(), {
    month: "long",
    day: "numeric",
  });
  return t(isDue(own) ? "practice.today" : "practice.returns", { day });
}

/** @param {PuzzleStore} store */
function list(store) {
  const listed = ownPuzzles()
    .slice(0, MAX_LISTED)
    .flatMap((own) => {
      const puzzle = attempt(() => PUZZLE.read({ link: own.link })).value;
      return puzzle ? [{ own, puzzle }] : [];
    });
  const items = listed.map(({ own, puzzle: { board, goal, turn } }) =>
    h(
      "li",
      { key: own.link },
      button(
        [
          h(Picture, { painter: boardPainter({ board }), label: t("work.picture") }),
          h(
            "span",
            {},
            t(`omokPuzzle.${goal}`, { color: colorName(turn) }),
            h("small", {}, dueWords(own)),
          ),
        ],
        () => openOwn(store, own.link),
      ),
      iconButton("clear", t("practice.retire"), () => retire(own.link)),
    ),
  );
  return [
    h("p", { class: "fine" }, t("practice.about")),
    h("ul", { class: "shelf" }, items),
    button(t("practice.print"), () =>
      printSheet(
        store,
        listed.map(({ puzzle }) => puzzle),
      ),
    ),
  ];
}

/** @param {PuzzleStore} store */
export function ownFold(store) {
  const count = ownPuzzles().length;
  return count > 0 && fold(t("practice.title", { count }), () => list(store));
}

/** The next that is due, other than the one on show. @param {PuzzleStore} store */
export const nextDue = (store) => duePuzzles().find(({ link }) => link !== store.link());

/** @param {PuzzleStore} store */
export function dueButton(store) {
  const next = nextDue(store);
  return (
    next &&
    button(t("practice.due", { count: duePuzzles().length }), () => openOwn(store, next.link))
  );
}
