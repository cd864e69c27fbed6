// Chooses where a race is run. One against the computer stays on the device if the coach is there,
// so that no tunnel can cut it.

import { hasServer } from "../../client/addresses.js";
import { watchDownload } from "../../client/device/download.js";
import { isOnDevice } from "../../client/device/running.js";
import { isComputer } from "../../model/race.js";
import { ServerConnection } from "./connection.js";
import { DeviceConnection } from "./device-connection.js";
import { readLog } from "./device-log.js";

/** @import { Answer } from "./moves.js" */
/** @import { Wish } from "../../model/race.js" */
/** @typedef {ServerConnection | DeviceConnection} Connection */

let coachIsHere = await isOnDevice();
watchDownload(async ({ state }) => {
  if (state !== "loading") coachIsHere = await isOnDevice();
});

/**
 * @param {Wish} wish
 * @param {(answer?: Answer | null) => void} changed
 * @returns {Connection}
 */
export function connect(wish, changed) {
  const here = wish.code ? readLog(wish.code) : coachIsHere && isComputer(wish.opponent);
  return new (here || !hasServer ? DeviceConnection : ServerConnection)(wish, changed);
}
