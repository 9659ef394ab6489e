import { t } from "../../locales/translate.js";
import { pageOpeningName } from "../../pkg/page_game.js";

/**
 * Which of the 26 openings a game begins with, if any. It needs the catalogue area `opening`.
 * @param {number} size @param {import("../../pkg/page_game.js").Move[]} moves
 */
export function openingName(size, moves) {
  const opening = pageOpeningName(size, moves.slice(0, 3));
  if (!opening) return null;
  const values = { name: t(`openingName.${opening.name}`), number: opening.number };
  return t(opening.isDirect ? "opening.direct" : "opening.indirect", values);
}
