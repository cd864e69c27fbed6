// The game that the page's address names.

import { LIVES } from "../race/protocol.js";
import { readHistory } from "../storage/history.js";
import { readRaces } from "../storage/races.js";
import { findReplay } from "../storage/replays.js";
import { readHanded } from "./handed.js";
import { readLink } from "./link.js";
import { replayOf } from "./replay.js";

/** @import { Replay } from "./replay.js" */

const ELSEWHERE = "Games are kept in the browser that played them. To pass one on, share its link.";

/**
 * Throws an error that is fit to show.
 * @returns {Promise<Replay>}
 */
export async function readSource() {
  const query = new URLSearchParams(location.search);
  const [game, race] = [query.get("game"), query.get("race")];
  if (location.hash) return linked();
  if (game !== null) return played(game);
  if (race !== null) return raced(race);
  if (!query.has("file")) throw new RangeError("Choose a game from your history.");
  return readHanded() ?? fail("This tab no longer holds the file. Open the file again.");
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  throw new RangeError(message);
}

function linked() {
  try {
    return readLink(location.hash.slice(1));
  } catch (error) {
    return fail(`This link cannot be opened. ${/** @type {Error} */ (error).message}`);
  }
}

/** @param {string} id */
async function played(id) {
  const record = await findReplay(id);
  if (record) return replayOf(record);
  const known = (await readHistory()).some((result) => result.id === id);
  return fail(
    known
      ? "This game's replay was dropped to save space. Its result is kept."
      : `This game is not in your history. ${ELSEWHERE}`,
  );
}

/** @param {string} id */
async function raced(id) {
  const race = (await readRaces()).find((each) => each.id === id);
  if (race?.game === null) fail("You left this race before its end, so it has no replay.");
  return race?.game
    ? replayOf(race.game, LIVES)
    : fail(`This race is not in your history. ${ELSEWHERE}`);
}
