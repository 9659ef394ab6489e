// The package's whole surface. The module's other exports serve our own page, and may change.
export {
  analyze,
  chooseMove,
  convert,
  countStars,
  findDefences,
  findWin,
  forbiddenPoints,
  generateStar,
  judgeGame,
  judgeOmok,
  readGame,
  readTree,
  scanBoard,
  solveStar,
  writeGame,
  writeTree,
} from "../www/pkg/star_omok.js";
