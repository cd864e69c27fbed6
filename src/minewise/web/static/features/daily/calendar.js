// A month of Daily Challenges. A past day is a link to its field, as practice.

import { address } from "../../client/addresses.js";
import { dateOf, dateWords, dayOf } from "../../model/dates.js";
import { find, make } from "../../ui/dom.js";

/** @type {Record<string, string>} */
const SIGNS = { won: "✓", lost: "×" };

/**
 * @param {string} today
 * @param {(date: string) => string} outcomeOn "won", "lost" or nothing.
 * @param {string} month YYYY-MM.
 */
export function showCalendar(today, outcomeOn, month = today.slice(0, 7)) {
  const first = dayOf(`${month}-01`);
  // Day 0 was a Thursday.
  const monday = first - ((first + 3) % 7);
  const weeks = [];
  for (let start = monday; dateOf(start).slice(0, 7) <= month; start += 7) {
    const dates = Array.from({ length: 7 }, (_, at) => dateOf(start + at));
    const days = dates.map((date) =>
      make("td", {}, date.startsWith(month) ? drawDay(date, today, outcomeOn(date)) : ""),
    );
    weeks.push(make("tr", {}, ...days));
  }
  find("#calendar tbody").replaceChildren(...weeks);
  find("#month").textContent = dateWords(`${month}-01`, { month: "long", year: "numeric" });
  find("#earlier").onclick = () => showCalendar(today, outcomeOn, dateOf(first - 1).slice(0, 7));
  find("#later").onclick = () => showCalendar(today, outcomeOn, dateOf(first + 31).slice(0, 7));
}

/**
 * @param {string} date
 * @param {string} today
 * @param {string} outcome
 */
function drawDay(date, today, outcome) {
  const past = date < today;
  const words = [dateWords(date, { month: "long" }), outcome, past && "play as practice"];
  const day = make(
    past ? "a" : "span",
    { class: `day ${outcome}` },
    String(Number(date.slice(8))),
    make("span", { class: "unseen" }, ` ${words.filter(Boolean).join(", ")}`),
    make("small", { "aria-hidden": "true" }, SIGNS[outcome] ?? ""),
  );
  if (past) day.setAttribute("href", address(`/daily?day=${date}`));
  if (date === today) day.ariaCurrent = "date";
  return day;
}
