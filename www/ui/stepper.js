// Buttons that go through a sequence of steps.

import { t } from "../locales/translate.js";
import { button, h, iconButton } from "./dom.js";
import { inputOf, select } from "./fields.js";

/** @import { Playback } from "../state/playback.js" */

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

/** @param {Playback} playback */
export function playbackControls(playback) {
  const go = (/** @type {number} */ step) => playback.pauseAt(step);
  const label = t(playback.isPlaying ? "step.pause" : "step.play");
  return [
    stepButtons(
      playback.step,
      playback.length,
      go,
      button(label, () => playback.toggle(), { class: "primary" }),
    ),
    slider(t("step.slider"), playback.step, playback.length, go),
  ];
}

/** @param {Playback} playback */
export const speedSelect = (playback) =>
  select(
    t("step.speed"),
    playback.speeds,
    playback.speed,
    (count) => t("step.perSecond", { count }),
    (speed) => playback.setSpeed(speed),
  );
