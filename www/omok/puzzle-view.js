import { say, t } from "../locales/translate.js";
import { judgeOmok } from "../pkg/star_omok.js";
import { Work } from "../state/work.js";
import { button, enable, row } from "../ui/dom.js";
import { menu } from "../ui/fields.js";
import { card, layout, lead, verdict } from "../ui/layout.js";
import { taskBar } from "../ui/task.js";
import { visitBanner, workBar } from "../ui/work-bar.js";
import { ask } from "../worker/client.js";
import { boardInput } from "./input.js";
import { proofExplorer } from "./proof.js";
import { LENGTHS, PUZZLE, puzzleFrom } from "./puzzle.js";
import { stoneAt, withMoves, suspectsOn } from "./stones.js";

/** @import { Point } from "../pkg/star_omok.js" */

const TIME_LIMIT_MS = 10_000;

/** @param {import("../app/routes.js").Visit} visit */
export function mount({ code, signal }) {
  const work = Work.open(PUZZLE, code);
  const board = () => withMoves(work.state.board, work.state.played);
  const judgement = () => judgeOmok(board(), { rule: work.state.rule });
  const suspects = () => suspectsOn(board(), { rule: work.state.rule, color: 1 });

  const input = boardInput(signal, { play: (point) => proof.defend(point) || play(point) });
  const status = verdict();
  const task = taskBar(signal, () => proof.close());
  const proof = proofExplorer({ input, status, task, closed: render });
  const heading = lead("");
  const lengths = menu(
    t("omokPuzzle.length"),
    LENGTHS,
    (length) => t(`omokPuzzle.${length}`),
    (length) => open(length, 1),
  );
  const turnPage = (/** @type {number} */ by) =>
    open(work.state.label?.length ?? "short", (work.state.label?.number ?? 0) + by);
  const previous = button(t("omokPuzzle.previous"), () => turnPage(-1));
  const hintButton = button(t("hint"), hint);
  const solutionButton = button(t("omokPuzzle.solution"), () =>
    proof.find(board(), work.state.rule, 1),
  );

  /** @param {(typeof LENGTHS)[number]} length @param {number} number */
  function open(length, number) {
    task.run(t("omokPuzzle.making"), async (stop) =>
      work.set(
        puzzleFrom(
          await ask(stop, "pageOmokPuzzle", { collection: length, number }),
          length,
          number,
        ),
      ),
    );
  }

  /** @param {Partial<import("./draw.js").Scene>} marks */
  function draw(marks = {}) {
    const judged = judgement();
    const isOver = judged.winner !== 0;
    input.show(
      {
        board: board(),
        judgement: judged,
        numbered: work.state.played,
        suspects: isOver ? [] : suspects(),
        ...marks,
      },
      isOver ? 0 : 1,
    );
  }

  /** Any move is accepted that is proved to win. @param {Point} point */
  function play(point) {
    const { rule, played } = work.state;
    if (judgement().winner || stoneAt(board(), point)) return;
    const foul = suspects().find((suspect) => suspect.point === point && suspect.foul);
    if (foul) return status.show(say(foul.note), "bad");
    const after = withMoves(board(), [point]);
    if (judgeOmok(after, { rule }).winner)
      return work.set({ ...work.state, played: [...played, point] });
    draw({ preview: { moves: [point], first: 1, from: played.length + 1 } });
    const judge = async (/** @type {AbortSignal} */ stop) => {
      const reply = await ask(
        stop,
        "pageDefend",
        { board: after, rule, turn: 2 },
        {
          timeLimitMs: TIME_LIMIT_MS,
        },
      );
      if (reply.status === "lost")
        return work.set({ ...work.state, played: [...played, point, reply.point ?? "pass"] });
      draw({
        preview: {
          moves: reply.point ? [point, reply.point] : [point],
          first: 1,
          from: played.length + 1,
        },
      });
      status.show(
        reply.point
          ? t("omokPuzzle.holds", { point, reply: reply.point })
          : t("omokPuzzle.unproved", { point }),
        "bad",
      );
    };
    task.run(t("proof.searching"), judge, TIME_LIMIT_MS);
  }

  function hint() {
    proof.close();
    const options = /** @type {const} */ ({
      rule: work.state.rule,
      attacker: 1,
      kind: "vct",
      shorten: true,
      timeLimitMs: TIME_LIMIT_MS,
    });
    const search = async (/** @type {AbortSignal} */ stop) => {
      const { line, status: result } = await ask(stop, "findWin", board(), options);
      draw({ ringed: line[0] });
      status.show(
        line.length
          ? t("play.hint", { point: line[0] })
          : t(result === "none" ? "proof.none" : "proof.unknown", { color: t("black") }),
      );
    };
    task.run(t("proof.searching"), search, TIME_LIMIT_MS);
  }

  function render() {
    const { label, played, rule } = work.state;
    const { winner } = judgement();
    draw();
    heading.textContent = `${label ? t("omokPuzzle.label", { number: label.number, count: label.moves }) : ""} ${t("omokPuzzle.lead", { rule: t(`rule.${rule}`) })}`;
    if (winner) status.show(t(played.length ? "omokPuzzle.solved" : "proof.over"), "good");
    else
      status.show(
        played.length
          ? t("omokPuzzle.right", { reply: played[played.length - 1] })
          : t("omokPuzzle.start"),
      );
    lengths.show(label?.length ?? "short");
    enable(previous, (label?.number ?? 0) > 1);
    for (const control of [hintButton, solutionButton]) enable(control, !winner);
  }
  work.follow(signal, proof.close);

  return layout(
    [input.canvas, status.element, input.remark, task.element],
    [
      visitBanner(work),
      heading,
      proof.element,
      row(hintButton, solutionButton),
      workBar(
        work,
        signal,
        button(t("restart"), () => work.set({ ...work.state, played: [] })),
      ),
      card(
        t("puzzle.more"),
        row(lengths.element),
        row(
          previous,
          button(t("omokPuzzle.next"), () => turnPage(1), { class: "primary" }),
        ),
      ),
    ],
  );
}
