// The package's whole surface. The module's other exports serve our own page, and may change.
export {
  analyze,
  chooseMove,
  countStars,
  findDefences,
  findWin,
  forbiddenPoints,
  generateStar,
  judgeGame,
  judgeOmok,
  readGame,
  solveStar,
  writeGame,
} from "../www/pkg/star_omok.js";
