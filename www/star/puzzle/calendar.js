// A month of daily puzzles, with those that are solved.

import { language } from "../../app/settings.js";
import { t } from "../../locales/translate.js";
import { button, h, iconButton, range, useState } from "../../ui/dom.js";
import { dateOf, dayOf, solvedDays, today } from "./daily.js";

/** @import { Day } from "./daily.js" */

/** @param {Day} day */
export const dayName = (day) =>
  dateOf(day).toLocaleDateString(language.get(), { dateStyle: "long" });

/** @param {{ chosen: Day | null, open: (day: Day) => void }} props */
export function Calendar({ chosen, open }) {
  const [shown, show] = useState(dateOf(chosen ?? today()));
  const [year, month, solved] = [shown.getFullYear(), shown.getMonth(), solvedDays()];
  /** @param {Date} date @param {Intl.DateTimeFormatOptions} parts */
  const name = (date, parts) => date.toLocaleDateString(language.get(), parts);
  const [first, next] = [month, month + 1].map((index) => new Date(year, index, 1));
  const weekday = (/** @type {number} */ index) =>
    h("small", {}, name(new Date(year, month, 1 + index - first.getDay()), { weekday: "short" }));
  /** @param {number} number */
  function item(number) {
    const day = dayOf(new Date(year, month, number));
    const isSolved = solved.includes(day);
    return button(String(number), () => open(day), {
      enabled: day <= today(),
      class: isSolved ? "solved" : undefined,
      style: number === 1 ? { gridColumnStart: first.getDay() + 1 } : undefined,
      "aria-label": isSolved ? t("puzzle.solvedDay", { day: dayName(day) }) : dayName(day),
      "aria-current": day === chosen || undefined,
    });
  }
  return [
    h(
      "div",
      { class: "month" },
      iconButton("back", t("puzzle.earlierMonth"), () => show(new Date(year, month - 1, 1))),
      h("strong", {}, name(first, { year: "numeric", month: "long" })),
      iconButton("next", t("puzzle.laterMonth"), () => show(next), {
        enabled: dayOf(next) <= today(),
      }),
    ),
    h(
      "div",
      { class: "numbers calendar" },
      range(0, 6).map(weekday),
      range(1, new Date(year, month + 1, 0).getDate()).map(item),
    ),
  ];
}
