// A star that can be filled in: by pointer and keypad, by keyboard, or with a screen reader.

import { t } from "../locales/translate.js";
import { pageStarFacts } from "../pkg/page_star.js";
import { redraw } from "../state/redraw.js";
import { setting } from "../state/storage.js";
import { Picture, asGrid, cellRows, locate } from "../ui/canvas.js";
import { button, h, range } from "../ui/dom.js";
import { starPainter, valueName } from "./draw.js";
import { starGeometry } from "./geometry.js";

/** @import { Scene } from "./draw.js" */

export const useLetters = setting("letters", [false, true], false);
/** Two digits typed within this time make one number. */
const DIGIT_GAP_MS = 1200;
/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** @param {Scene} scene */
function cellLabels(scene) {
  const { lines, target } = pageStarFacts(scene.star);
  const marked = [...(scene.marked ?? []), ...(scene.wrong ?? [])];
  return scene.star.cells.map((value, cell) => {
    const [first, second] = lines.filter(({ cells }) => cells.includes(cell)).map(({ sum }) => sum);
    const key = scene.given[cell] ? "star.given" : "star.filled";
    const content = value ? t(key, { value: valueName(value, scene.letters) }) : t("empty");
    const values = { number: (cell >> 1) + 1, content, first, second, target };
    const text = t(cell % 2 ? "star.corner" : "star.tip", values);
    return marked.includes(cell) ? t("star.marked", { text }) : text;
  });
}

/** The chosen cell, which the picture and the keypad share. */
export class StarInput {
  /** @type {number | null} */ #selected = null;
  #typed = { digits: "", at: -Infinity };

  /**
   * @param {() => (number | null)[]} entered The values that the visitor has entered or been given.
   * @param {(cell: number, value: number | null, group?: string) => void} put
   */
  constructor(entered, put) {
    this.entered = entered;
    this.put = put;
  }

  get selected() {
    return this.#selected !== null && this.#selected < this.entered().length
      ? this.#selected
      : null;
  }

  /** @param {number | null} cell */
  #select = (cell) => {
    this.#selected = cell;
    this.#typed.at = -Infinity;
    redraw();
  };

  /** @param {number | null} value @param {string} [group] */
  #enter(value, group) {
    this.#selected = this.selected ?? Math.max(0, this.entered().indexOf(null));
    this.put(this.#selected, value, group);
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const size = this.entered().length;
    // With a Korean layout the key is Hangul, but its place still names the letter.
    const letter = /^[a-z]$/i.test(event.key)
      ? event.key.toUpperCase()
      : /^Key(.)/.exec(event.code)?.[1];
    if (event.key in ARROWS) {
      this.#select(((this.selected ?? 0) + ARROWS[event.key] + size) % size);
    } else if (/^\d$/.test(event.key)) {
      const { digits, at } = this.#typed;
      const joins = event.timeStamp - at < DIGIT_GAP_MS && Number(digits + event.key) <= size;
      this.#typed = { digits: joins ? digits + event.key : event.key, at: event.timeStamp };
      this.#enter(Number(this.#typed.digits) || null, `digits in ${this.selected}`);
    } else if (letter && letter.charCodeAt(0) - 64 <= size) {
      this.#enter(letter.charCodeAt(0) - 64);
    } else if (letter === "X" || ["Backspace", "Delete", " "].includes(event.key)) {
      this.#enter(null);
    } else return;
    event.preventDefault();
  };

  /** @param {Scene} scene */
  picture(scene) {
    const attributes = {
      ...asGrid(this.selected ?? 0),
      class: "sky",
      onClick: (/** @type {MouseEvent} */ event) =>
        this.#select(starGeometry(scene.star.points, true).cellAt(locate(event))),
      onFocus: (/** @type {{ currentTarget: Element }} */ { currentTarget }) =>
        currentTarget.matches(":focus-visible") && this.#select(this.selected ?? 0),
      onKeyDown: this.#onKeyDown,
    };
    return h(Picture, {
      painter: starPainter({ ...scene, selected: this.selected }),
      label: t("star.canvas"),
      attributes,
      children: cellRows(cellLabels(scene), scene.star.cells.length, this.#select),
    });
  }

  /** @param {Scene} scene */
  keypad(scene) {
    const key = (/** @type {number} */ value) =>
      button(valueName(value, scene.letters), () => this.#enter(value), {
        class: this.entered().includes(value) ? "used" : undefined,
      });
    return h(
      "div",
      { class: "keypad", role: "group", "aria-label": t("star.keypad") },
      range(1, scene.star.cells.length).map(key),
      button(t("erase"), () => this.#enter(null), { class: "erase" }),
    );
  }
}
