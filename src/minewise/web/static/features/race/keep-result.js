// Stores the result of a race or a round, and points Review at it.

import { address, reviewAddress } from "../../client/addresses.js";
import { wantCoach } from "../../client/offline.js";
import { toRaceRecord } from "../../model/race-record.js";
import { replayOf } from "../../model/replay.js";
import { replayPath } from "../../model/replay-link.js";
import { changeRacer, racer } from "../../storage/racer.js";
import { find } from "../../ui/dom.js";
import { finish } from "./unfinished.js";

/** @import { View } from "../../model/race.js" */

let latest = "";

/**
 * Does nothing without a result, or for the one that it has just kept.
 * A race that cannot be kept is still reviewed, through a link that holds it.
 * @param {View} view
 */
export function keepResult(view) {
  const { code, result } = view;
  if (!result || result.id === latest) return;
  latest = result.id;
  wantCoach();
  const race = toRaceRecord(view, result);
  const review = finish(code, race).then((kept) => {
    if (!kept && race.game) return address(replayPath(replayOf(race.game, result.rules.lives)));
    // A room goes on, so the way back to it stays.
    if (!view.rules.hosted && racer().code === code) changeRacer({ code: null });
    return reviewAddress("race", race.id) + (view.rules.hosted ? "&seated" : "");
  });
  find("#review").hidden = !race.game;
  find("#review").onclick = async () => location.assign(await review);
}
