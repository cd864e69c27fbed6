// The history, and a room's table, as CSV for a spreadsheet.

import { localDate } from "./dates.js";
import { storedSize } from "./record.js";
import { efficiency, speed } from "./result.js";

/** @import { Table } from "./race.js" */
/** @import { Result } from "./result.js" */

/** @type {Record<string, (result: Result) => string | number>} */
const COLUMNS = {
  Ended: ({ ended }) =>
    `${localDate(new Date(ended))} ${new Date(ended).toTimeString().slice(0, 8)}`,
  Field: ({ field }) => storedSize(field).name ?? "custom",
  Columns: ({ field }) => storedSize(field).width,
  Rows: ({ field }) => storedSize(field).height,
  Mines: ({ field }) => storedSize(field).mines,
  Outcome: ({ outcome }) => outcome,
  Seconds: ({ timeMs }) => timeMs / 1000,
  "3BV": ({ bbbv }) => bbbv,
  "3BV solved": ({ bbbvSolved }) => bbbvSolved,
  "3BV/s": (result) => speed(result)?.toFixed(3) ?? "",
  "Efficiency %": (result) => efficiency(result).toFixed(1),
  Clicks: ({ clicks }) => clicks,
  "Flags placed": ({ flags }) => flags,
  Daily: ({ daily }) => daily ?? "",
  "No-guess": ({ noGuess }) => (noGuess ? "yes" : "no"),
  Hint: ({ hinted }) => (hinted ? "yes" : "no"),
  Seed: ({ seed }) => asText(seed),
  Fair: ({ fair }) => (fair ? "yes" : "no"),
};

/**
 * A spreadsheet takes `=1+1` for a formula, `007` for a number and `3-4` for a date. After an
 * apostrophe they stay text. One set up for semicolons splits there despite our quotes, so what
 * follows a semicolon, a tab or a line break is guarded too.
 * @param {string} text
 */
function asText(text) {
  const guarded = text.replace(/([;\t\r\n])(?=[\s"]*[-=+@])/g, "$1'");
  return `"${(/^\p{L}/u.test(text) ? guarded : `'${guarded}`).replaceAll('"', '""')}"`;
}

/**
 * The byte order mark is how Excel knows that it is UTF-8.
 * @param {(string | number)[][]} rows
 */
const csv = (rows) => `\ufeff${rows.map((row) => `${row.join(",")}\r\n`).join("")}`;

/** @param {Result[]} results */
export function historyCsv(results) {
  const rows = results.map((result) => Object.values(COLUMNS).map((cell) => cell(result)));
  return csv([Object.keys(COLUMNS), ...rows]);
}

/** Each player's points, and their place in each round. @param {Table} table */
export function roomCsv({ rows }) {
  const rounds = rows[0]?.places.map((_, at) => `Round ${at + 1}`) ?? [];
  const lines = rows.map(({ name, points, places }) => [
    asText(name),
    points,
    ...places.map((place) => place ?? ""),
  ]);
  return csv([["Player", "Points", ...rounds], ...lines]);
}
