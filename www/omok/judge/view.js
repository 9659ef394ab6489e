import { intro } from "../../app/intro.js";
import { isPicture, pictureTool, readPicture } from "../../app/pictures.js";
import { say, t } from "../../locales/translate.js";
import {
  pageOmokChoices,
  pageReadBoard,
  pageStanding,
  pageWriteBoard,
} from "../../pkg/page_core.js";
import { attempt } from "../../state/draft.js";
import { notify } from "../../state/notices.js";
import { openStore } from "../../state/stores.js";
import { earlierWork } from "../../ui/earlier-work.js";
import { linkTool, undoTools, visitBanner } from "../../ui/store-parts.js";
import { button, h, row, tool } from "../../ui/dom.js";
import { segments } from "../../ui/fields.js";
import { pickFile, readBytes, readText, savePng } from "../../ui/files.js";
import { Reveal, fold, layout, lead, tools, verdict } from "../../ui/layout.js";
import { outputBox, textBox } from "../../ui/text-box.js";
import { boardPainter } from "../draw.js";
import { exampleMenu } from "../examples.js";
import { BoardInput } from "../input.js";
import { ruleSelect, sizeSelect } from "../menus.js";
import {
  findThreat,
  findWin,
  foursOnlyToggle,
  openProof,
  proofKey,
  proofSentence,
} from "../proof.js";
import { colorName, emptyBoard } from "../stones.js";
import * as judge from "./state.js";

/** @import { Color, Rule, Standing } from "../../pkg/page_core.js" */
/** @import { JudgeStore } from "./state.js" */

/** @param {Standing} standing @param {Rule} rule @returns {import("../../ui/layout.js").Sentence} */
function sentence({ judgement, isForJudge }, rule) {
  const [idle] = judgement.idleLines;
  const under = isForJudge ? "" : ` ${t("judge.under", { rule: t(`rule.${rule}`) })}`;
  if (!judgement.start) {
    const key = !idle ? "judge.none" : idle.stones.length > 5 ? "judge.tooLong" : "judge.shutIn";
    return { text: t(key, { count: idle?.stones.length ?? 0 }) + under };
  }
  const values = { color: colorName(judgement.winner), point: judgement.lines[0].stones[0] };
  const text = t(isForJudge ? "judge.wins" : "judge.winsAt", { ...values, ...judgement.start });
  return { text: text + under, tone: "good" };
}

/** @type {import("../../ui/earlier-work.js").Preview} */
function preview(content) {
  const { board, rule } = judge.LAYOUT.read(content);
  const count = board.black.length + board.white.length;
  const name = t("judge.kept", { size: board.size, rule: t(`rule.${rule}`), count });
  return { name, picture: boardPainter({ board }) };
}

/** @param {JudgeStore} store @param {File} file */
async function openFile(store, file) {
  if (isPicture(file)) return readPicture(file);
  const bytes = await readBytes(file);
  const { value } = attempt(() => bytes && pageReadBoard(bytes));
  if (value?.hasMoreGames) notify(() => t("judge.firstGame"));
  if (value) judge.openBoard(store, value.board, value.rule ?? store.state.work.ownRule);
  // As text, its fault can be shown and mended.
  else if (bytes) readText(file, (text) => judge.setText(store, text));
}

/** @param {Color | 0} stone */
const toolName = (stone) =>
  stone ? [h("i", { class: "stone", "data-color": stone }), colorName(stone)] : t("erase");

/** @param {JudgeStore} store @param {Standing} standing */
const judgesText = (store, { board, judgement }) => [
  row(
    textBox({
      label: t("text.input"),
      rows: 19,
      text: store.state.work.draft ?? pageWriteBoard(board),
      error: store.state.notes.textError,
      isWhole: (text) => !attempt(() => pageReadBoard(text)).error && text.includes("\n"),
      edit: (text, isPasted) => judge.setText(store, text, isPasted),
    }),
    outputBox(store.state.notes.textError ? "" : judgement.output),
  ),
  h(
    "ul",
    { class: "warnings" },
    judgement.warnings.map((warning) => h("li", {}, say(warning))),
  ),
  row(button(t("file.open"), () => pickFile((file) => openFile(store, file)))),
];

/** @param {JudgeStore} store */
function draw(store) {
  const { work, notes, choices } = store.state;
  const { board, rule } = work;
  const standing = pageStanding({ board, rule, turn: choices.tool || undefined });
  const { judgement, suspects, isForJudge: judgeCoordinates } = standing;
  const scene = {
    board,
    judgement,
    suspects,
    judgeCoordinates,
    marksStart: true,
    fresh: notes.placed,
  };
  const proof = openProof(store);
  /** @type {import("../input.js").Props} */
  const editing = {
    scene,
    color: choices.tool,
    play: (point) => judge.useTool(store, point),
    set: (point, stone) => judge.setStone(store, point, stone),
  };
  const said = notes.textError
    ? { text: say(notes.textError), tone: /** @type {const} */ ("bad") }
    : (proofSentence(notes.proof) ?? sentence(standing, rule));
  /** @param {Color} turn */
  const prove = (turn) =>
    row(
      button(t("proof.for", { color: colorName(turn) }), () =>
        findWin(store, { board, rule, turn }),
      ),
      button(t("threat.for", { color: colorName(turn) }), () =>
        findThreat(store, { board, rule, turn }),
      ),
    );
  const options = () => [
    row(
      ruleSelect(pageOmokChoices(), rule, (chosen) => judge.setRule(store, chosen)),
      sizeSelect(pageOmokChoices(), board.size, (size) => judge.resize(store, size)),
      button(t("savePng"), () => savePng("omok.png", boardPainter(scene))),
    ),
    lead(t(`rule.about.${rule}`)),
  ];
  return layout({
    top: visitBanner(store) ?? intro(),
    hero: h(BoardInput, proof?.board ?? editing),
    panel: [
      verdict(proof?.sentence ?? said, store.task),
      proof?.controls ??
        segments(
          t("judge.tool"),
          /** @type {const} */ ([1, 2, 0]),
          choices.tool,
          toolName,
          (tool) => store.choose({ tool }),
        ),
      tools(
        undoTools(store),
        tool("clear", t("clear"), () => judge.openBoard(store, emptyBoard(board.size))),
        exampleMenu((example) => judge.openBoard(store, example.board, example.rule)),
        pictureTool(),
        linkTool(store),
      ),
      lead(t("judge.lead")),
      h(Reveal, { selector: ".hero, .status", moment: notes.proof?.start }),
      earlierWork(store, preview),
      fold(t("judge.options"), options),
      fold(t("proof.find"), () => [prove(1), prove(2), foursOnlyToggle()]),
      fold(t("text.title"), () => judgesText(store, standing), true),
    ],
  });
}

/** @param {import("../../app/routes.js").Route} route @returns {import("../../app/routes.js").View} */
export function open(route) {
  const store = openStore(judge.LAYOUT, route);
  return {
    draw: () => draw(store),
    history: store,
    key: (event) => proofKey(store, event),
    paste: (text) => judge.setText(store, text),
    takeScan: (board) => judge.openBoard(store, board, store.state.work.ownRule),
    drop: (file) => openFile(store, file),
  };
}
