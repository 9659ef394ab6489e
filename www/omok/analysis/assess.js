// A line's moves are assessed in order, while several workers evaluate the positions ahead.

import { ownWorkers } from "../../worker/client.js";

/** @import { Move, PositionEvaluation, Variation } from "../../pkg/star_omok.js" */

/** Each holds up to 60 MiB of tables, so a phone or a tablet gets fewer. */
const [MAX_WORKERS, MAX_HANDHELD_WORKERS] = [4, 2];

/** No more than there are cores, or each position would get less than its time. */
const workerCount = () =>
  Math.min(
    navigator.hardwareConcurrency || 1,
    matchMedia("(pointer: coarse)").matches ? MAX_HANDHELD_WORKERS : MAX_WORKERS,
  );

/**
 * @param {AbortSignal} signal @param {Variation & { moves: Move[] }} variation
 * @param {number} timeLimitMs For each position.
 */
export async function* assess(signal, variation, timeLimitMs) {
  const [call, workers, last] = [ownWorkers(signal), workerCount(), variation.moves.length];
  /** By the number of moves before the position. @type {Promise<PositionEvaluation>[]} */
  const asked = [];
  /** @type {PositionEvaluation[]} */
  const evaluations = [];

  function askForNext() {
    const moves = variation.moves.slice(0, asked.length);
    const evaluation = call("pageEvaluate", { ...variation, moves }, { timeLimitMs });
    // A failure is thrown when its turn comes.
    evaluation.catch(() => {});
    asked.push(evaluation);
  }

  for (let move = 1; move <= last; move++) {
    // A move is judged with hindsight, by the position after the reply too.
    while (evaluations.length <= Math.min(move + 1, last)) {
      while (asked.length <= Math.min(evaluations.length + workers - 1, last)) askForNext();
      evaluations.push(await asked[evaluations.length]);
    }
    yield await call("pageReview", variation, evaluations, { move, timeLimitMs });
  }
}
