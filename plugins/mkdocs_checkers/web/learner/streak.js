// Days in a row on which the reader solved something, by the dates where they were.

import { dayOf } from "../storage/attempts.js";

export const DAY_MS = 86_400_000;

/** @typedef {{day: string, at: number}} Moment */

/**
 * A streak lasts until a whole day has been missed, so a clock that is set back ends none.
 * @param {import("../storage/attempts.js").Attempt[]} attempts
 */
export function streakOf(attempts, now = Date.now()) {
  const today = { day: dayOf(now), at: now };
  const solves = attempts.flatMap(({ solved, day, at, last = at }) =>
    solved ? [{ day, at: last }] : [],
  );
  solves.sort((one, other) => one.day.localeCompare(other.day) || one.at - other.at);
  /** @type {{days: number, last: Moment}[]} */
  const streaks = [];
  for (const solve of solves) {
    const streak = streaks.at(-1);
    if (streak && follows(streak.last, solve)) {
      streak.days += Number(solve.day !== streak.last.day);
      streak.last = solve;
    } else streaks.push({ days: 1, last: solve });
  }
  return {
    days: streaks.find(({ last }) => follows(last, today))?.days ?? 0,
    best: Math.max(0, ...streaks.map(({ days }) => days)),
    today: solves.some(({ day }) => day === today.day),
  };
}

/**
 * Whether no day was missed between them. A traveller can skip a date in less than a day.
 * @param {Moment} earlier
 * @param {Moment} later
 */
function follows(earlier, later) {
  return (
    Date.parse(later.day) - Date.parse(earlier.day) <= DAY_MS || later.at - earlier.at < DAY_MS
  );
}
