// A star that can be filled in: by pointer and keypad, by keyboard, or with a screen reader.

import { t } from "../locales/translate.js";
import { pageStarFacts } from "../pkg/star_omok.js";
import { setting } from "../state/storage.js";
import { cellGrid, picture, savePng } from "../ui/canvas.js";
import { button, fill, h, range } from "../ui/dom.js";
import { settingSwitch } from "../ui/fields.js";
import { starPainter, valueName } from "./draw.js";
import { starGeometry } from "./geometry.js";

/** @import { Scene } from "./draw.js" */

export const useLetters = setting("letters", [false, true], false);
/** Two digits typed within this time make one number. */
const DIGIT_GAP_MS = 1200;
/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/**
 * @param {AbortSignal} signal
 * @param {(cell: number, value: number | null, group?: string) => void} put
 */
export function starInput(signal, put) {
  const { canvas, draw, locate } = picture(signal, t("star.canvas"));
  const keypad = h("div", { class: "keypad", role: "group", "aria-label": t("star.keypad") });
  /** @type {Scene} */
  let scene;
  /** The values that the visitor has entered or been given. @type {(number | null)[]} */
  let taken = [];
  /** @type {number | null} */
  let selected = null;
  let typed = { digits: "", at: -Infinity };
  const size = () => scene.star.cells.length;
  const hasLetters = () => scene.letters !== false && useLetters.get() && size() <= 26;
  const label = cellGrid(canvas, select);

  /** @param {number | null} cell */
  function select(cell) {
    selected = cell;
    typed.at = -Infinity;
    render();
  }

  /** @param {number | null} value @param {string} [group] */
  function enter(value, group) {
    selected ??= Math.max(0, taken.indexOf(null));
    put(selected, value, group);
    render();
  }

  function render() {
    if (selected !== null && selected >= size()) selected = null;
    const letters = hasLetters();
    draw(starPainter({ ...scene, letters, selected }));
    const { lines, target } = pageStarFacts(scene.star);
    const labels = scene.star.cells.map((value, cell) => {
      const [first, second] = lines
        .filter((line) => line.cells.includes(cell))
        .map((line) => line.sum);
      const content = value
        ? t(scene.given[cell] ? "star.given" : "star.filled", { value: valueName(value, letters) })
        : t("empty");
      const text = t(cell % 2 ? "star.corner" : "star.tip", {
        number: (cell >> 1) + 1,
        content,
        first,
        second,
        target,
      });
      return [...(scene.marked ?? []), ...(scene.wrong ?? [])].includes(cell)
        ? t("star.marked", { text })
        : text;
    });
    label(labels, size(), selected ?? 0);
    if (keypad.children.length !== size() + 1) {
      fill(
        keypad,
        range(1, size()).map((value) => button("", () => enter(value))),
        button(t("erase"), () => enter(null), { class: "erase" }),
      );
    }
    for (const value of range(1, size())) {
      keypad.children[value - 1].textContent = valueName(value, letters);
      keypad.children[value - 1].classList.toggle("used", taken.includes(value));
    }
  }

  canvas.addEventListener("click", (event) =>
    select(starGeometry(scene.star.points, true).cellAt(locate(event))),
  );
  canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && select(selected ?? 0));
  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // With a Korean layout the key is Hangul, but its place still names the letter.
    const letter = /^[a-z]$/i.test(event.key)
      ? event.key.toUpperCase()
      : /^Key(.)/.exec(event.code)?.[1];
    if (event.key in ARROWS) {
      select(((selected ?? 0) + ARROWS[event.key] + size()) % size());
    } else if (/^\d$/.test(event.key)) {
      const joins =
        event.timeStamp - typed.at < DIGIT_GAP_MS && Number(typed.digits + event.key) <= size();
      typed = { digits: joins ? typed.digits + event.key : event.key, at: event.timeStamp };
      enter(Number(typed.digits) || null, `digits in ${selected}`);
    } else if (letter && letter.charCodeAt(0) - 64 <= size()) {
      enter(letter.charCodeAt(0) - 64);
    } else if (letter === "X" || ["Backspace", "Delete", " "].includes(event.key)) {
      enter(null);
    } else return;
    event.preventDefault();
  });

  return {
    canvas,
    keypad,
    lettersSwitch: settingSwitch(t("star.letters"), useLetters, render),
    pngButton: button(t("savePng"), () =>
      savePng("star.png", starPainter({ ...scene, letters: hasLetters() })),
    ),
    /** @param {Scene} next @param {(number | null)[]} entered */
    show(next, entered) {
      [scene, taken] = [next, entered];
      render();
    },
  };
}
