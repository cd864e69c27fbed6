// The statistics of races: in all, by kind of opponent, and one by one. The rounds of rooms and
// ranked games are counted apart: with their other sizes, they would distort a duel's rates and times.

import { isRanked, isRoom, OPPONENTS, placeWords } from "../../model/race.js";
import { DAILY, RANKED_FIELDS } from "../../model/ranks.js";
import { storedSize } from "../../model/record.js";
import { capitalised, sizeName, sizeWords, timeText } from "../../model/words.js";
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

/** @param {RaceRecord} race A room's round. */
function roundRow(race) {
  const { opponent, outcome, reason, round } = race;
  const size = storedSize(round?.field);
  const placed = opponent === "room" && round?.place && round.players;
  const unplaced = outcome === "void" ? "No place" : OUTCOMES[outcome];
  const result = placed ? placeWords(Number(round.place), placed, outcome === "draw") : unplaced;
  return [
    WHEN.format(race.ended),
    make("b", { class: outcome === "won" || !placed ? outcome : "" }, result),
    race.game ? reviewLink("race", race) : "",
    OPPONENTS[opponent],
    size.name ? sizeName(size) : sizeWords(size),
    REASONS[reason],
    timeText(race.timeMs),
    `${race.share}%`,
  ];
}

/**
 * @param {RaceRecord[]} races
 * @param {(races: RaceRecord[]) => string[]} figures
 */
const byOpponent = (races, figures) =>
  Object.entries(OPPONENTS).flatMap(([kind, name]) => {
    const against = races.filter(({ opponent }) => opponent === kind);
    return against.length ? [[name, ...figures(against)]] : [];
  });

/** @type {(duels: RaceRecord[], count: number) => HTMLElement[]} */
function duelTables(duels, count) {
  const labels = figuresOf(duels).map(([label]) => label);
  const kinds = byOpponent(duels, (against) => figuresOf(against).map(([, value]) => value));
  const headings = ["When", "Result", "Review", "Rival", "Decided by", "Time", "Opened", "Lives"];
  return [
    table("Races by opponent", ["Opponent", ...labels], kinds),
    table("Latest races", headings, duels.slice(-count).reverse().map(row)),
  ];
}

/** @type {(rounds: RaceRecord[], count: number) => HTMLElement[]} */
function roundTables(rounds, count) {
  const kinds = byOpponent(rounds, (all) => {
    const won = all.filter(({ outcome }) => outcome === "won");
    const cleared = all.filter(({ reason }) => reason === "cleared");
    return [all, won, cleared].map(({ length }) => String(length));
  });
  const headings = ["When", "Result", "Review", "Kind", "Field", "Ending", "Time", "Opened"];
  return [
    make("h3", {}, "In rooms"),
    table("Rounds in rooms", ["Kind", "Rounds", "Won", "Cleared"], kinds),
    table("Latest rounds", headings, rounds.slice(-count).reverse().map(roundRow)),
  ];
}

/** @param {RaceRecord} race A ranked game. */
const fieldOf = ({ daily, round }) => (daily ? DAILY : String(round?.field));

/** @type {(games: RaceRecord[], count: number) => HTMLElement[]} */
function rankedTables(games, count) {
  const fields = RANKED_FIELDS.flatMap((field) => {
    const all = games.filter((game) => fieldOf(game) === field && game.outcome !== "void");
    const won = all.filter(({ outcome }) => outcome === "won");
    const best = won.reduce((least, { timeMs }) => Math.min(least, timeMs), Infinity);
    const figures = [String(all.length), String(won.length), won.length ? timeText(best) : "–"];
    return all.length ? [[capitalised(field), ...figures]] : [];
  });
  const latest = games
    .slice(-count)
    .reverse()
    .map((game) => [
      WHEN.format(game.ended),
      make(
        "b",
        { class: game.outcome },
        game.outcome === "void" ? "No result" : OUTCOMES[game.outcome],
      ),
      game.game ? reviewLink("race", game) : "",
      capitalised(fieldOf(game)),
      timeText(game.timeMs),
      `${game.share}%`,
    ]);
  return [
    make("h3", {}, "Ranked games"),
    table("Ranked games by field", ["Field", "Games", "Won", "Best time"], fields),
    table("Latest ranked games", ["When", "Result", "Review", "Field", "Time", "Opened"], latest),
  ];
}

/** @param {RaceRecord[]} races Oldest first. */
export function showRaces(races, count = 10) {
  find("#races").hidden = !races.length;
  const duels = races.filter(({ round }) => !round);
  const rounds = races.filter(({ opponent }) => isRoom(opponent));
  const ranked = races.filter(({ opponent }) => isRanked(opponent));
  find("#race-totals").hidden = !duels.length;
  if (duels.length) showFigures(find("#race-totals"), figuresOf(duels));
  find("#race-tables").replaceChildren(
    ...(duels.length ? duelTables(duels, count) : []),
    ...(rounds.length ? roundTables(rounds, count) : []),
    ...(ranked.length ? rankedTables(ranked, count) : []),
  );
  find("#more-races").hidden = count >= Math.max(duels.length, rounds.length, ranked.length);
  find("#more-races").onclick = () => showRaces(races, count + 50);
}
