// The way from a finished opening to its game.

import { addressOf } from "../../app/address.js";
import { pageOpening, pageWriteLink } from "../../pkg/page_core.js";
import { Desk } from "../../state/desk.js";
import { TABLE } from "../play/state.js";

/** Play's earlier game goes on its shelf. @param {import("./state.js").OpeningDesk["state"]} state */
export function playOn({ work, choices: { opponent, seat } }) {
  const { board, moves, black } = pageOpening(work);
  const link = pageWriteLink({ game: { size: board.size, rule: work.rule, moves } });
  const table = Desk.open(TABLE);
  table.replace(TABLE.read({ link }));
  table.choose({ opponent, side: seat === black ? 1 : 2, isHeld: false });
  location.hash = addressOf(TABLE.name);
}
