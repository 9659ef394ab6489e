// A program in the editor, and its check.

import { isSingleFile } from "../app/assets.js";
import { say, t } from "../locales/translate.js";
import { PageChecker, pageLanguageOf } from "../pkg/page_core.js";
import { openStore } from "../state/stores.js";
import { attempt } from "../state/draft.js";
import { setting } from "../state/settings.js";
import { noted } from "./crash-note.js";
import { isDownloaded, sizeOf } from "./download.js";
import { inputStoreOf } from "./own-input/state.js";
import { RUNTIMES, runCheck } from "./runner.js";
import { STARTERS } from "./starters.js";
import { omokJudge, taskOf } from "./task.js";

/** @import { CheckResult, Judge, Problem } from "../pkg/page_core.js" */
/** @typedef {(typeof SLOTS)[number]} Slot */
/**
 * @typedef {object} Notes
 * @property {CheckResult | "stopped" | null} result
 * @property {string | null} input The visitor's own, if the result is of a run on that.
 * @property {Slot | null} movedFrom Where the code was put before its language was told from it.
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
      movedFrom: null,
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
    store.note({ result: null });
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
  if (text !== store.state.work) store.replace(text);
  store.choose({ isPinned });
  store.note({ movedFrom: slot === from || isPinned ? null : from });
  chooseLanguage(problem, slot);
}

/** A whole program goes to the editor of its own language. @param {Problem} problem @param {string} text */
export const openProgram = (problem, text, fileName = "") =>
  put(problem, text.replace(/\r\n?/g, "\n"), slotFor(text, fileName), false);

/** The code is in this language, whatever it looks like. @param {Problem} problem @param {Slot} slot */
export const overrule = (problem, slot) => put(problem, storeOf(problem).state.work, slot, true);

/** @param {Problem} problem @param {string} text The editor's, after the change. @param {string} inserted */
export function type(problem, text, inserted) {
  const store = storeOf(problem);
  const before = store.state.work;
  const isProgram =
    inserted.length >= WHOLESALE && attempt(() => pageLanguageOf(inserted, "")).value;
  // On a phone it is hard to select the example first, and nobody means to paste into it.
  if (isProgram && !store.model.isWorthKeeping(before)) openProgram(problem, inserted);
  else if (inserted === text && text.length > 1 && store.state.work !== "")
    openProgram(problem, text);
  else if (before.length + inserted.length - text.length >= WHOLESALE)
    store.replace(text, "typing");
  else store.edit(text, "typing");
}

/** @param {import("../state/task.js").Report} report @returns {import("./runner.js").Report} */
function reporter(report) {
  const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
  return {
    downloading: (received, total) =>
      report(received / total, () =>
        t("check.downloading", { received: megabytes(received), total: megabytes(total) }),
      ),
    starting: () => report(null, () => t("check.starting")),
    compiling: () => report(null, () => t("check.compiling")),
    running: ({ label, passed, total, isTesting }) =>
      report(isTesting ? passed / total : null, () =>
        isTesting ? `${say(label)} ${passed}/${total}` : say(label),
      ),
  };
}

/** Judges the program, or runs it on the samples or on one input. @param {Problem} problem @param {{ samples?: boolean, input?: string }} scope */
export function check(problem, scope = {}) {
  const { state } = storeOf(problem);
  // Code that was typed has not yet had its language told.
  if (!state.choices.isPinned && slotFor(state.work) !== language.get())
    openProgram(problem, state.work);
  const [store, slot] = [storeOf(problem), language.get()];
  if (slot === "other" || !runsHere(slot)) return;
  const solution = { language: slot, code: store.state.work, ...scope };
  /** @param {AbortSignal} signal @param {import("../state/task.js").Report} report */
  async function work(signal, report) {
    const checker = new PageChecker(taskOf(problem), solution);
    try {
      await noted(() => runCheck(checker, reporter(report), signal));
      signal.throwIfAborted();
      const result = checker.result();
      store.note({ result, input: scope.input ?? null, toDownload: null });
      if (result?.failure?.heading && result.attempts.length === 0) {
        inputStoreOf(problem).choose({ counterexample: result.failure.input });
      }
    } finally {
      checker.free();
    }
  }
  store.note({ result: null });
  store.task.run(() => t("check.starting"), work, {
    cancelled: () => store.note({ result: "stopped" }),
  });
}
