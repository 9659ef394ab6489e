// The one state of a view, and the few ways in which it can change.
//
//   work     what the visitor made: saved, and undone
//   choices  how they want it treated: saved, and never undone
//   notes    what was found out about the work: dropped the moment that it changes

import { History } from "./history.js";
import { contentOf } from "./record.js";
import { redraw } from "./redraw.js";
import { isPresent } from "./repository.js";
import { Slot } from "./slot.js";
import { Task } from "./task.js";

/** @import { WorkRecord } from "./record.js" */

/**
 * @template Work, Notes
 * @template [Choices={}]
 * @typedef {object} Behaviour
 * @property {() => Work} example
 * @property {(work: Work, earlier?: Notes) => Notes} notes What is known at once of new work.
 * @property {(store: Store<Work, Notes, Choices>) => void} [effect] Starts what new work calls for.
 * @property {(work: Work) => object | null} [bulk] Anything large that it keeps in memory.
 */
/**
 * All that a store must be told about a view's work.
 * @template Work, Notes
 * @template [Choices={}]
 * @typedef {import("./slot.js").Codec<Work, Choices> & Behaviour<Work, Notes, Choices>} Model
 */

/** @template Work, Notes @template [Choices={}] */
export class Store {
  task = new Task();
  /** Called when a link that was shown just as it is gets its first change. */
  onFirstChange = () => {};
  /** @type {string | undefined} */ #lastGroup;
  #slot;

  /**
   * @param {Model<Work, Notes, Choices>} model
   * @param {string | null} origin The code of the link that it comes from.
   * @param {boolean} resumes Whether to go on from what was saved.
   */
  constructor(model, origin, resumes) {
    this.model = model;
    this.origin = origin;
    this.history = new History(model.bulk);
    this.#slot = new Slot(model, origin);
    const saved = resumes ? this.#slot.load() : null;
    const work = saved?.work ?? (origin ? model.read({ link: origin }) : model.example());
    /** @type {Readonly<{ work: Work, choices: Choices, notes: Notes }>} */
    this.state = { work, choices: saved?.choices ?? model.choices({}), notes: model.notes(work) };
    this.isUntouchedLink = Boolean(origin && !saved);
  }

  /** The record that its work stands in, once it has one. */
  get record() {
    return this.#slot.record;
  }

  /** A step that can be undone. Steps in one `group`, such as typing, are undone as one. @param {Work} work @param {string} [group] */
  edit(work, group) {
    if (!group || group !== this.#lastGroup) this.#remember(false);
    this.#step(work, group);
  }

  /** Other work takes this one's place, which becomes earlier work. @param {Work} work @param {string} [group] */
  replace(work, group) {
    this.#replace(work, null, group);
  }

  /** As `replace`, for work so large that storing it takes a while: it is shown once that is done. @param {Work} work */
  async replaceOnceSaved(work) {
    const saved = this.#slot.add(work, this.state.choices);
    await saved?.tried;
    this.#replace(work, saved?.record ?? null);
  }

  /** @param {WorkRecord} record Earlier work. Changes to a link stay with their link too. */
  bringBack(record) {
    const work = this.model.read(contentOf(record));
    this.#replace(work, record.origin === this.origin ? record : null);
  }

  /** @param {Store<Work, Notes, Choices>} link Its work becomes the visitor's own. */
  adopt({ state, record }) {
    this.#replace(state.work, record);
  }

  /** A change that is no step to undo, such as looking at another move. @param {Work} work */
  amend(work) {
    this.complete(work);
    if (!this.isUntouchedLink) this.#slot.save(this.state.work, this.state.choices);
  }

  /** The same work, once the rest of it has been fetched. There is nothing new to save. @param {Work} work */
  complete(work) {
    this.task.stop();
    this.#lastGroup = undefined;
    this.state = { ...this.state, work, notes: this.model.notes(work, this.state.notes) };
    this.model.effect?.(this);
    redraw();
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

  undo = () => this.#travel("back");
  redo = () => this.#travel("forward");

  /** Shows later work, if another tab or a restored file has brought any. */
  catchUp() {
    const { record } = this;
    const saved = this.#slot.load();
    if (!saved) return;
    this.history.remember({ work: this.state.work, record, isOther: isPresent(record) });
    this.state = { ...this.state, choices: saved.choices };
    this.complete(saved.work);
  }

  /** The code that shares the work. */
  link() {
    return String(this.model.write(this.state.work, this.state.choices).link);
  }

  /** @param {boolean} isOther */
  #remember(isOther) {
    this.history.remember({ work: this.state.work, record: this.record, isOther });
  }

  /** @param {Work} work @param {string} [group] */
  #step(work, group) {
    if (this.isUntouchedLink) this.onFirstChange();
    this.isUntouchedLink = false;
    this.amend(work);
    this.#lastGroup = group;
  }

  /** @param {Work} work @param {WorkRecord | null} record Where it stands so far. @param {string} [group] */
  #replace(work, record, group) {
    this.#remember(true);
    this.#turnTo(record);
    this.#step(work, group);
  }

  /** The present work stays as earlier work, and this record is carried on. @param {WorkRecord | null} record */
  #turnTo(record) {
    if (this.model.isWorthKeeping(this.state.work)) this.#slot.shelve();
    if (record) this.#slot.carryOn(record);
  }

  /** @param {"back" | "forward"} direction */
  #travel(direction) {
    const step = this.history.travel(direction, { work: this.state.work, record: this.record });
    if (!step) return;
    if (step.isOther) this.#turnTo(step.record);
    this.amend(step.work);
  }
}
