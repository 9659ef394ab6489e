// Right arguments for every export about omok, and for links.

import { core } from "../core.js";

export const board = { size: 9, black: ["b3", "c3", "d3", "e3"], white: ["a1"] };
export const game = { size: 9, rule: "renju", moves: ["e5", "pass", "d4"] };
const empty = { size: 15, black: [], white: [] };
const log = {
  actions: ["h8", "white", "i9"],
  procedure: "taraguchi-10",
  rule: "renju",
  board: empty,
  turn: 1,
};
const resigned = { forfeit: { loser: "first", by: "resignation" }, ...log };
const linkedGame = { log, postmark: { id: 7, sender: "first" } };
const puzzle = { board, turn: 2, rule: "renju", goal: "defend" };
// Each search below ends by itself, so its result does not depend on the machine.
const timeLimitMs = 20_000;

export const others = [
  "PageCollection",
  "PageImport",
  "PageTree",
  "pageBeginLibraryCheck",
  "pageCheckLibrary",
];

export const calls = {
  convert: ["h8 i9", "lib", { size: 15, encoding: "gbk", libEncoding: "big5" }],
  readTree: [new TextEncoder().encode("(;B[hh]C[x])"), { size: 15, encoding: "utf-8" }],
  writeTree: [{ nodes: [{ size: 9 }, { parent: 0, move: "e5", color: 1 }] }, "sgf"],
  scanBoard: [{ width: 2, height: 1, data: new Uint8Array(8) }, { size: 15 }],
  judgeOmok: [board, { rule: "caro" }],
  forbiddenPoints: [board, { rule: "renju", color: 1 }],
  readGame: ["h8 i9", { size: 15 }],
  writeGame: [game, "sgf"],
  judgeGame: [game, { rule: "omok" }],
  findWin: [board, { attacker: 1, kind: "vct", rule: "renju", shorten: true, timeLimitMs }],
  chooseMove: [board, { color: 1, rule: "renju", level: "hard", seed: 1, timeLimitMs }],
  analyze: [board, { color: 1, rule: "renju", lines: 1, timeLimitMs }],
  findDefences: [board, { defender: 2, rule: "renju", kind: "vcf", timeLimitMs }],
  pageCollections: [],
  pageDefend: [{ board, rule: "renju", turn: 2 }, { timeLimitMs }],
  pageEvaluate: [{ board, rule: "renju", turn: 1 }, { timeLimitMs }],
  pageLinkedBoard: [core.pageWriteLink({ board })],
  pageGame: [resigned],
  pageGameLink: [linkedGame],
  pageGameSequel: [log, "first", resigned],
  pageLinkedGame: [core.pageGameLink(linkedGame)],
  pageLinkedPuzzle: [core.pagePuzzleLink(puzzle)],
  pagePuzzleLink: [puzzle],
  pageOmokChoices: [],
  pageOmokPuzzle: [{ collection: "short", number: 1 }],
  pageOpenings: [],
  pageProvedMoves: [
    "star-omok proof 1\nrule renju\nsize 9\nwinner black\nblack\nwhite\nturn black",
    { board, rule: "renju", turn: 1 },
    { promised: 3, seed: 1, timeLimitMs },
  ],
  pageOpeningName: [15, ["h8", "h9", "i9"]],
  pageOpeningTurn: [
    { ...log, actions: [] },
    { seed: 1, timeLimitMs },
  ],
  pageReadBoard: ["h8 i9"],
  pageReview: [
    { board, rule: "renju", turn: 1, moves: ["a3"] },
    [
      { turn: 1, status: "wins", line: ["e5"], winRate: 1, rated: null, sound: "e5" },
      { turn: 2, status: "open", line: [], winRate: 0.5, rated: "e5", sound: "e5" },
    ],
    { move: 1, timeLimitMs },
  ],
  pageScan: [board, { rule: "caro" }],
  pageStanding: [{ board, rule: "renju", turn: 1, moves: ["e5", "pass"] }],
  pageWriteBoard: [board],
  pageWriteLink: [{ board, rule: "renju" }],
};
