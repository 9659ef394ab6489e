import { say, t } from "../locales/translate.js";
import { judgeOmok, pageReadBoard, pageWriteBoard } from "../pkg/star_omok.js";
import { Work } from "../state/work.js";
import { button, fill, h, row } from "../ui/dom.js";
import { segments } from "../ui/fields.js";
import { fileOpener } from "../ui/files.js";
import { card, layout, lead, verdict } from "../ui/layout.js";
import { taskBar } from "../ui/task.js";
import { attempt, outputBox, textBox } from "../ui/text-box.js";
import { visitBanner, workBar } from "../ui/work-bar.js";
import { boardInput } from "./input.js";
import { ruleMenu, sizeMenu } from "./menus.js";
import { POSITION, exampleMenu } from "./position.js";
import { proofExplorer } from "./proof.js";
import { colorName, coordinates, emptyBoard, stoneAt, withStone, suspectsOn } from "./stones.js";

/** @import { Color, Point, Stones } from "../pkg/star_omok.js" */

/** @param {import("../app/routes.js").Visit} visit */
export function mount({ code, signal }) {
  const work = Work.open(POSITION, code);
  /** @type {Color | 0} */
  let tool = 1;

  /** @param {Stones} board */
  const setBoard = (board) => work.set({ ...work.state, board, draft: null });
  /** @param {string} draft @param {string} [group] */
  const setText = (draft, group) =>
    work.set(
      {
        ...work.state,
        board: attempt(() => pageReadBoard(draft)).value ?? work.state.board,
        draft,
      },
      group,
    );
  /** @param {Point} point @param {Color | 0} stone */
  const set = (point, stone) =>
    stoneAt(work.state.board, point) !== stone &&
    setBoard(withStone(work.state.board, point, stone));
  /** @param {number} size */
  function resize(size) {
    const fits = (/** @type {Point} */ point) =>
      Math.max(...Object.values(coordinates(point))) < size;
    setBoard({
      size,
      black: work.state.board.black.filter(fits),
      white: work.state.board.white.filter(fits),
    });
  }

  const input = boardInput(signal, {
    play: (point) =>
      proof.defend(point) || set(point, stoneAt(work.state.board, point) === tool ? 0 : tool),
    set,
  });
  const status = verdict();
  const task = taskBar(signal, () => proof.close());
  const proof = proofExplorer({ input, status, task, closed: render });
  const text = textBox(t("text.input"), 19, (draft) => setText(draft, "typing"));
  const output = outputBox();
  const warnings = h("ul", { class: "warnings" });
  const rules = ruleMenu((rule) => work.set({ ...work.state, rule }));
  const sizes = sizeMenu(resize);
  const tools = segments(
    t("judge.tool"),
    /** @type {const} */ ([1, 2, 0]),
    (stone) => (stone ? colorName(stone) : t("erase")),
    (stone) => {
      tool = stone;
      proof.close();
    },
  );

  function render() {
    const { board, rule, draft } = work.state;
    const error = draft === null ? null : attempt(() => pageReadBoard(draft)).error;
    const judgement = judgeOmok(board, { rule });
    const suspects = suspectsOn(board, { rule, color: rule === "omok" ? tool || 1 : 1 });
    const judgeCoordinates = board.size === 19 && rule === "standard";
    input.show({ board, judgement, suspects, judgeCoordinates, marksStart: true }, tool);
    text.show(draft ?? pageWriteBoard(board), error);
    output.show(error ? "" : judgement.output);
    fill(
      warnings,
      judgement.warnings.map((warning) => h("li", {}, say(warning))),
    );
    rules.show(rule);
    sizes.show(board.size);
    const [idle] = judgement.idleLines;
    if (error) status.show(t("text.broken"), "bad");
    else if (judgement.start)
      status.show(
        t(judgeCoordinates ? "judge.wins" : "judge.winsAt", {
          color: colorName(judgement.winner),
          point: judgement.lines[0].stones[0],
          ...judgement.start,
        }),
        "good",
      );
    else
      status.show(
        t(!idle ? "judge.none" : idle.stones.length > 5 ? "judge.tooLong" : "judge.shutIn", {
          count: idle?.stones.length ?? 0,
        }),
      );
  }
  work.follow(signal, proof.close);

  /** @param {Color} color */
  const prove = (color) =>
    button(t("proof.for", { color: colorName(color) }), () =>
      proof.find(work.state.board, work.state.rule, color),
    );
  return layout(
    [input.canvas, status.element, input.remark, task.element],
    [
      visitBanner(work),
      lead(t("judge.lead")),
      proof.element,
      tools,
      workBar(
        work,
        signal,
        button(t("clear"), () => setBoard(emptyBoard(work.state.board.size))),
      ),
      row(
        exampleMenu((example) => work.set(example)),
        rules.element,
        sizes.element,
      ),
      card(
        t("text.title"),
        row(text.element, output.element),
        warnings,
        row(
          fileOpener(signal, (opened) => setText(opened)),
          input.pngButton,
        ),
      ),
      card(t("proof.find"), row(prove(1), prove(2))),
    ],
  );
}
