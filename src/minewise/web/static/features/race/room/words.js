// What a room says: its title, what it waits for, its rules, and how each player is doing.

import { durationText, plural, sizeName, sizeWords, timeText } from "../../../model/words.js";
import { parseSize } from "../../../rules/size.js";

/** @import { Player, Roster, Rules, Standing, Table, View } from "../../../model/race.js" */

/** @type {Record<string, string>} */
const NO_SEAT = {
  full: "Every seat in this race is taken. You are watching.",
  locked: "The host has locked this room. You are watching.",
  finished: "This race is over.",
};

/** @type {Record<string, string>} */
const ENDINGS = { resigned: "quit", absent: "gone" };

/** @type {Omit<Player, "number" | "name">} */
const GONE = { kind: "person", seated: false, connected: false, sitsOut: false };

/** @param {string | null} ending */
export const hasDroppedOut = (ending) => Object.hasOwn(ENDINGS, ending ?? "");

/** @param {View} view */
export const isUnderWay = ({ phase }) => phase === "countdown" || phase === "racing";

/** @param {View} view */
export const maySit = ({ seated, noSeat }) => !seated && !noSeat;

/**
 * An opener who sits out holds no seat, so the others may have taken them all.
 * @type {(view: View, roster: Roster) => boolean}
 */
export const mustSitOut = ({ number, rules }, { players, opener }) =>
  number === opener && players.filter((each) => each.seated).length > rules.seats;

/** A duel's players need not give a name. @type {(roster: Roster, number: number | null) => string} */
export const nameOf = ({ players }, number) =>
  players.find((player) => player.number === number)?.name || `Player ${number}`;

/** @param {number} ms */
export const limitWords = (ms) => (ms % 60_000 ? durationText(ms) : plural(ms / 60_000, "minute"));

/** @param {number} count */
const livesWords = (count) => (count === 1 ? "1 life" : `${count} lives`);

/** @param {View} view */
export function roomTitle(view) {
  const { rules, code } = view;
  if (rules.hosted) return `${rules.shared ? "Co-op" : "Room"} ${code}`;
  return maySit(view) ? "You are invited to a race" : `Race ${code}`;
}

/**
 * @param {View} view
 * @param {Roster} roster
 * @param {boolean} isProjector
 */
export function stateWords(view, roster, isProjector) {
  const { round, rules, noSeat } = view;
  const running = isUnderWay(view) ? `Round ${round} is under way.` : "";
  const next = round ? `round ${round + 1}` : "the first round";
  const starter = roster.host === null ? "a host" : nameOf(roster, roster.host);
  const waiting = `Waiting for ${starter} to start ${next}.`;
  if (isProjector) return rules.hosted ? running || waiting : "";
  if (noSeat) return NO_SEAT[noSeat] ?? NO_SEAT.full;
  if (!rules.hosted) return `${roster.players[0]?.name || "Your rival"} is waiting for you.`;
  if (!view.seated) return running ? `${running} Join to play the next.` : "Join to play.";
  const sitsOut = roster.players.some((each) => each.number === view.number && each.sitsOut);
  if (running) return sitsOut || view.inRound ? running : `${running} You play the next.`;
  if (roster.host !== view.number) return waiting;
  const ready = roster.players.filter((each) => each.seated && !each.sitsOut).length;
  if (ready > 1) return `You are the host. ${ready} are here to play: start ${next} when you like.`;
  return `You are the host. Invite players${rules.shared ? "" : ", or add a computer"}.`;
}

/** Those that the host can change. @param {Rules} rules */
export function chosenRules(rules) {
  const size = parseSize(rules.field);
  const field = `${sizeName(size)}${rules.noGuess ? ", no-guess" : ""}: ${sizeWords(size)}.`;
  return [
    field,
    `${livesWords(rules.lives)}${rules.shared ? " for all" : ""}, ${limitWords(rules.limitMs)}.`,
    `Watchers ${rules.fieldsShown ? "can" : "cannot"} see the ${rules.shared ? "field" : "fields"} during play.`,
  ];
}

/** @param {Rules} rules */
export function fixedRules({ shared, hosted, lives, freezeMs }) {
  const goal = shared
    ? "You clear one field together, with the same flags."
    : hosted
      ? "Everyone gets the same field. Places go by time, then by cells opened."
      : "Both players get the same field. The first to clear it wins.";
  const freeze = `A mine costs a life and freezes you for ${plural(freezeMs / 1000, "second")}.`;
  return lives > 1 ? [goal, freeze] : [goal];
}

/**
 * Those who have left, but whose names are still in the table.
 * @param {Roster} roster
 * @param {Table | null} table
 * @returns {Player[]}
 */
export const formerPlayers = ({ players, opener }, table) =>
  (table?.rows ?? [])
    .filter(({ number }) => number !== opener)
    .filter(({ number }) => !players.some((each) => each.number === number && each.seated))
    .map(({ number, name }) => ({ ...GONE, number, name }));

/**
 * A bot and a computer have that in their names.
 * @param {Player} player
 * @param {Roster} roster
 * @param {View} view
 */
export const marksOf = ({ number, seated, connected, sitsOut }, roster, view) =>
  [
    number === view.number && "you",
    number === roster.host && "host",
    sitsOut && "sits out",
    !connected && (seated ? "away" : "left"),
  ].filter((mark) => mark !== false);

/**
 * @param {Standing} row
 * @param {boolean} shared
 */
export function standingWords([, share, , ending, timeMs, , opened], shared) {
  if (shared && opened !== null) return plural(opened, "cell");
  if (ending === "cleared") return timeText(timeMs ?? 0);
  return hasDroppedOut(ending) ? `${share}%, ${ENDINGS[ending ?? ""]}` : `${share}%`;
}

/**
 * Each row's place. During a round, those who are level share one. A round that did not count has none.
 * @param {Standing[]} rows The leader first.
 */
export function placesOf(rows) {
  /** @param {Standing} row */
  const score = ([, share, , ending, timeMs]) => (ending === "cleared" ? `at ${timeMs}` : share);
  const scores = rows.map(score);
  return rows.map(([, , , , , place, opened], at) =>
    opened === null ? scores.indexOf(scores[at]) + 1 : place,
  );
}

/**
 * A team's one row while it plays. Every player's row has its share and lives. No player is number 0.
 * @param {Standing[]} rows
 * @returns {Standing}
 */
export const teamStanding = ([[, share, lives]]) => [0, share, lives, null, null, null, null];
