// The way from a finished opening to its game.

import { addressOf } from "../../app/address.js";
import { pageOpening, writeGame } from "../../pkg/page_core.js";
import { openStore } from "../../state/stores.js";
import { STUDY } from "../play/state.js";
import { opened, viewOf } from "../play/study.js";

/** A game that began with this opening goes on. Any other becomes earlier work. @param {import("./state.js").OpeningStore["state"]} state */
export function playOn({ work, choices: { opponent, seat } }) {
  const { board, moves, black } = pageOpening(work);
  const text = writeGame({ size: board.size, rule: work.rule, moves }, "moves");
  const store = openStore(STUDY);
  const begun = viewOf(store.state.work).text.trimEnd();
  if (!`${begun} `.startsWith(`${text.trimEnd()} `)) store.replace(opened(text, work.rule));
  store.choose({ opponent, side: seat === black ? 1 : 2, isHeld: false });
  location.hash = addressOf(STUDY.name);
}
