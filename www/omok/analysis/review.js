// A game's review, which comes in move by move.

import { t } from "../../locales/translate.js";
import { redraw } from "../../state/redraw.js";
import { Task } from "../../state/task.js";
import { ask } from "../../worker/client.js";

/** @import { Move } from "../../pkg/page_core.js" */
/** @import { MoveReview } from "../../pkg/star_omok.js" */
/** @import { Start } from "../proof.js" */

const POSITION_MS = 500;
/** Each closer look gives every position this many times as long. */
const CLOSER = 4;

export class Review {
  /** @type {MoveReview[]} */ found = [];
  task = new Task();
  #positionMs = POSITION_MS;

  /** It starts at once. @param {Start & { moves: Move[] }} variation Up to the end of the game at most. */
  constructor(variation) {
    this.variation = variation;
    this.#run();
  }

  get isDone() {
    return this.found.length === this.variation.moves.length;
  }

  lookCloser() {
    this.#positionMs *= CLOSER;
    this.#run();
  }

  #run() {
    const last = this.variation.moves.length;
    this.found = [];
    this.task.run(
      () => t("review.start"),
      async (signal, report) => {
        for (let move = 1; move <= last; move++) {
          report((move - 1) / last, () => t("review.progress", { move, last }));
          const options = { move, timeLimitMs: this.#positionMs };
          this.found = [...this.found, await ask(signal, "pageReview", this.variation, options)];
          redraw();
        }
      },
    );
  }
}
