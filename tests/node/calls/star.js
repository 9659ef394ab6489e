// Right arguments for every export about stars.

import { core } from "../core.js";

export const star = core.generateStar({ points: 6, seed: 1 });
// Each search below ends by itself, so its result does not depend on the machine.
const timeLimitMs = 20_000;

export const calls = {
  solveStar: [star, { timeLimitMs }],
  countStars: [star, { part: [0, 2], timeLimitMs }],
  generateStar: [{ points: 7, step: 3, seed: 1, difficulty: "easy" }],
  pageStarConflict: [
    { points: 6, cells: [1, null, 2, null, 3, null, 4, ...Array(5).fill(null)] },
    { timeLimitMs },
  ],
  pageCountSeconds: [star],
  pageGallery: [],
  pageHint: [star, star],
  pageLinkedStar: [core.pageStarLink(star)],
  pageNextStar: [star, { seen: [star], timeLimitMs }],
  pagePuzzleFacts: [star, star],
  pageReadStar: [core.pageStarFacts(star).text],
  pageStarFacts: [star],
  pageStarLink: [star],
  pageStarSteps: [9],
  pageStarFrame: [star, { method: "pruned", step: 3 }],
};
