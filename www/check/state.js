// A program in the editor, and its check.

import { isSingleFile } from "../app/assets.js";
import { t } from "../locales/translate.js";
import { pageLanguageOf } from "../pkg/page_check.js";
import { openStore } from "../state/stores.js";
import { attempt } from "../state/draft.js";
import { setting } from "../state/settings.js";
import { noted } from "./crash-note.js";
import { isDownloaded, sizeOf } from "./download.js";
import { inputStoreOf } from "./own-input/state.js";
import { reporter } from "./progress.js";
import { RUNTIMES, runCheck } from "./runner.js";
import { STARTERS } from "./starters.js";
import { omokJudge, taskOf } from "./task.js";

/** @import { CheckResult, Judge, Problem } from "../pkg/page_check.js" */
/** @typedef {(typeof SLOTS)[number]} Slot */
/**
 * @typedef {object} Notes
 * @property {CheckResult | "stopped" | null} result
 * @property {string | null} input The visitor's own, if the result is of a run on that.
 * @property {0 | 1 | 2} revealed How much of the repair is shown: nothing, its line, or the change.
 * @property {import("./watch/state.js").Watching | null} watching
 * @property {Slot | null} movedFrom Where the code was put before its language was told from it.
 * @property {boolean} hasDisplaced Whether it took the place of other code when it was moved.
 * @property {number | null} toDownload In bytes, while this language's runtime is not yet here.
 */
/** `isPinned` once the visitor has overruled what the code looks like. @typedef {import("../state/store.js").Store<string, Notes, { isPinned: boolean }>} CodeStore */

const SLOTS = /** @type {const} */ (["cpp", "c", "java", "python", "javascript", "other"]);
/** A change of this many characters at once is a program put in or taken out, and not typing. */
const WHOLESALE = 100;

export const language = setting("code-language", SLOTS, isSingleFile ? "javascript" : "python");

/** Whether the page can run this language. The single file has no room for the runtimes. @param {Slot} slot */
export const runsHere = (slot) => (isSingleFile ? slot === "javascript" : slot !== "other");

/** Each problem and language has a program of its own. @param {Problem} problem @returns {CodeStore} */
export function storeOf(problem, slot = language.get()) {
  const starter = slot === "other" ? "" : STARTERS[problem][slot];
  return openStore({
    name: `${problem}/code/${slot}`,
    example: () => starter,
    write: (text, { isPinned }) => ({ text, isPinned }),
    read({ text }) {
      if (typeof text !== "string") throw new Error("no text");
      return text;
    },
    choices: ({ isPinned }) => ({ isPinned: isPinned === true }),
    isWorthKeeping: (text) => text.trim() !== "" && text !== starter,
    /** @returns {Notes} */
    notes: (_, earlier) => ({
      result: null,
      input: null,
      revealed: 0,
      watching: null,
      movedFrom: null,
      hasDisplaced: false,
      toDownload: earlier?.toDownload ?? null,
    }),
  });
}

/** A result on the visitor's own input lasts no longer than that input. @param {Problem} problem */
export function resultOf(problem) {
  const { result, input } = storeOf(problem).state.notes;
  const isStale =
    result !== "stopped" && input !== null && input !== inputStoreOf(problem).state.work;
  return isStale ? null : result;
}

/** Finds out what the chosen language has yet to download. @param {Problem} problem */
export async function noteDownload(problem) {
  const slot = language.get();
  const [store, runtime] = [storeOf(problem), slot !== "other" && runsHere(slot) && RUNTIMES[slot]];
  const size = async () => (runtime && !(await isDownloaded(runtime)) ? sizeOf(runtime) : 0);
  // Offline, the check itself will say that it cannot fetch.
  store.note({ toDownload: (await size().catch(() => 0)) || null });
}

/** @param {Problem} problem @param {Slot} slot */
export function chooseLanguage(problem, slot) {
  language.set(slot);
  noteDownload(problem);
}

/** @param {Problem} problem @param {Judge} judge */
export function chooseJudge(problem, judge) {
  omokJudge().set(judge);
  for (const store of SLOTS.map((slot) => storeOf(problem, slot))) {
    store.task.stop();
    store.note({ result: null, watching: null });
  }
}

