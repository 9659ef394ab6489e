// Saving one view's work: which record it stands in, and which records the next one supersedes.

import { t } from "../locales/translate.js";
import { attempt } from "./draft.js";
import { notifyOnce } from "./notices.js";
import { contentOf } from "./record.js";
import { isPresent, recordsOf, save } from "./repository.js";

/** @import { Content, Library, WorkRecord } from "./record.js" */

/**
 * How a view's work is stored.
 * @template Work, Choices
 * @typedef {object} Codec
 * @property {string} name The view's path.
 * @property {(work: Work, choices: Choices) => Content} write Its `link` is the code to share.
 * @property {(content: Content) => Work} read Throws if it does not fit. A link comes as `{ link }`.
 * @property {(content: Content) => Choices} choices Also asked of empty content.
 * @property {(work: Work) => boolean} isWorthKeeping
 * @property {(work: Work) => Library | null} [library] The file that its content refers to.
 */

let hasAskedToPersist = false;

/** Browsers clear storage that is not persistent when they are short of room. */
function askToPersist() {
  navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** @template Work, Choices */
export class Slot {
  /** The record of the work on show, as last saved or loaded. @type {WorkRecord | null} */
  record = null;
  /** What the next record makes needless. @type {WorkRecord[]} */
  #outdated = [];

  /** @param {Codec<Work, Choices>} codec @param {string | null} origin */
  constructor(codec, origin) {
    this.codec = codec;
    this.origin = origin;
  }

  /** The latest work, if that is later than this slot's. A record that cannot be read is left alone. */
  load() {
    const { name, read, choices } = this.codec;
    const isNews = (/** @type {WorkRecord} */ record) =>
      record.origin === this.origin && record.at > (this.record?.at ?? -1);
    for (const record of recordsOf(name).filter(isNews)) {
      const { value } = attempt(() => {
        const content = contentOf(record);
        return { work: read(content), choices: choices(content) };
      });
      if (value) {
        this.#standIn(record);
        return value;
      }
      notifyOnce("corrupt", () => t("storage.corrupt"));
    }
    return null;
  }

  /** @param {WorkRecord} record */
  #standIn(record) {
    [this.record, this.#outdated] = [record, [record]];
  }

  /** Leaves the present record as earlier work, in place of any copies of it. */
  shelve() {
    const { record } = this;
    if (!record) return;
    const isCopy = (/** @type {WorkRecord} */ other) =>
      other.content === record.content && other.origin === record.origin && other.at < record.at;
    // Another tab may have deleted it.
    this.#outdated = isPresent(record) ? recordsOf(record.view).filter(isCopy) : [];
  }

  /** @param {WorkRecord} record Earlier work that the next record carries on. */
  carryOn(record) {
    this.#outdated = [...this.#outdated, record];
  }

  /** @param {Work} work @param {Choices} choices */
  save(work, choices) {
    const saved = this.add(work, choices, this.#outdated);
    if (saved) this.#standIn(saved.record);
  }

  /** Stores nothing that would not read back. @param {Work} work @param {Choices} choices @param {WorkRecord[]} superseded */
  add(work, choices, superseded = []) {
    const { name: view, write, read, library, isWorthKeeping } = this.codec;
    const { value: content } = attempt(() => {
      const written = write(work, choices);
      read(JSON.parse(JSON.stringify(written)));
      return written;
    });
    if (!content) return notifyOnce("unwritable", () => t("storage.unwritable"));
    if (!hasAskedToPersist && isWorthKeeping(work)) askToPersist();
    return save({ view, origin: this.origin, content, library: library?.(work) }, superseded);
  }
}
