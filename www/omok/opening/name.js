import { t } from "../../locales/translate.js";
import { pageOpeningName } from "../../pkg/page_game.js";

/** @param {import("../../pkg/page_game.js").NamedOpening} opening */
export const titleOf = ({ name, number, isDirect }) =>
  t(isDirect ? "opening.direct" : "opening.indirect", { name: t(`openingName.${name}`), number });

/**
 * Which of the 26 openings a game begins with, if any. It needs the catalogue area `game`.
 * @param {number} size @param {import("../../pkg/page_game.js").Move[]} moves
 */
export function openingName(size, moves) {
  const opening = pageOpeningName(size, moves.slice(0, 3));
  return opening ? titleOf(opening) : null;
}
