// Right arguments for every export about stars.

import { core } from "../core.js";

export const star = core.generateStar({ points: 6, seed: 1 });
// Each search below ends by itself, so its result does not depend on the machine.
const timeLimitMs = 20_000;

export const calls = {
  solveStar: [star, { timeLimitMs }],
  countStars: [star, { part: [0, 2], timeLimitMs }],
  generateStar: [{ points: 6, seed: 1, difficulty: "easy" }],
  pageCountParts: [star],
  pageGallery: [],
  pageHint: [star, star],
  pageNextStar: [star, { seen: [star], timeLimitMs }],
  pagePuzzleFacts: [star],
  pageReadStar: [core.pageStarFacts(star).text],
  pageStarFacts: [star],
  pageStarFrame: [star, { method: "pruned", step: 3 }],
};
