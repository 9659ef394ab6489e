// A forced win on the board, against which the visitor may try any defence.

import { t } from "../locales/translate.js";
import { pageStanding } from "../pkg/page_core.js";
import { button, h, row } from "../ui/dom.js";
import { ask } from "../worker/client.js";
import { colorName, stoneAt } from "./stones.js";

/** @import { Color, Course, Point, Rule, Stones, WinStatus } from "../pkg/page_core.js" */
/** @import { Sentence } from "../ui/layout.js" */
/** @typedef {{ board: Stones, turn: Color, rule: Rule }} Start */
/** A line of play, of which the first `played` moves are on the board. @typedef {{ line: Point[], played: number }} Branch */
/** While it has branches, it has the board and the verdict to itself. @typedef {{ start: Start, status: WinStatus | "over", branches: Branch[] }} Proof */
/** @typedef {{ state: { notes: { proof: Proof | null } }, note(notes: { proof: Proof | null }): void, task: import("../state/task.js").Task }} ProofDesk */

const TIME_LIMIT_MS = 20_000;

/** @param {AbortSignal} signal @param {Course} course */
export function searchWin(signal, course) {
  const { board, turn } = pageStanding(course);
  const options = { rule: course.rule, attacker: turn, timeLimitMs: TIME_LIMIT_MS };
  return ask(signal, "findWin", board, { ...options, kind: "vct", shorten: true });
}

/** @param {ProofDesk} desk @param {(signal: AbortSignal) => Promise<unknown>} work */
export const searching = (desk, work) =>
  desk.task.run(() => t("proof.searching"), work, { timeLimitMs: TIME_LIMIT_MS });

/** @param {ProofDesk} desk @param {Start} start @param {Point[]} line */
export function showWin(desk, start, line) {
  desk.note({ proof: { start, status: "win", branches: [{ line, played: 1 }] } });
}

/** @param {ProofDesk} desk */
export function closeProof(desk) {
  desk.task.stop();
  desk.note({ proof: null });
}

/** @param {ProofDesk} desk @param {Start} start */
export function findWin(desk, start) {
  closeProof(desk);
  if (pageStanding(start).endedAfter !== null)
    return desk.note({ proof: { start, status: "over", branches: [] } });
  searching(desk, async (signal) => {
    const { status, line } = await searchWin(signal, start);
    if (status === "win") showWin(desk, start, line);
    else desk.note({ proof: { start, status, branches: [] } });
  });
}

/** Plays a defence, and then its refutation. @param {ProofDesk} desk @param {Proof} proof @param {Point} point */
function defend(desk, proof, point) {
  const { line, played } = proof.branches[proof.branches.length - 1];
  const before = pageStanding({ ...proof.start, moves: line.slice(0, played) });
  if (before.endedAfter !== null || stoneAt(before.board, point)) return;
  const course = { ...proof.start, moves: [...line.slice(0, played), point] };
  /** @param {Point[]} rest */
  function branch(rest) {
    const next = {
      line: [...course.moves, ...rest],
      played: played + 1 + Math.min(1, rest.length),
    };
    desk.note({ proof: { ...proof, status: "win", branches: [...proof.branches, next] } });
  }
  desk.task.stop();
  if (pageStanding(course).endedAfter !== null) return branch([]);
  if (point === line[played]) return branch(line.slice(played + 1));
  searching(desk, async (signal) => {
    const refutation = await searchWin(signal, course);
    if (refutation.status === "win") branch(refutation.line);
    else desk.note({ proof: { ...proof, status: "unknown" } });
  });
}

/** What a search that found no win has to say. @param {Proof | null} proof @returns {Sentence | null} */
export const proofSentence = (proof) =>
  proof && proof.status !== "win"
    ? { text: t(`proof.${proof.status}`, { color: colorName(proof.start.turn) }) }
    : null;

/** The board, the verdict and the controls of an open proof. @param {ProofDesk} desk */
export function openProof(desk) {
  const { proof } = desk.state.notes;
  if (!proof?.branches.length) return null;
  const { start, branches } = proof;
  const { line, played } = branches[branches.length - 1];
  const numbered = line.slice(0, played);
  const [now, end] = [numbered, line].map((moves) => pageStanding({ ...start, moves }));
  const values = {
    color: colorName(start.turn),
    count: end.played.filter(({ color }) => color === start.turn).length,
    defence: numbered.at(-2) ?? "",
    point: numbered.at(-1) ?? "",
  };
  const isOver = now.endedAfter !== null;
  const key = isOver ? (now.foul ? "foul" : "five") : played > 1 ? "refuted" : "found";
  const back = () => {
    desk.task.stop();
    desk.note({ proof: { ...proof, status: "win", branches: branches.slice(0, -1) } });
  };
  return {
    /** @type {import("./input.js").Props} */
    board: {
      scene: {
        board: now.board,
        judgement: now.judgement,
        suspects: now.suspects.filter(({ foul }) => foul),
        explained: now.foul,
        numbered,
        preview: { moves: end.played.slice(played), from: played + 1 },
      },
      color: isOver ? 0 : now.turn,
      play: (point) => defend(desk, proof, point),
    },
    /** @type {Sentence} */
    sentence: proofSentence(proof) ?? { text: t(`proof.${key}`, values), tone: "good" },
    controls: h(
      "div",
      { class: "banner proof" },
      row(
        button(t("step.back"), back, { enabled: branches.length > 1 }),
        button(t("proof.next"), () => defend(desk, proof, line[played]), {
          class: "primary",
          enabled: played < line.length,
        }),
        button(t("proof.close"), () => closeProof(desk)),
      ),
      h(
        "p",
        { class: "moves" },
        line.map((point, index) => `${index + 1}.\u00a0${point}`).join(" "),
        end.foul && ` (${t("board.forbidden")})`,
      ),
      h("p", { class: "fine" }, t("proof.try")),
    ),
  };
}
