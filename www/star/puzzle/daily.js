// The puzzle of each day, which of them are solved, and whether the visitor has met today's.

import { generateStar } from "../../pkg/page_star.js";
import { readProgress, writeProgress } from "../../state/progress.js";
import { readSetting, writeSetting } from "../../state/settings.js";

/** A local date, such as 20270106. It is its puzzle's seed. @typedef {number} Day */

const [LAST_MET, PROGRESS] = ["puzzle-day", "star/progress/daily"];
/** From Sunday on. It grows harder from Monday to Sunday. */
const WEEK = /** @type {const} */ ([
  [8, "hard"],
  [6, "easy"],
  [8, "easy"],
  [6, "medium"],
  [7, "medium"],
  [8, "medium"],
  [6, "hard"],
]);

/** @param {Date} date @returns {Day} */
export const dayOf = (date) =>
  date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();

/** @param {Day} day */
export const dateOf = (day) =>
  new Date(Math.floor(day / 10_000), (Math.floor(day / 100) % 100) - 1, day % 100);

export const today = () => dayOf(new Date());

/** The same for everyone on the same local date. @param {Day} day */
export function dailyClues(day) {
  const [points, difficulty] = WEEK[dateOf(day).getDay()];
  return generateStar({ points, seed: day, difficulty });
}

export const isDailyNew = () => readSetting(LAST_MET) !== today();

export const meetDaily = () => writeSetting(LAST_MET, today());

export const solvedDays = () => readProgress(PROGRESS).solved;

/** @param {Day} day */
export const markSolved = (day) => writeProgress(PROGRESS, day, true);
