// Progress is a set of events, each with an id. Where two share an id, a fixed order says which
// stands, so tabs, backups and devices end with the same set in whatever order they are merged.

/** @import { Result } from "./result.js" */

/**
 * Of two events with one id, that with the greater rank stands. Ranks compare part by part.
 * @template T
 * @typedef {(event: T) => (number | boolean)[]} Rank
 */

/** The event as text that does not depend on the order of its keys. @param {object} event */
const canonical = (event) =>
  JSON.stringify(event, (_, value) =>
    value?.constructor === Object ? Object.entries(value).sort() : value,
  );

/**
 * @template {object} T
 * @param {Rank<T>} rank
 * @param {T} one
 * @param {T} other
 */
function outranks(rank, one, other) {
  const [ours, theirs] = [rank(one), rank(other)];
  const at = ours.findIndex((part, place) => part !== theirs[place]);
  return at < 0 ? canonical(one) > canonical(other) : ours[at] > theirs[at];
}

/**
 * One event for each id, listed in the order in which those that stand arrived.
 * @template {{id: string}} T
 * @param {T[]} events
 * @param {Rank<T>} rank
 */
export function union(events, rank = () => []) {
  /** @type {Map<string, T>} */
  const standing = new Map();
  for (const event of events) {
    const held = standing.get(event.id);
    if (held && !outranks(rank, event, held)) continue;
    if (held) standing.delete(event.id);
    standing.set(event.id, event);
  }
  return [...standing.values()];
}

/**
 * A game's first ending stands, since it showed the mines. Of a game that has none, the latest state
 * in which it was left stands, unless that was withdrawn.
 * @type {Rank<Result>}
 */
const resultRank = ({ outcome, ended, timeMs, clicks, withdrawn, known }) =>
  outcome === "abandoned"
    ? [false, timeMs, clicks, Boolean(withdrawn), known]
    : [true, -ended, outcome === "lost", known];

/** Withdrawn results stay in the set, to cancel their copies elsewhere. @param {Result[]} results */
export const unionOfResults = (results) => union(results, resultRank);

/**
 * The server's own result, which has the game, stands before what was noted on leaving the race.
 * @template {{id: string, ended: number, game: unknown}} Race
 * @param {Race[]} races
 */
export const unionOfRaces = (races) => union(races, ({ game, ended }) => [game !== null, -ended]);

/** @param {Result[]} results */
export const notWithdrawn = (results) => results.filter(({ withdrawn }) => !withdrawn);
