import { loadStyle } from "../../app/assets.js";
import { say, t } from "../../locales/translate.js";
import { pageOpening, pageOpeningRules } from "../../pkg/page_core.js";
import { openStore } from "../../state/stores.js";
import { earlierWork } from "../../ui/earlier-work.js";
import { linkTool, undoTools, visitBanner } from "../../ui/store-parts.js";
import { button, h, row, tool } from "../../ui/dom.js";
import { segments, select } from "../../ui/fields.js";
import { fold, layout, lead, tools, verdict } from "../../ui/layout.js";
import { boardPainter } from "../draw.js";
import { BoardInput } from "../input.js";
import { OPPONENTS } from "../play/state.js";
import { colorName } from "../stones.js";
import { playOn } from "./hand-over.js";
import { marks, offerLetter } from "./marks.js";
import { openingName } from "./name.js";
import { OPENING, SEATS, act, isComputersTurn, restart, rulesFor, setRule } from "./state.js";
import { playerName, question, story } from "./words.js";

/** @import { Election, OpeningStanding, Procedure } from "../../pkg/page_core.js" */
/** @import { Choices, OpeningStore } from "./state.js" */

/** @param {Procedure} procedure */
const procedureName = (procedure) => t(`opening.rule.${procedure}`);

/** Who holds which colour for now. @param {OpeningStanding} standing @param {Choices} choices */
function seats({ black, actor }, choices) {
  const seated = SEATS.map((seat) => {
    const color = seat === black ? 1 : 2;
    return h(
      "li",
      { "aria-current": seat === actor },
      h("span", { class: "stone", "data-color": color }),
      `${playerName(seat, choices)} · ${colorName(color)}`,
    );
  });
  return h("ul", { class: "seats" }, seated);
}

/** The answers that are not given on the board. @param {OpeningStore} store @param {OpeningStanding} standing */
function answers(store, { task, allowed }) {
  if (task === null)
    return button(t("opening.playOn"), () => playOn(store.state), { class: "primary" });
  if (store.state.notes.hasEngineFailed)
    return button(t("play.retry"), () => store.amend(store.state.work), { class: "primary" });
  if (isComputersTurn(store.state)) return null;
  /** @param {(action: string, index: number) => string} label */
  const buttons = (label) =>
    allowed.map((action, index) => button(label(action, index), () => act(store, action)));
  if (task === "swap")
    return buttons((action) => t(`opening.take.${/** @type {Election} */ (action)}`));
  if (task === "keep") return buttons((point, index) => `${offerLetter(index)} ${point}`);
  return task === "declare" && buttons(String);
}

/** @param {OpeningStore} store */
function settings(store) {
  const { work, choices } = store.state;
  const rules = rulesFor(work.procedure);
  const procedures = pageOpeningRules().map(({ procedure }) => procedure);
  return [
    segments(t("opening.procedure"), procedures, work.procedure, procedureName, (procedure) =>
      restart(store, procedure),
    ),
    lead(t(`opening.about.${work.procedure}`)),
    row(
      select(
        t("play.opponent"),
        OPPONENTS,
        choices.opponent,
        (name) => t(`play.${name}`),
        (opponent) => store.choose({ opponent }),
      ),
      choices.opponent !== "human" &&
        select(
          t("opening.seat"),
          SEATS,
          choices.seat,
          (seat) => t(`opening.player.${seat}`),
          (seat) => store.choose({ seat }),
        ),
      rules.length > 1 &&
        select(
          t("rule"),
          rules,
          work.rule,
          (rule) => t(`rule.${rule}`),
          (rule) => setRule(store, rule),
        ),
    ),
  ];
}

/** @type {import("../../ui/earlier-work.js").Preview} */
function preview(content) {
  const opening = OPENING.read(content);
  const { board, moves } = pageOpening(opening);
  const name = t("opening.kept", { rule: procedureName(opening.procedure), count: moves.length });
  return { name, detail: moves.join(" "), picture: boardPainter({ board }) };
}

/** @param {OpeningStore} store */
function draw(store) {
  const { work, choices, notes } = store.state;
  const standing = pageOpening(work);
  const { board, moves, turn, task, deeds } = standing;
  const places = ["lay", "play", "offer"].includes(task ?? "") && !isComputersTurn(store.state);
  const takesPoint = places || task === "keep";
  const [name, last] = [openingName(board.size, moves), moves.at(-1)];
  const told = story(deeds).map(({ who, did }) => h("li", {}, h("b", {}, who), " ", did));
  return layout({
    top: visitBanner(store),
    hero: h(
      "div",
      { class: "opening-board" },
      h(BoardInput, {
        scene: { board, numbered: moves, last, fresh: last },
        color: places ? turn : 0,
        play: (point) => takesPoint && act(store, point),
      }),
      marks(standing),
    ),
    panel: [
      seats(standing, choices),
      verdict({ text: question(standing, choices), tone: task ? "plain" : "good" }, store.task),
      h(
        "p",
        { class: "refusal", role: "alert" },
        notes.hasEngineFailed ? t("play.engineFailed") : notes.refusal ? say(notes.refusal) : null,
      ),
      h("div", { class: `actions answers-to-${task ?? "end"}` }, answers(store, standing)),
      name && h("p", { class: "opening-name" }, name),
      told.length > 0 && h("ol", { class: "story", "aria-label": t("opening.story") }, told),
      tools(
        undoTools(store),
        tool("restart", t("restart"), () => restart(store)),
        linkTool(store),
      ),
      earlierWork(store, preview),
      fold(t("opening.settings"), () => settings(store), true),
    ],
  });
}

/** @param {import("../../app/routes.js").Route} route @returns {Promise<import("../../app/routes.js").View>} */
export async function open(route) {
  await loadStyle("omok/opening/style.css");
  const store = openStore(OPENING, route);
  return { draw: () => draw(store), history: store };
}
