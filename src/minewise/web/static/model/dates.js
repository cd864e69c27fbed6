// Calendar dates, as YYYY-MM-DD. They are counted as UTC days, which have no daylight saving.

export const DAY_MS = 86_400_000;

/** The player's own date at a moment. */
export function localDate(moment = new Date()) {
  return dateOf(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) / DAY_MS);
}

/** @param {string} date */
export const dayOf = (date) => Date.parse(date) / DAY_MS;

/** @param {number} day */
export const dateOf = (day) => new Date(day * DAY_MS).toISOString().slice(0, 10);

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} parts
 */
export const dateWords = (date, parts) =>
  new Date(date).toLocaleDateString("en-GB", { timeZone: "UTC", ...parts });

/**
 * The runs of consecutive dates, each as its first and last day.
 * @param {Iterable<string>} dates
 */
export function runsOf(dates) {
  /** @type {number[][]} */
  const runs = [];
  for (const day of [...new Set(dates)].sort().map(dayOf)) {
    const run = runs.at(-1);
    if (run?.[1] === day - 1) run[1] = day;
    else runs.push([day, day]);
  }
  return runs;
}

/** @param {number[][]} runs */
export const longestRun = (runs) => Math.max(0, ...runs.map(([first, last]) => last - first + 1));

/**
 * The run that is still alive. Travel can put a won date up to two days ahead.
 * @param {number[][]} runs
 * @param {string} today
 */
export const streakOn = (runs, today) =>
  longestRun(runs.filter(([first, last]) => last >= dayOf(today) - 1 && first <= dayOf(today) + 2));
