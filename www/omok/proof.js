// A forced win on the board, against which the visitor may try any defence.

import { t } from "../locales/translate.js";
import { pageStanding } from "../pkg/page_core.js";
import { setting } from "../state/settings.js";
import { button, h, row } from "../ui/dom.js";
import { settingToggle } from "../ui/fields.js";
import { ask } from "../worker/client.js";
import { colorName, stoneAt } from "./stones.js";
import { openThreat } from "./threat.js";

/** @import { Color, Variation, DefenceSearch, Point, Rule, Stones, WinStatus } from "../pkg/page_core.js" */
/** @import { Sentence } from "../ui/layout.js" */
/** @typedef {{ board: Stones, turn: Color, rule: Rule }} Start */
/** @typedef {"vcf" | "full-vct"} Kind */
/** A line of play, of which the first `played` moves are on the board. @typedef {{ line: Point[], played: number }} Branch */
/**
 * While it has branches or a threat, it has the board and the verdict to itself.
 * @typedef {object} Proof
 * @property {Start} start
 * @property {Kind} kind
 * @property {WinStatus | "over" | "no-threat"} status
 * @property {Branch[]} branches The way to the line on show, which Back retraces.
 * @property {Point[][]} [tried] Every line that has been on show.
 * @property {{ length: number, isShortest: boolean }} [measure]
 * @property {DefenceSearch} [threat]
 */
/** @typedef {{ state: { notes: { proof: Proof | null } }, note(notes: { proof: Proof | null }): void, task: import("../state/task.js").Task }} ProofStore */

const TIME_LIMIT_MS = 20_000;
const DEFENCES_MS = 8000;
/** Ruling out a shorter win takes far longer than finding one, so at first it gets only this. */
const SHORTENING_MS = 1000;

const foursOnly = setting("fours-only", [false, true], false);
export const foursOnlyToggle = () => settingToggle(t("proof.foursOnly"), foursOnly);
/** @returns {Kind} */
const chosenKind = () => (foursOnly.get() ? "vcf" : "full-vct");

/** @param {AbortSignal} signal @param {Variation} variation @param {Kind} kind */
export async function searchWin(
  signal,
  variation,
  kind = "full-vct",
  shorteningMs = SHORTENING_MS,
) {
  const { board, turn } = pageStanding(variation);
  const options = { rule: variation.rule, attacker: turn, kind };
  const start = performance.now();
  const first = await ask(signal, "findWin", board, { ...options, timeLimitMs: TIME_LIMIT_MS });
  if (first.status !== "win") return first;
  const timeLimitMs = 1.5 * (performance.now() - start) + shorteningMs;
  const second = await ask(signal, "findWin", board, { ...options, timeLimitMs, shorten: true });
  return second.status === "win" ? second : first;
}

/** @param {ProofStore} store @param {(signal: AbortSignal) => Promise<unknown>} work */
export const searching = (store, work, timeLimitMs = TIME_LIMIT_MS) =>
  store.task.run(() => t("proof.searching"), work, { timeLimitMs });

/** @param {ProofStore} store @param {Start} start @param {Point[]} line @param {Partial<Proof>} more */
export function showWin(store, start, line, more = {}) {
  const branches = [{ line, played: 1 }];
  store.note({
    proof: { start, kind: "full-vct", status: "win", branches, tried: [line], ...more },
  });
}

/** @param {ProofStore} store */
export function closeProof(store) {
  store.task.stop();
  store.note({ proof: null });
}

/** @param {ProofStore} store @param {Start} start @param {Kind} kind @param {(signal: AbortSignal) => Promise<Proof["status"] | void>} search Gives a status if it has shown nothing. */
function investigate(store, start, kind, search) {
  /** @param {Proof["status"] | void} status */
  const tell = (status) => status && store.note({ proof: { start, kind, status, branches: [] } });
  closeProof(store);
  if (pageStanding(start).endedAfter !== null) tell("over");
  else searching(store, async (signal) => tell(await search(signal)));
}

/** @param {ProofStore} store @param {Start} start */
export const findWin = (store, start, kind = chosenKind(), shorteningMs = SHORTENING_MS) =>
  investigate(store, start, kind, async (signal) => {
    const { status, line, length, shortest } = await searchWin(signal, start, kind, shorteningMs);
    if (length === null) return status;
    showWin(store, start, line, { kind, measure: { length, isShortest: Boolean(shortest) } });
  });

/** @param {ProofStore} store @param {Start} start */
export const findThreat = (store, start, kind = chosenKind()) =>
  investigate(store, start, kind, async (signal) => {
    const options = { defender: start.turn, rule: start.rule, kind, timeLimitMs: DEFENCES_MS };
    const threat = await ask(signal, "findDefences", start.board, options);
    if (threat.status !== "win") return threat.status === "none" ? "no-threat" : "unknown";
    store.note({ proof: { start, kind, status: "win", branches: [], threat } });
  });

