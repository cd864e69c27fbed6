// The game that the page's address names.

import { isRanked, OPPONENTS } from "../../model/race.js";
import { livesAtStart } from "../../model/race-record.js";
import { replayOf } from "../../model/replay.js";
import { readLink } from "../../model/replay-link.js";
import { readHanded } from "../../storage/handed-replays.js";
import { readHistory } from "../../storage/history.js";
import { readRaces } from "../../storage/races.js";
import { findReplay } from "../../storage/replays.js";
import { badLink, ERRORS, roundEnding } from "./messages.js";

/** @import { Replay } from "../../model/replay.js" */

/**
 * Throws an error that is fit to show.
 * @returns {Promise<Replay>}
 */
export async function readSource() {
  const query = new URLSearchParams(location.search);
  const [game, race, file] = ["game", "race", "file"].map((name) => query.get(name));
  if (location.hash) return linked();
  if (game !== null) return played(game);
  if (race !== null) return raced(race);
  if (file === null) return fail(ERRORS.noChoice);
  return readHanded(file) ?? fail(ERRORS.fileGone);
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
    return fail(badLink(/** @type {Error} */ (error).message));
  }
}

/** @param {string} id */
async function played(id) {
  const record = await findReplay(id);
  if (record) return { ...replayOf(record), hinted: record.hinted };
  const known = (await readHistory()).some((result) => result.id === id);
  return fail(known ? ERRORS.replayDropped : ERRORS.unknownGame);
}

/** @param {string} id */
async function raced(id) {
  const race = (await readRaces()).find((each) => each.id === id) ?? fail(ERRORS.unknownRace);
  if (!race.game) return fail(ERRORS.leftRace);
  if (isRanked(race.opponent)) return replayOf(race.game);
  const rival = race.rivalName || OPPONENTS[race.opponent];
  const { outcome, timeMs } = race;
  const inRoom = race.round && roundEnding(race);
  return {
    ...replayOf(race.game, livesAtStart(race)),
    race: { outcome, rival, timeMs: Math.max(timeMs, race.game.ms), inRoom },
  };
}
