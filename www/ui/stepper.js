// Buttons that go through a sequence of steps.

import { t } from "../locales/translate.js";
import { button, h, iconButton } from "./dom.js";
import { inputOf, select } from "./fields.js";

/** @import { Film } from "../state/film.js" */

/** @param {number} step @param {number} last @param {(step: number) => void} go @param {import("./dom.js").Child} [middle] */
export function stepButtons(step, last, go, middle) {
  /** @param {"first" | "back" | "next" | "last"} name @param {number} to @param {boolean} enabled */
  const control = (name, to, enabled) =>
    iconButton(name, t(`step.${name}`), () => go(to), { enabled });
  return h(
    "div",
    { class: "stepper" },
    control("first", 0, step > 0),
    control("back", step - 1, step > 0),
    middle,
    control("next", step + 1, step < last),
    control("last", last, step < last),
  );
}

/** @param {string} label @param {number} step @param {number} last @param {(step: number) => void} go */
export const slider = (label, step, last, go) =>
  h("input", {
    type: "range",
    "aria-label": label,
    min: 0,
    max: last,
    value: step,
    onInput: (/** @type {Event} */ event) => go(inputOf(event).valueAsNumber),
  });

/** @param {Film} film */
export function filmControls(film) {
  const go = (/** @type {number} */ step) => film.pauseAt(step);
  const label = t(film.isPlaying ? "step.pause" : "step.play");
  return [
    stepButtons(
      film.step,
      film.length,
      go,
      button(label, () => film.toggle(), { class: "primary" }),
    ),
    slider(t("step.slider"), film.step, film.length, go),
  ];
}

/** @param {Film} film */
export const speedSelect = (film) =>
  select(
    t("step.speed"),
    film.speeds,
    film.speed,
    (count) => t("step.perSecond", { count }),
    (speed) => film.setSpeed(speed),
  );
