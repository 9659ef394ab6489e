// A forced win on the board, against which the visitor may try any defence.

import { t } from "../locales/translate.js";
import { forbiddenPoints, judgeOmok } from "../pkg/star_omok.js";
import { button, enable, h, row } from "../ui/dom.js";
import { ask } from "../worker/client.js";
import { colorName, opponent, stoneAt, withMoves, suspectsOn } from "./stones.js";

/** @import { Color, Point, Rule, Stones } from "../pkg/star_omok.js" */
/** A line of play, of which the first `played` moves are on the board. @typedef {{ line: Point[], played: number }} Branch */

const TIME_LIMIT_MS = 20_000;

/**
 * While a proof is open it has the board and the verdict to itself.
 * @param {object} view
 * @param {ReturnType<typeof import("./input.js").boardInput>} view.input
 * @param {ReturnType<typeof import("../ui/layout.js").verdict>} view.status
 * @param {ReturnType<typeof import("../ui/task.js").taskBar>} view.task
 * @param {() => void} view.closed
 */
export function proofExplorer({ input, status, task, closed }) {
  /** @type {{ board: Stones, rule: Rule, attacker: Color, branches: Branch[] } | null} */
  let proof = null;

  function render() {
    element.hidden = !proof;
    if (!proof) return;
    const { rule, attacker, branches } = proof;
    const { line, played } = branches[branches.length - 1];
    const [numbered, moves, defender] = [
      line.slice(0, played),
      line.slice(played),
      opponent(attacker),
    ];
    const board = withMoves(proof.board, numbered, attacker);
    const suspects = suspectsOn(board, { rule, color: defender }).filter(({ foul }) => foul);
    const preview = { moves, first: defender, from: played + 1 };
    input.show(
      { board, numbered, preview, suspects, judgement: judgeOmok(board, { rule }) },
      moves.length ? defender : 0,
    );
    const values = {
      color: colorName(attacker),
      count: Math.ceil(line.length / 2),
      defence: numbered.at(-2) ?? "",
      point: numbered.at(-1) ?? "",
    };
    const endsInFoul = line.length % 2 === 0;
    const key = !moves.length
      ? endsInFoul
        ? "proof.foul"
        : "proof.five"
      : played > 1
        ? "proof.refuted"
        : "proof.found";
    status.show(t(key, values), "good");
    moveList.textContent =
      line.map((point, index) => `${index + 1}.\u00a0${point}`).join(" ") +
      (endsInFoul ? ` (${t("board.forbidden")})` : "");
    enable(backButton, branches.length > 1);
    enable(nextButton, moves.length > 0);
  }

  /** @param {AbortSignal} signal @param {Stones} board @param {Rule} rule @param {Color} attacker */
  const search = (signal, board, rule, attacker) =>
    ask(signal, "findWin", board, {
      rule,
      attacker,
      kind: "vct",
      shorten: true,
      timeLimitMs: TIME_LIMIT_MS,
    });

  /** @param {Stones} board @param {Rule} rule @param {Color} attacker @param {Point[]} line */
  function open(board, rule, attacker, line) {
    task.stop();
    proof = { board, rule, attacker, branches: [{ line, played: 1 }] };
    render();
  }

  function close() {
    task.stop();
    proof = null;
    render();
    closed();
  }

  /** @param {Stones} board @param {Rule} rule @param {Color} attacker */
  function find(board, rule, attacker) {
    close();
    const work = async (/** @type {AbortSignal} */ signal) => {
      const isOver = judgeOmok(board, { rule }).winner !== 0;
      const { status: result, line } = await search(signal, board, rule, attacker);
      if (line.length) open(board, rule, attacker, line);
      else
        status.show(
          t(isOver ? "proof.over" : result === "none" ? "proof.none" : "proof.unknown", {
            color: colorName(attacker),
          }),
        );
    };
    task.run(t("proof.searching"), work, TIME_LIMIT_MS);
  }

  /** Plays a defence, and then its refutation. False if no proof is open. @param {Point} point */
  function defend(point) {
    if (!proof) return false;
    const { rule, attacker, branches } = proof;
    const { line, played } = branches[branches.length - 1];
    const before = withMoves(proof.board, line.slice(0, played), attacker);
    if (played >= line.length || stoneAt(before, point)) return true;
    /** @param {Point[]} rest */
    const branch = (rest) => {
      branches.push({
        line: [...line.slice(0, played), point, ...rest],
        played: played + 1 + Math.min(1, rest.length),
      });
      render();
    };
    const work = async (/** @type {AbortSignal} */ signal) => {
      if (
        forbiddenPoints(before, { rule, color: opponent(attacker) }).some(
          (foul) => foul.point === point,
        )
      )
        return branch([]);
      if (point === line[played]) return branch(line.slice(played + 1));
      const refutation = await search(
        signal,
        withMoves(before, [point], opponent(attacker)),
        rule,
        attacker,
      );
      if (refutation.status === "win") branch(refutation.line);
      else status.show(t("proof.unknown"));
    };
    task.run(t("proof.searching"), work, TIME_LIMIT_MS);
    return true;
  }

  const moveList = h("p", { class: "moves" });
  const backButton = button(t("step.back"), () => {
    task.stop();
    proof?.branches.pop();
    render();
  });
  const nextButton = button(t("proof.next"), () => {
    const branch = proof?.branches.at(-1);
    if (branch) defend(branch.line[branch.played]);
  });
  const element = h(
    "div",
    { class: "banner", hidden: true },
    h("p", {}, t("proof.try")),
    moveList,
    row(backButton, nextButton, button(t("proof.close"), close)),
  );
  return { element, find, open, defend, close };
}
