// Right arguments for every export of the checker.

export const calls = {};
export const classes = ["PageChecker"];
