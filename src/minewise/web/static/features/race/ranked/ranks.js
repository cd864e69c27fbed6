// What a result has changed: the player's place after a ranked game, or their rating after a duel.

import { address } from "../../../client/addresses.js";
import { callProfile, ProfileError } from "../../../client/profile.js";
import { DAY_MS, dateOf } from "../../../model/dates.js";
import { isRanked, rankedField } from "../../../model/race.js";
import { leaderboardPath, ratingWords, tellingPlace, winWords } from "../../../model/ranks.js";
import { membership } from "../../../storage/profile.js";
import { find, write } from "../../../ui/dom.js";

/** @import { Result, View } from "../../../model/race.js" */
/** @import { RaceRanks } from "../../../model/ranks.js" */

const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [300, 10_000];
const LATE = "Ranks are out of reach right now. This result will still count.";
const NOT_RATED = "Not rated: both players need a profile, and a rematch does not count.";
const NOT_ENTERED = "This game is not on the leaderboard.";

let asking = new AbortController();

export function clearRanks() {
  asking.abort();
  write(find("#ranks"), "");
}

/**
 * @param {View} view
 * @param {Result} result
 */
export async function showRanks(view, result) {
  clearRanks();
  const ranked = isRanked(view.opponent);
  if (ranked) pointAtLeaderboard(view);
  const counts = ranked ? result.outcome === "won" : view.opponent === "random";
  if (!counts || !membership() || result.outcome === "void") return;
  asking = new AbortController();
  const { signal } = asking;
  const path = `/api/profile/ranks/${view.id}`;
  write(find("#ranks"), ranked ? "Finding your place…" : "Working out your rating…");
  for (let wait = FIRST_WAIT_MS; !signal.aborted; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    /** @type {RaceRanks | Error} */
    const ranks = await callProfile(membership(), "GET", path).catch((error) => error);
    if (signal.aborted) return;
    // The device was removed, or this server keeps no profiles any more.
    if (ranks instanceof ProfileError && [401, 404].includes(ranks.status)) return clearRanks();
    if (ranks instanceof Error) write(find("#ranks"), LATE);
    else if (!ranks.pending) return tell(view, ranks);
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

/**
 * @param {View} view
 * @param {RaceRanks} ranks
 */
function tell(view, { places, rating }) {
  if (!isRanked(view.opponent))
    return write(find("#ranks"), rating ? ratingWords(rating) : NOT_RATED);
  const place = tellingPlace(places);
  write(find("#ranks"), place ? winWords(place, rankedField(view)) : NOT_ENTERED);
  pointAtLeaderboard(view, place?.period);
}

/**
 * @param {View} view
 * @param {string} [period]
 */
function pointAtLeaderboard(view, period) {
  const date = view.dayEnds ? dateOf(view.dayEnds / DAY_MS - 1) : undefined;
  const path = leaderboardPath({ field: rankedField(view), period, date });
  find("#to-leaderboard").setAttribute("href", address(path));
}
