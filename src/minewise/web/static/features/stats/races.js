// The statistics of races: in all, against each kind of opponent, and one by one.

import { OPPONENTS } from "../../model/race.js";
import { timeText } from "../../model/words.js";
import { find, make, showFigures } from "../../ui/dom.js";
import { table } from "../../ui/table.js";
import { reviewLink, WHEN } from "./games.js";

/** @import { RaceRecord } from "../../model/race-record.js" */

const OUTCOMES = { won: "Won", lost: "Lost", draw: "Draw", void: "No winner" };
const REASONS = {
  cleared: "Field cleared",
  lives: "Out of lives",
  time: "Time ran out",
  resigned: "Resignation",
  absent: "Absence",
  outage: "Server out of reach",
};

/** @param {RaceRecord[]} races At least one, oldest first. */
function figuresOf(races) {
  /** @param {string} wanted */
  const count = (wanted) => races.filter(({ outcome }) => outcome === wanted).length;
  const clears = races.filter(({ outcome, reason }) => outcome === "won" && reason === "cleared");
  const fastest = clears.reduce((least, { timeMs }) => Math.min(least, timeMs), Infinity);
  const counted = races.filter(({ outcome }) => outcome !== "void");
  const streak = counted.length - 1 - counted.findLastIndex(({ outcome }) => outcome !== "won");
  return [
    ["Races", String(races.length)],
    ["Won", String(count("won"))],
    ["Lost", String(count("lost"))],
    ["Drawn", String(count("draw"))],
    ["Win rate", counted.length ? `${Math.round((100 * count("won")) / counted.length)}%` : "–"],
    ["Fastest clear", clears.length ? timeText(fastest) : "–"],
    ["Streak", String(streak)],
  ];
}

/** @param {RaceRecord} race */
const row = (race) => [
  WHEN.format(race.ended),
  make("b", { class: race.outcome }, OUTCOMES[race.outcome]),
  race.game ? reviewLink("race", race) : "",
  race.rivalName || OPPONENTS[race.opponent],
  REASONS[race.reason],
  timeText(race.timeMs),
  `${race.share}% to ${race.rivalShare}%`,
  `${race.lives} to ${race.rivalLives}`,
];

/** @param {RaceRecord[]} races Oldest first. */
export function showRaces(races, count = 10) {
  find("#races").hidden = !races.length;
  if (!races.length) return;
  const totals = figuresOf(races);
  showFigures(find("#race-totals"), totals);
  const kinds = Object.entries(OPPONENTS).flatMap(([kind, name]) => {
    const against = races.filter(({ opponent }) => opponent === kind);
    return against.length ? [[name, ...figuresOf(against).map(([, value]) => value)]] : [];
  });
  const headings = ["When", "Result", "Review", "Rival", "Decided by", "Time", "Opened", "Lives"];
  find("#race-tables").replaceChildren(
    table("Races by opponent", ["Opponent", ...totals.map(([label]) => label)], kinds),
    table("Latest races", headings, races.slice(-count).reverse().map(row)),
  );
  find("#more-races").hidden = count >= races.length;
  find("#more-races").onclick = () => showRaces(races, count + 50);
}
