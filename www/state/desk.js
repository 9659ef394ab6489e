// The one state of a view, and the few ways in which it can change.
//
//   work     what the visitor made: saved, and undone
//   choices  how they want it treated: saved, and never undone
//   notes    what was found out about the work: dropped the moment that it changes
//
// A link's address always shows what the link holds. The first change moves to an address and a
// record of their own.

import { addressOf } from "../app/address.js";
import { say } from "../locales/translate.js";
import { notify } from "./notices.js";
import { redraw } from "./redraw.js";
import { adoptOldVisit, shelfOf, shelve, visitName } from "./shelf.js";
import { forget, load, save, storedText, watch } from "./storage.js";
import { Task } from "./task.js";

/** @import { Kept } from "./shelf.js" */
/** @import { Saved } from "./storage.js" */

/**
 * @template Work, Notes
 * @template [Choices={}]
 * @typedef {object} Kind
 * @property {string} name The view's path, and the record's name in storage.
 * @property {() => Work} example
 * @property {(work: Work, choices: Choices) => Saved} write Its `link` is the code to share.
 * @property {(record: Saved) => Work} read Throws if it does not fit. A link comes as `{ link }`.
 * @property {(record: Saved) => Choices} choices Also asked of an empty record.
 * @property {(work: Work) => boolean} isWorthKeeping
 * @property {(work: Work, earlier?: Notes) => Notes} notes What is known at once of new work.
 * @property {(desk: Desk<Work, Notes, Choices>) => void} [follow] Starts what new work calls for.
 */

const MAX_UNDO = 500;
/** By their records' names. A desk stays open, so nothing is lost by leaving its view. */
const desks = new Map();
watch((name) => desks.forEach((desk) => desk.heed(name)));

/** @template Work, Notes @template [Choices={}] */
export class Desk {
  /** @type {Work[]} */ past = [];
  /** @type {Work[]} */ future = [];
  task = new Task();
  /** @type {string | undefined} */ #lastGroup;
  /** The stored record as this tab last knew it. @type {string | null} */ #seen = null;

  /**
   * The visitor's own work or, given a link's code, what that holds or what they made of it.
   * @template W, N, C
   * @param {Kind<W, N, C>} kind @param {{ code?: string | null, isEdited?: boolean }} address
   * @returns {Desk<W, N, C>}
   */
  static open(kind, { code = null, isEdited = false } = {}) {
    const name = code ? visitName(kind.name, code) : kind.name;
    if (desks.has(name) && (!code || isEdited)) return desks.get(name);
    try {
      adoptOldVisit(kind.name);
      const desk = new Desk(kind, code, !code || isEdited);
      kind.follow?.(desk);
      return desk;
    } catch (error) {
      if (!code) throw error;
      notify(() => say(error, "work.wrongLink"));
      history.replaceState(null, "", addressOf(kind.name));
      return Desk.open(kind);
    }
  }

  /** @param {Kind<Work, Notes, Choices>} kind @param {string | null} origin @param {boolean} resumes */
  constructor(kind, origin, resumes) {
    this.kind = kind;
    /** The code of the link that this came from. */
    this.origin = origin;
    this.name = origin ? visitName(kind.name, origin) : kind.name;
    const stored = resumes ? this.#load() : null;
    const work = stored?.work ?? (origin ? kind.read({ link: origin }) : kind.example());
    /** @type {Readonly<{ work: Work, choices: Choices, notes: Notes }>} */
    this.state = { work, choices: stored?.choices ?? kind.choices({}), notes: kind.notes(work) };
    /** Whether this shows a link just as it is. */
    this.isUntouchedLink = Boolean(origin && !stored);
    this.shelf = shelfOf(kind.name);
    if (!this.isUntouchedLink) desks.set(this.name, this);
  }

  /** A step that can be undone. Steps in one `group`, such as typing, are undone as one. @param {Work} work @param {string} [group] */
  edit(work, group) {
    if (!group || group !== this.#lastGroup) this.#remember();
    this.#touch();
    this.amend(work);
    this.#lastGroup = group;
  }

  /** Other work takes this one's place, which goes on the shelf. @param {Work} work @param {string} [group] */
  replace(work, group) {
    if (!this.isUntouchedLink && this.kind.isWorthKeeping(this.state.work))
      this.#shelve(this.record());
    this.#lastGroup = undefined;
    this.edit(work, group);
  }

  /** A change that is no step to undo, such as looking at another move. @param {Work} work */
  amend(work) {
    this.#show(work, this.state.choices);
    this.#save();
  }

  /** The same work, once the rest of it has been fetched. There is nothing new to save. @param {Work} work */
  complete(work) {
    this.#show(work, this.state.choices);
  }

  /** @param {Partial<Choices>} choices */
  choose(choices) {
    this.state = { ...this.state, choices: { ...this.state.choices, ...choices } };
    this.amend(this.state.work);
  }

  /** @param {Partial<Notes>} notes */
  note(notes) {
    this.state = { ...this.state, notes: { ...this.state.notes, ...notes } };
    redraw();
  }

  undo = () => this.#travel(this.past, this.future);
  redo = () => this.#travel(this.future, this.past);

  /** @param {Kept} kept */
  bringBack({ name, record }) {
    this.replace(this.kind.read(record));
    if (!record.origin) this.discard(name);
  }

  /** @param {string} name Of a record on the shelf. */
  discard(name) {
    forget(name);
    desks.delete(name);
    this.heed(name);
  }

  /** Takes in a record that was changed elsewhere. @param {string} name */
  heed(name) {
    const theirs = name === this.name && !this.isUntouchedLink && this.#load();
    if (theirs) {
      this.#remember();
      this.#show(theirs.work, theirs.choices);
    }
    this.shelf = shelfOf(this.kind.name);
    redraw();
  }

  record() {
    return this.kind.write(this.state.work, this.state.choices);
  }

  /** @param {Work} work @param {Choices} choices */
  #show(work, choices) {
    this.task.stop();
    this.#lastGroup = undefined;
    this.state = { work, choices, notes: this.kind.notes(work, this.state.notes) };
    this.kind.follow?.(this);
    redraw();
  }

  #remember() {
    this.past = [...this.past.slice(1 - MAX_UNDO), this.state.work];
    this.future = [];
  }

  /** @param {Work[]} from @param {Work[]} to */
  #travel(from, to) {
    const work = from.pop();
    if (work === undefined) return;
    to.push(this.state.work);
    this.amend(work);
  }

  #touch() {
    if (!this.isUntouchedLink) return;
    this.isUntouchedLink = false;
    desks.set(this.name, this);
    history.replaceState(null, "", addressOf(this.kind.name, this.origin, true));
  }

  #load() {
    const { read, choices } = this.kind;
    const stored = load(this.name, (record) => ({ work: read(record), choices: choices(record) }));
    this.#seen = storedText(this.name);
    return stored;
  }

  #save() {
    if (this.isUntouchedLink) return;
    // A record that this tab has not seen is work too: another tab's, or earlier changes to the link.
    const unseen = storedText(this.name) !== this.#seen && load(this.name, (record) => record);
    if (unseen) this.#shelve(unseen);
    save(this.name, { ...this.record(), origin: this.origin, at: Date.now() });
    this.#seen = storedText(this.name);
    if (this.origin) desks.get(this.kind.name)?.heed(this.name);
  }

  /** @param {Saved} record */
  #shelve(record) {
    shelve(this.kind.name, record);
    this.shelf = shelfOf(this.kind.name);
  }
}

/** The part of a link that a view needs. @template T @param {T | null} part */
export function required(part) {
  if (part === null) throw new Error("a link of another kind");
  return part;
}
