// All in a race that counts down: the start, the clock, a freeze, and the rival's time to return.

import { isPlaying, isRanked, rivalName } from "../../model/race.js";
import { clockText, plural } from "../../model/words.js";
import { find, write } from "../../ui/dom.js";
import { announce } from "./stage.js";

/** @import { Connection } from "./connect.js" */
/** @import { View } from "../../model/race.js" */

const WARNINGS = [10, 60];
const RESIGNED = "You have resigned. Waiting for the result…";
const STALLED = "Races are unavailable right now. Reconnecting…";

/** @param {number} seconds Left of the time to come back. */
const lostText = (seconds) =>
  seconds
    ? `Connection lost. Reconnecting… ${seconds}\u00a0s left.`
    : "Connection lost. The race may be over. Reconnecting…";

/** @param {Connection} connection */
export const isFrozen = ({ view, now }) =>
  view !== null && isPlaying(view) && now < (view.you.frozenUntil ?? 0);

export class Announcements {
  #timer = 0;
  /** What held at the last look, by topic. @type {Record<string, string>} */
  #told = {};
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  stop() {
    clearTimeout(this.#timer);
  }

  show() {
    this.stop();
    const { view, now, problem, asked, backBy } = this.#connection;
    if (!view) return;
    const { phase, startsAt, endsAt, you, rival, result, rules } = view;
    const done = Boolean(result || view.ending);
    /** @param {number | null | undefined} time */
    const until = (time, from = now) => Math.max(Math.ceil(((time ?? 0) - from) / 1000), 0);
    const left = until(endsAt, Math.max(result?.endedAt ?? now, startsAt ?? 0));
    const frozen = isFrozen(this.#connection);
    const backIn = until(rival?.backBy);
    const stalled = problem !== "lost" && problem?.cause === "unavailable";
    const resigned = asked.has("resign");

    const ranked = isRanked(view.opponent);
    const played = result?.timeMs ?? Math.max(now - (startsAt ?? now), 0);

    write(find("#clock span"), clockText(ranked ? played : left * 1000));
    write(find("#countdown b"), String(Math.max(until(startsAt), 1)));
    find("#clock").classList.toggle("danger", !done && left <= WARNINGS[0]);
    find("#race").classList.toggle("frozen", frozen);
    const lines = [
      resigned && RESIGNED,
      problem && (stalled ? STALLED : lostText(until(backBy))),
      frozen && `Frozen for ${until(you.frozenUntil)} s. Flags still work.`,
      rival?.backBy && `${rivalName(view)} is away, with ${backIn} s to come back.`,
      ranked && left <= WARNINGS[1] && `Time runs out in ${left} s.`,
    ];
    write(find("#news"), (!done && lines.find(Boolean)) || "");
    if (result) return;

    const times = [startsAt, endsAt, you.frozenUntil, rival?.backBy, problem && backBy];
    const waits = times.map((time) => (time && time > now ? (time - now) % 1000 : 1000));
    if (ranked) waits.push(1000 - (played % 1000));
    this.#timer = setTimeout(() => this.show(), Math.min(...waits) + 1);
    if (done) return;

    const warning = WARNINGS.find((seconds) => left <= seconds);
    const freeze = `Frozen for ${plural(until(you.frozenUntil), "second")}. Flags still work.`;
    const away = `${rivalName(view)} is away, with ${plural(backIn, "second")} to come back.`;
    const what = rules.hosted
      ? `Round ${view.round}`
      : `The race against ${rival?.name || "your rival"}`;
    const start = `${ranked ? "The game" : what} starts in ${until(startsAt)}.`;
    const fresh = [
      this.#ifNew("phase", phase, phase === "countdown" ? start : "Go!"),
      this.#ifNew(
        "connection",
        problem && "lost",
        stalled ? STALLED : lostText(until(backBy)),
        "Connected again.",
      ),
      this.#ifNew("resigned", problem && resigned, RESIGNED),
      this.#ifNew(
        "freeze",
        frozen && you.frozenUntil,
        `You hit a mine: ${livesLeft(you.lives)}. ${freeze}`,
        "You can reveal again.",
      ),
      this.#ifNew("rival", rival?.backBy && "away", away, `${rivalName(view)} is back.`),
      rules.shared ? this.#teammatesMine(view) : this.#rivalsMine(view),
      this.#othersClearing(view),
      this.#ifNew("time", warning, `${plural(left, "second")} left.`),
    ].filter(Boolean);
    if (fresh.length) announce(fresh.join(" "));
  }

  /** @param {View} view */
  #rivalsMine(view) {
    const lives = view.rival?.lives ?? 0;
    const known = "lives" in this.#told;
    const text = this.#ifNew("lives", lives, `${rivalName(view)} hit a mine: ${livesLeft(lives)}.`);
    return known ? text : "";
  }

  /** The player's own mine comes with a new freeze, which tells of it. @param {View} view */
  #teammatesMine({ you }) {
    const known = "lives" in this.#told;
    const own = this.#ifNew("own mine", you.frozenUntil, "own");
    const text = this.#ifNew("lives", you.lives, `A teammate hit a mine: ${livesLeft(you.lives)}.`);
    return known && !own ? text : "";
  }

  /** Only the first to clear a room's field: forty would drown the player's own moves. @param {View} view */
  #othersClearing({ round }) {
    const { standings, roster } = this.#connection;
    const [number, , , ending] = (standings?.round === round && standings.rows[0]) || [];
    const first = ending === "cleared" && roster?.players.find((each) => each.number === number);
    return this.#ifNew(
      "cleared",
      Boolean(first),
      `${first ? first.name : ""} has cleared the field.`,
    );
  }

  /**
   * A screen reader hears when something begins and when it ends, and not each second of it.
   * @param {string} topic
   * @param {unknown} state Falsy while there is nothing to tell.
   * @param {string} begun
   */
  #ifNew(topic, state, begun, ended = "") {
    const before = this.#told[topic] ?? "";
    this.#told[topic] = String(state || "");
    return this.#told[topic] === before ? "" : state ? begun : ended;
  }
}

/** @param {number} lives */
const livesLeft = (lives) => `${lives} ${lives === 1 ? "life" : "lives"} left`;
