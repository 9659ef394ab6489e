// What a visitor is working on in one view: its state, its undo history, and where it is saved.
//
// Someone's link opens as separate work, saved beside the visitor's own and never over it.

import { say } from "../locales/translate.js";
import { pageReadLink, pageWriteLink } from "../pkg/star_omok.js";
import { notify } from "../ui/notices.js";
import { load, save, watch } from "./storage.js";

/** @import { Linked } from "../pkg/star_omok.js" */

/**
 * @template T
 * @typedef {object} Kind
 * @property {string} name The view's path, and the key in storage.
 * @property {() => T} example
 * @property {(state: T) => { linked: Partial<Linked>, extra?: object }} pack Only `linked` goes into a link.
 * @property {(linked: Linked, extra: Record<string, unknown>) => T} unpack Throws if it does not fit.
 */

const MAX_UNDO = 500;
/** Work that is open, so that its history outlasts a change of view. @type {Map<string, unknown>} */
const opened = new Map();

/** @template T */
export class Work {
  /** @type {T[]} */ past = [];
  /** @type {T[]} */ future = [];
  #changes = new EventTarget();
  /** @type {string | undefined} */ #lastGroup;

  /**
   * The visitor's own work or, given a link's code, what it holds.
   * @template T @param {Kind<T>} kind @param {string | null} code @returns {Work<T>}
   */
  static open(kind, code = null) {
    const key = `${kind.name}/${code}`;
    try {
      if (!opened.has(key)) opened.set(key, new Work(kind, code));
    } catch (error) {
      if (code === null) throw error;
      notify(say(error, "work.wrongLink"));
      history.replaceState(null, "", `#/${kind.name}`);
      return Work.open(kind);
    }
    return /** @type {Work<T>} */ (opened.get(key));
  }

  /** @param {Kind<T>} kind @param {string | null} origin */
  constructor(kind, origin) {
    this.kind = kind;
    this.origin = origin;
    this.slot = origin ? `${kind.name}/visit` : kind.name;
    /** @type {T} */
    this.state = this.#load() ?? (origin ? kind.unpack(pageReadLink(origin), {}) : kind.example());
    watch(this.slot, () => {
      const theirs = this.#load();
      if (!theirs) return;
      this.#remember();
      this.state = theirs;
      this.#changes.dispatchEvent(new Event("change"));
    });
  }

  #load() {
    return load(this.slot, ({ origin, link, extra }) =>
      (origin ?? null) === this.origin
        ? this.kind.unpack(pageReadLink(String(link)), Object(extra))
        : null,
    );
  }

  #remember() {
    this.past = [...this.past.slice(1 - MAX_UNDO), this.state];
    this.future = [];
  }

  /** Changes that follow each other in one `group`, such as typing, are undone as one. @param {T} state @param {string} [group] */
  set(state, group) {
    if (!group || group !== this.#lastGroup) this.#remember();
    this.amend(state);
    this.#lastGroup = group;
  }

  /** Changes the state without a step to undo. @param {T} state */
  amend(state) {
    this.state = state;
    this.#lastGroup = undefined;
    save(this.slot, { origin: this.origin, link: this.code(), extra: this.kind.pack(state).extra });
    this.#changes.dispatchEvent(new Event("change"));
  }

  undo = () => this.#travel(this.past, this.future);
  redo = () => this.#travel(this.future, this.past);

  /** @param {T[]} from @param {T[]} to */
  #travel(from, to) {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.state);
    this.amend(state);
  }

  code() {
    return pageWriteLink(this.kind.pack(this.state).linked);
  }

  /** Calls `listener` now and after each change. @param {AbortSignal} signal @param {(state: T) => void} listener */
  follow(signal, listener) {
    this.#changes.addEventListener("change", () => listener(this.state), { signal });
    listener(this.state);
  }
}

/** The part of a link that a view needs. @template T @param {T | null} part */
export function required(part) {
  if (part === null) throw new Error("a link of another kind");
  return part;
}
