// The puzzle of the day, and whether the visitor has met it yet.

import { generateStar } from "../../pkg/page_star.js";
import { readSetting, writeSetting } from "../../state/settings.js";

const LAST_MET = "puzzle-day";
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

/** @param {Date} date */
const seedOf = (date) => date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();

/** The same for everyone on the same local date. */
export function dailyClues(date = new Date()) {
  const [points, difficulty] = WEEK[date.getDay()];
  return generateStar({ points, seed: seedOf(date), difficulty });
}

export const isDailyNew = () => readSetting(LAST_MET) !== seedOf(new Date());

export const meetDaily = () => writeSetting(LAST_MET, seedOf(new Date()));
