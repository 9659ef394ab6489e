// The record as a whole: its games, its players, its text, and its files.

import { t } from "../../locales/translate.js";
import { PageTree, pageStanding } from "../../pkg/page_core.js";
import { attempt } from "../../state/draft.js";
import { h, iconButton, row } from "../../ui/dom.js";
import { inputOf, menu, select } from "../../ui/fields.js";
import { tools } from "../../ui/layout.js";
import { textBox } from "../../ui/text-box.js";
import { saveDiagram } from "../diagram.js";
import { ENCODINGS, encodingName, encodingSelect } from "../encodings.js";
import { openingName } from "../opening/name.js";
import { libEncodingOf, save, setEncoding, setText } from "./files.js";
import { goTo, setWords } from "./state.js";
import { variationOf, viewOf } from "./study.js";
import { textField } from "./tools-view.js";

/** @import { StudyStore } from "./state.js" */

const FORMATS = /** @type {const} */ (["sgf", "lib", "psq", "moves"]);

/** @param {StudyStore} store */
function readingSelect(store) {
  const { source } = store.state.work;
  if (!source || source.isOwn) return null;
  return encodingSelect(t("study.readAs"), source.encoding, (name) => setEncoding(store, name));
}

/** @param {StudyStore} store */
export function garbledBanner(store) {
  const choice = store.state.work.isGarbled && readingSelect(store);
  return choice && h("div", { class: "banner" }, h("p", {}, t("study.garbled")), choice);
}

/** Which game of a collection this is, who played it, how it ended, and its opening. @param {StudyStore} store */
export function gameHeading(store) {
  const { work } = store.state;
  const { line, gameCount, black, white, result, statedResult } = viewOf(work);
  const { board, turn, moves } = variationOf(work);
  const isFromStart = turn === 1 && board.black.length + board.white.length === 0;
  const opening = isFromStart && openingName(board.size, moves);
  const players = (black + white).trim() && `${black || "?"} – ${white || "?"}`;
  const ending = statedResult ? t(`collection.result.${statedResult}`) : result;
  const words = [players, ending, opening].filter(Boolean).join(" · ");
  const show = (/** @type {number} */ game) =>
    goTo(store, Infinity, [Math.max(0, Math.min(gameCount - 1, Math.round(game) || 0))]);
  const picker = () =>
    h(
      "div",
      { class: "games" },
      iconButton("back", t("study.previousGame"), () => show(line[0] - 1), {
        enabled: line[0] > 0,
      }),
      h("input", {
        type: "number",
        min: 1,
        max: gameCount,
        value: line[0] + 1,
        "aria-label": t("study.gameNumber"),
        onChange: (/** @type {Event} */ event) => show(inputOf(event).valueAsNumber - 1),
      }),
      t("study.ofGames", { count: gameCount }),
      iconButton("next", t("study.nextGame"), () => show(line[0] + 1), {
        enabled: line[0] + 1 < gameCount,
      }),
    );
  return [gameCount > 1 && picker(), words && h("p", { class: "players" }, words)];
}

/** @param {StudyStore} store */
export function playerFields(store) {
  const view = viewOf(store.state.work);
  const fields = /** @type {const} */ (["black", "white", "result"]).map((kind) =>
    textField(t(`study.${kind}`), view[kind], (text) => setWords(store, kind, text)),
  );
  return row(...fields);
}

/** Reading a draft makes a tree, so it is not done again at every drawing. */
let checked = { draft: "", error: /** @type {unknown} */ (null) };

/** @param {string} draft */
function errorIn(draft) {
  if (draft !== checked.draft)
    checked = {
      draft,
      error: attempt(() => PageTree.open(draft, { rule: "standard" }).free()).error,
    };
  return checked.error;
}

/** Of what is on the board, or of the rest of the line, numbered from 1. @param {import("./study.js").Study} study @param {import("../draw.js").Scene} scene */
function diagramMenu(study, scene) {
  const whole = variationOf(study, Infinity);
  const numbered = whole.moves.slice(variationOf(study).moves.length);
  /** @param {"position" | "line"} kind @returns {[string, () => unknown][]} */
  const items = (kind) =>
    /** @type {const} */ (["png", "svg"]).map((format) => [
      t(`diagram.${kind}`, { format: format.toUpperCase() }),
      () =>
        saveDiagram(
          kind === "line" ? { board: pageStanding(whole).board, numbered } : scene,
          format,
        ),
    ]);
  return menu("examples", t("diagram.title"), [
    ...items("position"),
    ...(numbered.length ? items("line") : []),
  ]);
}

/** @param {StudyStore} store @param {import("../draw.js").Scene} scene */
export function recordFold(store, scene) {
  const { work } = store.state;
  const libEncoding = libEncodingOf(store.state);
  const libEncodings = [...new Set([...ENCODINGS, libEncoding])];
  const saving = (/** @type {(typeof FORMATS)[number]} */ format) =>
    /** @type {[string, () => void]} */ ([
      t(`record.${format}`),
      () => work.awaited || save(store, format),
    ]);
  return [
    textBox({
      label: t("record.text"),
      rows: 3,
      text: work.draft ?? viewOf(work).text,
      error: work.draft && errorIn(work.draft),
      edit: (text, isPasted) => setText(store, text, isPasted),
    }),
    tools(diagramMenu(work, scene), menu("save", t("record.save"), FORMATS.map(saving))),
    row(
      !work.isGarbled && readingSelect(store),
      select(t("study.libEncoding"), libEncodings, libEncoding, encodingName, (chosenEncoding) =>
        store.choose({ chosenEncoding }),
      ),
    ),
  ];
}
