// A stone's click and a game's end. They are synthesised, so there is nothing to fetch.

import { setting } from "../../state/settings.js";

export const hasSound = setting("sound", [true, false], true);

/** @type {AudioContext | undefined} */
let audio;

/** A note that is struck and dies away. @param {number} hertz @param {number} volume @param {number} seconds */
function strike(hertz, volume, seconds, delay = 0) {
  // Until the visitor has touched the page, a browser would hold the note back for later.
  if (!hasSound.get() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  const start = audio.currentTime + delay;
  const [tone, level] = [new OscillatorNode(audio, { frequency: hertz }), new GainNode(audio)];
  level.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(level).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

/** The board's knock, under the stone's two sharper partials. */
export function soundStone() {
  strike(420, 0.3, 0.07);
  strike(1270, 0.2, 0.04);
  strike(2950, 0.1, 0.02);
}

/** @param {boolean} isHappy */
export function soundEnd(isHappy) {
  const notes = isHappy ? [523, 659, 784] : [440, 349];
  notes.forEach((hertz, index) => strike(hertz, 0.15, 0.5, 0.25 + 0.14 * index));
}