/** Plays a defence, and then its refutation. @param {ProofStore} store @param {Proof} proof @param {Point} point */
function defend(store, proof, point) {
  const { line, played } = proof.branches[proof.branches.length - 1];
  const before = pageStanding({ ...proof.start, moves: line.slice(0, played) });
  if (before.endedAfter !== null || stoneAt(before.board, point)) return;
  const variation = { ...proof.start, moves: [...line.slice(0, played), point] };
  /** @param {Point[]} rest */
  function branch(rest) {
    const next = {
      line: [...variation.moves, ...rest],
      played: played + 1 + Math.min(1, rest.length),
    };
    const tried = [
      ...new Map([...(proof.tried ?? []), next.line].map((one) => [String(one), one])).values(),
    ];
    store.note({ proof: { ...proof, status: "win", branches: [...proof.branches, next], tried } });
  }
  store.task.stop();
  if (pageStanding(variation).endedAfter !== null) return branch([]);
  if (point === line[played]) return branch(line.slice(played + 1));
  searching(store, async (signal) => {
    const refutation = await searchWin(signal, variation, proof.kind);
    if (refutation.status === "win") branch(refutation.line);
    else store.note({ proof: { ...proof, status: "unknown" } });
  });
}

/** What a search that found no win has to say. @param {Proof | null} proof @returns {Sentence | null} */
export function proofSentence(proof) {
  if (!proof || proof.status === "win") return null;
  const { status, kind, start } = proof;
  const color = colorName(status === "no-threat" ? 3 - start.turn : start.turn);
  const isByKind = status === "none" || status === "no-threat";
  return { text: t(isByKind ? `proof.${status}.${kind}` : `proof.${status}`, { color }) };
}

/** @param {ProofStore} store @param {Proof} proof */
function stepBack(store, proof) {
  if (proof.branches.length < 2) return;
  store.task.stop();
  store.note({ proof: { ...proof, status: "win", branches: proof.branches.slice(0, -1) } });
}

/** @param {ProofStore} store @param {Proof} proof */
function stepOn(store, proof) {
  const branch = proof.branches.at(-1);
  if (branch && branch.played < branch.line.length)
    defend(store, proof, branch.line[branch.played]);
}

/** An open proof has the keys to itself. Tells whether it took this one. @param {ProofStore} store @param {KeyboardEvent} event */
export function proofKey(store, { key }) {
  const { proof } = store.state.notes;
  if (!proof || !(proof.threat || proof.branches.length)) return false;
  if (key === "Escape") closeProof(store);
  else if (["ArrowLeft", "PageUp"].includes(key)) stepBack(store, proof);
  else if (["ArrowRight", "PageDown"].includes(key)) stepOn(store, proof);
  else return ["ArrowUp", "ArrowDown", "Home", "End"].includes(key);
  return true;
}

/** The board, the verdict and the controls of an open proof. @param {ProofStore} store @param {number} before How many moves the game has had. */
export function openProof(store, before = 0) {
  const { proof } = store.state.notes;
  if (!proof) return null;
  const { start, kind, branches, measure, threat } = proof;
  if (threat) {
    const passed = { ...start, turn: pageStanding({ ...start, moves: ["pass"] }).turn };
    const actions = {
      close: () => closeProof(store),
      showWin: () => showWin(store, passed, threat.threat, { kind }),
    };
    return openThreat(start, threat, actions);
  }
  if (!branches.length) return null;
  const { line, played } = branches[branches.length - 1];
  const numbered = line.slice(0, played);
  const [now, end] = [numbered, line].map((moves) => pageStanding({ ...start, moves }));
  const values = {
    color: colorName(start.turn),
    count: measure?.length ?? end.played.filter(({ color }) => color === start.turn).length,
    defence: numbered.at(-2) ?? "",
    point: numbered.at(-1) ?? "",
  };
  const isOver = now.endedAfter !== null;
  const claim = !measure ? "found" : measure.isShortest ? "shortest" : "atMost";
  const key = isOver ? (now.foul ? "foul" : "five") : played > 1 ? "refuted" : claim;
  const first = before + 1;
  return {
    /** @type {import("./input.js").Props} */
    board: {
      scene: {
        board: now.board,
        judgement: now.judgement,
        suspects: now.suspects.filter(({ foul }) => foul),
        explained: now.foul,
        numbered,
        firstNumber: first,
        preview: { moves: end.played.slice(played), from: first + played },
      },
      color: isOver ? 0 : now.turn,
      play: (point) => defend(store, proof, point),
    },
    /** @type {Sentence} */
    sentence: proofSentence(proof) ?? { text: t(`proof.${key}`, values), tone: "good" },
    controls: h(
      "div",
      { class: "banner proof" },
      row(
        button(t("step.back"), () => stepBack(store, proof), { enabled: branches.length > 1 }),
        button(t("proof.next"), () => stepOn(store, proof), {
          class: "primary",
          enabled: played < line.length,
        }),
        button(t("proof.close"), () => closeProof(store)),
      ),
      h(
        "p",
        { class: "moves" },
        line.map((point, index) => `${first + index}.\u00a0${point}`).join(" "),
        end.foul && ` (${t("board.forbidden")})`,
      ),
      h("p", { class: "fine" }, t("proof.try")),
      measure?.isShortest === false &&
        row(button(t("proof.shorten"), () => findWin(store, start, kind, TIME_LIMIT_MS))),
    ),
  };
}
