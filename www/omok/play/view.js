import { t } from "../../locales/translate.js";
import { readGame, writeGame } from "../../pkg/page_core.js";
import { Desk } from "../../state/desk.js";
import { attempt } from "../../state/draft.js";
import { setting } from "../../state/storage.js";
import { earlierWork, linkTool, undoTools, visitBanner } from "../../ui/desk-parts.js";
import { button, h, row, tool } from "../../ui/dom.js";
import { menu, select, settingToggle } from "../../ui/fields.js";
import { download, pickFile, readText, savePng } from "../../ui/files.js";
import { fold, layout, lead, tools, verdict } from "../../ui/layout.js";
import { slider, stepButtons } from "../../ui/stepper.js";
import { textBox } from "../../ui/text-box.js";
import { advice, reviewPanel } from "../analysis/review-view.js";
import { analysisPanel, suggestions } from "../analysis/view.js";
import { boardPainter } from "../draw.js";
import { BoardInput } from "../input.js";
import { ruleSelect, sizeSelect } from "../menus.js";
import {
  findThreat,
  findWin,
  foursOnlyToggle,
  openProof,
  proofSentence,
  showWin,
} from "../proof.js";
import { colorName, moveName } from "../stones.js";
import * as table from "./state.js";

/** @import { PlayDesk } from "./state.js" */

const showNumbers = setting("move-numbers", [true, false], true);
const EXTENSIONS = /** @type {const} */ ([
  ["sgf", "sgf"],
  ["psq", "psq"],
  ["moves", "txt"],
]);

/** @param {PlayDesk["state"]} state @returns {import("../../ui/layout.js").Sentence} */
function sentence({ work, notes }) {
  const { ending, endedAfter, winner, foul, turn } = table.standingOf(work);
  const number = endedAfter ?? work.shown;
  const values = { number, point: moveName(work.game.moves[number - 1] ?? "") };
  if (notes.hint) return { text: t("play.hint", { point: moveName(notes.hint) }) };
  if (ending === "unfinished")
    return { text: t(number ? "play.turn" : "play.first", { ...values, color: colorName(turn) }) };
  const count = work.game.moves.length - number;
  const text = t(`play.${ending}`, {
    ...values,
    color: colorName(winner),
    foul: foul?.foul ? t(`foul.${foul.foul}`) : "",
  });
  return { text: count ? `${text} ${t("play.movesAfter", { count })}` : text, tone: "good" };
}

/** @param {PlayDesk} desk */
function startOf(desk) {
  const { board, turn } = table.standingOf(desk.state.work);
  return { board, turn, rule: desk.state.work.game.rule };
}

/** @type {import("../../ui/desk-parts.js").Preview} */
function preview(record) {
  const work = table.TABLE.read(record);
  const count = work.game.moves.length;
  const { board } = table.standingOf({ ...work, shown: count });
  return { text: t("play.kept", { count }), painter: boardPainter({ board }) };
}

/** @param {PlayDesk} desk */
function draw(desk) {
  const { work, notes, choices } = desk.state;
  const { game, shown, draft } = work;
  const { board, turn, judgement, suspects, foul, endedAfter } = table.standingOf(work);
  const [enabled, last] = [table.mayMove(desk.state), game.moves[shown - 1]];
  const marks =
    endedAfter === null
      ? { suspects, ringed: notes.hint === "pass" ? null : notes.hint }
      : { explained: foul };
  const numbered = showNumbers.get() ? game.moves.slice(0, shown) : [];
  const start = enabled ? startOf(desk) : null;
  const badges = [
    ...(start ? suggestions(start) : []),
    ...(notes.review ? advice(notes.review, shown) : []),
  ];
  const scene = { board, judgement, numbered, last, fresh: last, badges, ...marks };
  const proof = openProof(desk);
  const go = (/** @type {number} */ to) => table.goTo(desk, to);
  const settings = () => [
    row(
      select(
        t("play.opponent"),
        table.OPPONENTS,
        choices.opponent,
        (name) => t(`play.${name}`),
        (opponent) => desk.choose({ opponent }),
      ),
      choices.opponent !== "human" &&
        select(t("play.side"), /** @type {const} */ ([1, 2]), choices.side, colorName, (side) =>
          desk.choose({ side }),
        ),
    ),
    row(
      ruleSelect(game.rule, (rule) => table.setRule(desk, rule)),
      sizeSelect(game.size, (size) => table.newGame(desk, size)),
    ),
    lead(t(`rule.about.${game.rule}`)),
    settingToggle(t("play.numbers"), showNumbers),
    foursOnlyToggle(),
  ];
  const record = () => [
    textBox({
      label: t("record.text"),
      rows: 4,
      text: draft ?? writeGame(game, "moves"),
      error: draft && attempt(() => readGame(draft)).error,
      edit: (text, isPasted) => table.setText(desk, text, isPasted),
    }),
    tools(
      tool("open", t("file.open"), () =>
        pickFile((file) => readText(file, (text) => table.setText(desk, text))),
      ),
      menu(
        "save",
        t("record.save"),
        EXTENSIONS.map(([format, extension]) => [
          t(`record.${format}`),
          () => download(`omok.${extension}`, new Blob([writeGame(game, format)])),
        ]),
      ),
      button(t("savePng"), () => savePng("omok.png", boardPainter(scene))),
    ),
  ];
  return layout({
    top: visitBanner(desk),
    hero: h(
      BoardInput,
      proof?.board ?? {
        scene,
        color: enabled ? turn : 0,
        play: (point) => table.play(desk, point),
      },
    ),
    panel: [
      verdict(proof?.sentence ?? proofSentence(notes.proof) ?? sentence(desk.state), desk.task),
      proof?.controls,
      stepButtons(shown, game.moves.length, go),
      slider(t("play.slider"), shown, game.moves.length, go),
      row(
        button(t("hint"), () => table.hint(desk), { enabled }),
        button(t("proof.find"), () => findWin(desk, startOf(desk)), { enabled }),
        button(t("threat.find"), () => findThreat(desk, startOf(desk)), { enabled }),
        button(t("review.start"), () => table.review(desk)),
        button(t("play.pass"), () => table.play(desk, "pass"), { enabled }),
      ),
      analysisPanel(start, ([first]) => table.play(desk, first)),
      notes.review &&
        reviewPanel(notes.review, {
          shown,
          go,
          showWin: (line) => showWin(desk, startOf(desk), line),
        }),
      tools(
        undoTools(desk),
        tool("restart", t("play.new"), () => table.newGame(desk)),
        linkTool(desk),
      ),
      earlierWork(desk, preview),
      fold(t("play.game"), settings, true),
      fold(t("record.title"), record, true),
    ],
  });
}

/** @param {import("../../app/routes.js").Route} route @returns {import("../../app/routes.js").View} */
export function open(route) {
  const desk = Desk.open(table.TABLE, route);
  /** @type {Record<string, number>} */
  const steps = {
    ArrowLeft: -1,
    PageUp: -1,
    ArrowRight: 1,
    PageDown: 1,
    Home: -Infinity,
    End: Infinity,
  };
  return {
    draw: () => draw(desk),
    history: desk,
    paste: (text) => table.setText(desk, text),
    drop: (file) => readText(file, (text) => table.setText(desk, text)),
    key({ key }) {
      if (key in steps) table.goTo(desk, desk.state.work.shown + steps[key]);
      return key in steps;
    },
  };
}