/** @param {string} text @param {string} fileName @returns {Slot} */
function slotFor(text, fileName = "") {
  const [told, chosen] = [attempt(() => pageLanguageOf(text, fileName)).value, language.get()];
  // Code that looks like C may well be meant as C++.
  if (!told || (told === "c" && chosen === "cpp" && !fileName)) return chosen;
  return SLOTS.find((slot) => slot === told) ?? "other";
}

/** @param {Problem} problem @param {string} text @param {Slot} slot @param {boolean} isPinned */
function put(problem, text, slot, isPinned) {
  const [from, store] = [language.get(), storeOf(problem, slot)];
  const hasDisplaced = text !== store.state.work;
  if (hasDisplaced) store.replace(text);
  store.choose({ isPinned });
  store.note({ movedFrom: slot === from || isPinned ? null : from, hasDisplaced });
  chooseLanguage(problem, slot);
}

/** A whole program goes to the editor of its own language. @param {Problem} problem @param {string} text */
export const openProgram = (problem, text, fileName = "") =>
  put(problem, text.replace(/\r\n?/g, "\n"), slotFor(text, fileName), false);

/** The code is in this language, whatever it looks like. @param {Problem} problem @param {Slot} slot */
export function overrule(problem, slot) {
  const { state, undo } = storeOf(problem);
  put(problem, state.work, slot, true);
  if (state.notes.hasDisplaced) undo();
}

/** @param {Problem} problem @param {string} text The editor's, after the change. @param {string} inserted */
export function type(problem, text, inserted) {
  const store = storeOf(problem);
  const before = store.state.work;
  const removed = before.length + inserted.length - text.length;
  const isWiped = removed === before.length && removed > 1;
  const isProgram =
    inserted.length >= WHOLESALE && attempt(() => pageLanguageOf(inserted, "")).value;
  // On a phone it is hard to select the example first, and nobody means to paste into it.
  if (isProgram && !store.model.isWorthKeeping(before)) openProgram(problem, inserted);
  else if (inserted === text && text.length > 1 && store.state.work !== "")
    openProgram(problem, text);
  else if (isWiped || removed >= WHOLESALE) store.replace(text, "typing");
  else store.edit(text, "typing");
}

/** Judges the program, or runs it on the samples or on one input. @param {Problem} problem @param {{ samples?: boolean, input?: string }} scope */
export function check(problem, scope = {}) {
  const { state } = storeOf(problem);
  // Code that was typed has not yet had its language told.
  if (!state.choices.isPinned && slotFor(state.work) !== language.get())
    openProgram(problem, state.work);
  const [store, slot] = [storeOf(problem), language.get()];
  if (slot === "other" || !runsHere(slot)) return;
  const submission = { language: slot, code: store.state.work, ...scope };
  /** @param {import("../pkg/page_check.js").PageChecker} checker */
  function show(checker) {
    const result = checker.result();
    store.note({ result, input: scope.input ?? null, toDownload: null });
    if (result?.failure?.heading && result.attempts.length === 0)
      inputStoreOf(problem).choose({ counterexample: result.failure.input });
  }
  store.note({ result: null, revealed: 0, watching: null });
  store.task.run(
    () => t("check.starting"),
    (signal, report) =>
      noted(() =>
        runCheck(
          taskOf(problem),
          submission,
          { report: reporter(report), signal, grown: show },
          show,
        ),
      ),
    // A verdict stands, though the search for its cause is stopped.
    { cancelled: () => store.note({ result: store.state.notes.result ?? "stopped" }) },
  );
}

/** The old program becomes earlier work, and the new one is judged. @param {Problem} problem @param {import("../pkg/page_check.js").RepairReport} repair */
export function applyRepair(problem, { edits }) {
  const store = storeOf(problem);
  const lines = store.state.work.split("\n");
  for (const { line, after } of edits) lines[line - 1] = after;
  store.replace(lines.join("\n"));
  check(problem);
}
