// Right arguments for every export of the checker.

export const task = { problem: "star", judge: "baekjoon" };
export const input = "....x....\n.A.I.D.x.\n..x...x..\n.x.x.x.x.\n....x....";

export const calls = {
  pageStatement: [task],
  pageCases: [task],
  pageReadInput: [task, input],
  pageWriteInput: [task, { star: input, boards: [] }],
};
/** These take any text at all, so they have a test of their own. */
export const others = [
  "PageChecker",
  "PageGradebook",
  "PageReplay",
  "pageJudgeOutput",
  "pageLanguageOf",
];
