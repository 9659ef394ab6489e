// A star that can be filled in: by pointer and keypad, by keyboard, or with a screen reader.

import { t } from "../locales/translate.js";
import { pageStarFacts } from "../pkg/page_star.js";
import { notify } from "../state/notices.js";
import { redraw } from "../state/redraw.js";
import { setting } from "../state/settings.js";
import { Picture, asGrid, cellRows, locate } from "../ui/canvas.js";
import { button, h, range } from "../ui/dom.js";
import { geometryOf, marksIn, starPainter, valueName, wrongCells } from "./draw.js";
import { entryFor } from "./typing.js";

/** @import { Scene } from "./draw.js" */

export const useLetters = setting("letters", [false, true], false);
const MAX_KEYS_IN_A_ROW = 11;
/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** @param {Scene} scene */
function cellLabels(scene) {
  const { lines, target, faults } = pageStarFacts(scene.star);
  const marked = [...(scene.marked ?? []), ...wrongCells(scene, faults)];
  return scene.star.cells.map((value, cell) => {
    const [first, second] = lines.filter(({ cells }) => cells.includes(cell)).map(({ sum }) => sum);
    const key = scene.given[cell]
      ? "star.given"
      : scene.supposed?.includes(cell)
        ? "star.supposed"
        : "star.filled";
    const marks = marksIn(scene, cell);
    const noted =
      marks &&
      t(marks.isRuledOut ? "star.ruledOut" : "star.pencilled", { values: marks.values.join(", ") });
    const content = value
      ? t(key, { value: valueName(value, scene.letters) })
      : (noted ?? t("empty"));
    const values = { number: (cell >> 1) + 1, content, first, second, target };
    const text = t(cell % 2 ? "star.corner" : "star.tip", values);
    return marked.includes(cell) ? t("star.marked", { text }) : text;
  });
}

/** The chosen cell, which the picture and the keypad share. */
export class StarInput {
  /** @type {number | null} */ #selected = null;
  /** @type {import("./typing.js").Typed | undefined} */ #typed;
  /** While it is set, values go here as pencil marks. @type {((cell: number, values: number[] | null) => void) | null} */
  pencil = null;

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
    this.#typed = undefined;
    redraw();
  };

  /** @param {import("./typing.js").Entry} entry */
  #enter({ value, typed, tooLarge }) {
    const [cell, size] = [this.selected, this.entered().length];
    if (cell === null) return notify(() => t("star.pickFirst"));
    if (this.pencil) {
      // A second digit replaces the first one's mark, unless the two make no value.
      const first = typed?.digits.length === 2 ? [Number(typed.digits[0])] : [];
      const last = tooLarge ? Number(tooLarge.at(-1)) : value;
      this.#typed = typed;
      return this.pencil(cell, last === null ? null : [...first, last].filter(Boolean));
    }
    if (tooLarge) notify(() => t("star.tooLarge", { value: tooLarge, size }));
    // The digits of one number are undone together.
    const isNumber = Boolean(typed ?? tooLarge);
    this.#typed = typed;
    if (value !== this.entered()[cell])
      this.put(cell, value, isNumber ? `digits in ${cell}` : undefined);
  }

  /** @param {KeyboardEvent} event @param {boolean} letters */
  #onKeyDown(event, letters) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const size = this.entered().length;
    const held = this.entered()[this.selected ?? 0];
    const entry = entryFor(event, { size, letters, held }, this.#typed);
    if (event.key in ARROWS)
      this.#select(this.selected === null ? 0 : (this.selected + ARROWS[event.key] + size) % size);
    else if (entry) this.#enter(entry);
    else return;
    event.preventDefault();
  }

  /** @param {Scene} scene @param {unknown} [moment] Something new each time that the star is solved. */
  picture(scene, moment) {
    const onClick = (/** @type {MouseEvent & { currentTarget: Element }} */ event) => {
      this.#select(geometryOf(scene, event.currentTarget.clientWidth).cellAt(locate(event)));
    };
    const attributes = {
      ...asGrid(this.selected ?? 0),
      class: "sky",
      onClick,
      onFocus: (/** @type {{ currentTarget: Element }} */ { currentTarget }) =>
        currentTarget.matches(":focus-visible, :not(:hover)") && this.#select(this.selected ?? 0),
      onKeyDown: (/** @type {KeyboardEvent} */ event) =>
        this.#onKeyDown(event, Boolean(scene.letters)),
    };
    return h(Picture, {
      painter: starPainter({ ...scene, selected: this.selected }),
      label: t("star.canvas"),
      moment,
      attributes,
      children: cellRows(cellLabels(scene), scene.star.cells.length, this.#select),
    });
  }

  /** Up to a puzzle's size it has two rows, which leaves room for more on a phone. @param {Scene} scene */
  keypad(scene) {
    const key = (/** @type {number} */ value) =>
      button(valueName(value, scene.letters), () => this.#enter({ value }), {
        class: (scene.isHint ? scene.star.cells : this.entered()).includes(value)
          ? "used"
          : undefined,
      });
    // The star keeps the focus, so that its keys go on working.
    const onMouseDown = (/** @type {Event} */ event) => event.preventDefault();
    const style = { "--keys": Math.min(scene.star.points + 1, MAX_KEYS_IN_A_ROW) };
    return h(
      "div",
      { class: "keypad", role: "group", "aria-label": t("star.keypad"), style, onMouseDown },
      range(1, scene.star.cells.length).map(key),
      button(t("erase"), () => this.#enter({ value: null }), { class: "erase" }),
    );
  }
}
