// A place in a sequence of steps, which can play by itself. It starts paused.

import { redraw } from "./redraw.js";

const LONGEST_FRAME_MS = 250;

export class Playback {
  #position = 0;
  #frame = 0;
  length = 0;

  /** @param {number[]} speeds In steps a second; the second is the usual one. */
  constructor(speeds) {
    this.speeds = speeds;
    this.speed = speeds[1];
  }

  get step() {
    return Math.floor(this.#position);
  }

  get isPlaying() {
    return this.#frame !== 0;
  }

  /** @param {number} length */
  load(length) {
    this.length = length;
    this.pauseAt(0);
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    redraw();
  }

  /** @param {number} step */
  pauseAt(step = this.step) {
    cancelAnimationFrame(this.#frame);
    [this.#frame, this.#position] = [0, step];
    redraw();
  }

  toggle() {
    if (this.isPlaying) return this.pauseAt();
    if (this.#position >= this.length) this.#position = 0;
    this.#play(performance.now());
    redraw();
  }

  /** @param {number} since */
  #play(since) {
    this.#frame = requestAnimationFrame((now) => {
      const before = this.step;
      this.#position += (Math.min(Math.max(now - since, 0), LONGEST_FRAME_MS) / 1000) * this.speed;
      if (this.#position >= this.length) return this.pauseAt(this.length);
      this.#play(now);
      if (this.step !== before) redraw();
    });
  }
}
