// Play, pause, step, back and speed, for a film whose frames are made on demand.

import { t } from "../locales/translate.js";
import { button, enable, h, row } from "./dom.js";
import { menu } from "./fields.js";

/**
 * Buttons and a slider for a position from 0 to a last step.
 * @param {string} label
 * @param {(step: number) => void} go
 * @param {HTMLElement[]} middle
 */
export function stepper(label, go, ...middle) {
  let [step, last] = [0, 0];
  const move = (/** @type {number} */ to) => go(Math.max(0, Math.min(last, to)));
  /** @param {string} sign @param {"first" | "back" | "next" | "last"} name @param {() => number} to */
  const control = (sign, name, to) =>
    button(sign, () => move(to()), { "aria-label": t(`step.${name}`), title: t(`step.${name}`) });
  const backward = [control("|‹", "first", () => 0), control("‹", "back", () => step - 1)];
  const forward = [control("›", "next", () => step + 1), control("›|", "last", () => last)];
  const slider = h("input", { type: "range", min: 0, "aria-label": label });
  slider.addEventListener("input", () => move(slider.valueAsNumber));
  return {
    element: h("div", { class: "stepper" }, row(backward, middle, forward), slider),
    move,
    /** @param {number} at @param {number} of */
    show(at, of) {
      [step, last] = [at, of];
      slider.max = String(last);
      slider.value = String(step);
      backward.forEach((element) => enable(element, step > 0));
      forward.forEach((element) => enable(element, step < last));
    },
  };
}

/**
 * It starts paused, so nothing moves unless the visitor asks.
 * @param {AbortSignal} signal
 * @param {number[]} speeds In steps a second; the second is the usual one.
 * @param {(step: number, isPlaying: boolean) => void} showFrame
 */
export function player(signal, speeds, showFrame) {
  let [position, last, speed, frame] = [0, 0, speeds[1], 0];

  function show() {
    playButton.textContent = t(frame ? "step.pause" : "step.play");
    steps.show(Math.floor(position), last);
    showFrame(Math.floor(position), frame !== 0);
  }
  /** @param {number} step */
  function pauseAt(step) {
    cancelAnimationFrame(frame);
    [frame, position] = [0, step];
    show();
  }
  /** @param {number} since */
  function play(since) {
    frame = requestAnimationFrame((now) => {
      const before = Math.floor(position);
      position += (Math.min(Math.max(now - since, 0), 250) / 1000) * speed;
      if (position >= last) return pauseAt(last);
      play(now);
      if (Math.floor(position) !== before) show();
    });
  }
  function toggle() {
    if (frame) return pauseAt(Math.floor(position));
    if (position >= last) position = 0;
    play(performance.now());
    show();
  }

  const playButton = button("", toggle, { class: "primary" });
  const steps = stepper(t("step.slider"), pauseAt, playButton);
  const speedMenu = menu(
    t("step.speed"),
    speeds,
    (count) => t("step.perSecond", { count }),
    (chosen) => (speed = chosen),
    speed,
  );
  signal.addEventListener("abort", () => cancelAnimationFrame(frame));
  return {
    element: steps.element,
    speedMenu: speedMenu.element,
    /** @param {number} length */
    load(length) {
      last = length;
      pauseAt(0);
    },
  };
}
