// The dialog in which a picture is read: the picture, the board that was read, and the corrections.

import { say, t } from "../../locales/translate.js";
import { pageOmokChoices } from "../../pkg/page_core.js";
import { button, h, iconButton, row } from "../../ui/dom.js";
import { segments } from "../../ui/fields.js";
import { Reveal, layout, verdict } from "../../ui/layout.js";
import { BoardInput } from "../input.js";
import { sizeSelect } from "../menus.js";
import { DOUBT, Overlay } from "./overlay.js";
import * as actions from "./state.js";

export { openPicture } from "./state.js";

/** @import { View } from "../../app/routes.js" */
/** @import { Reading, Scanning } from "./state.js" */

const SHIFTS = /** @type {const} */ ([
  ["left", -1, 0],
  ["up", 0, 1],
  ["down", 0, -1],
  ["right", 1, 0],
]);

/** @param {Scanning} scanning @returns {import("../../ui/layout.js").Sentence} */
function sentence({ reading, tool, isUnread }) {
  if (isUnread) return { text: t("scan.reading") };
  if (!reading) return { text: t("scan.noBoard"), tone: "bad" };
  if (tool !== "stones") return { text: t(`scan.how.${tool}`) };
  const { board, unsure } = reading;
  if (unsure.length) return { text: t("scan.unsure", { count: unsure.length }), tone: "bad" };
  const [count, black, white] = [actions.orderOf(reading), board.black, board.white].map(
    ({ length }) => length,
  );
  return {
    text:
      count === black + white && count
        ? t("scan.game", { count })
        : t("scan.position", { black, white }),
  };
}

/** @param {Reading} reading */
function shiftButtons(reading) {
  const buttons = SHIFTS.map(([name, right, up]) => {
    const moved = actions.shifted(reading, right, up);
    return iconButton(
      "next",
      t(`scan.shift.${name}`),
      () => actions.change({ reading: moved, held: null }),
      {
        enabled: Boolean(moved),
        "data-way": name,
      },
    );
  });
  return h("div", { class: "shift" }, buttons);
}

/** @param {Scanning} scanning @param {Reading} reading */
function readingPanel(scanning, reading) {
  const { board, unsure, numbered, warnings, places } = reading;
  const order = actions.orderOf(reading);
  const doubts = [
    ...warnings.map((warning) => say(warning)),
    order.length < numbered.length && t("scan.orderLost"),
  ];
  /** @type {import("../input.js").Props} */
  const props = {
    scene: {
      board,
      numbered: order.map(({ point }) => point),
      lit: unsure.map((point) => ({ point, stroke: DOUBT })),
      ringed: scanning.held,
    },
    color: 0,
    play: (point) => actions.touch(scanning, point),
    set: (point, stone) => actions.setStone(reading, point, stone),
  };
  return [
    doubts.map((doubt) => doubt && h("p", { class: "banner doubt" }, doubt)),
    h("div", { class: "as-read" }, h(BoardInput, props)),
    unsure.length > 0 &&
      h("p", { class: "fine" }, t("scan.unsurePoints", { points: unsure.join(" ") })),
    row(
      sizeSelect(pageOmokChoices(), board.size, (size) => actions.readAgain(scanning, { size })),
      places.length < board.size ** 2 && shiftButtons(reading),
    ),
  ];
}

/** @param {Scanning} scanning @param {NonNullable<View["takeScan"]>} take */
function draw(scanning, take) {
  const { picture, reading, tool, corners, isUnread } = scanning;
  const open = (/** @type {Reading} */ read) => (
    actions.close(),
    take(read.board, actions.recordOf(read))
  );
  /** @type {Scanning["tool"][]} */
  const tools = reading?.numbered.length ? ["stones", "numbers", "corners"] : ["stones", "corners"];
  return layout({
    hero: h(Overlay, { scanning }),
    panel: [
      verdict(sentence(scanning), actions.task),
      !isUnread &&
        h(
          "div",
          { class: "actions" },
          reading && tool !== "corners"
            ? button(t("scan.open"), () => open(reading), { class: "primary" })
            : button(t("scan.again"), () => actions.readAgain(scanning, { corners }), {
                class: "primary",
              }),
          button(t("cancel"), actions.close),
        ),
      reading &&
        segments(
          t("scan.correct"),
          tools,
          tool,
          (name) => t(`scan.tool.${name}`),
          (tool) => actions.change({ tool, held: null }),
        ),
      reading && readingPanel(scanning, reading),
      h(Reveal, { selector: ".hero, .status", moment: picture }),
    ],
  });
}

/** What stands in for a view while its picture is open. Other input closes it. @param {View} view @returns {View | null} */
export function dialogFor({ takeScan, paste, drop }) {
  const { scanning, close } = actions;
  if (!scanning || !takeScan) return null;
  return {
    draw: () => draw(scanning, takeScan),
    takeScan,
    paste: (text) => (close(), paste?.(text)),
    drop: (file, all) => (close(), drop?.(file, all)),
  };
}
