// Holds a seat in a room from another page, so that it costs neither the seat nor the hosting.

import { address } from "../../../client/addresses.js";
import { ServerConnection } from "../connection.js";
import { isUnderWay } from "./words.js";

/**
 * Goes back to the room when a round of this player's begins. A page that is out of sight then
 * hangs up instead, so that the round waits for it no longer than for anyone who is away.
 * @param {string} code
 * @param {(held: boolean) => void} changed
 */
export function keepSeat(code, changed) {
  /** @type {ServerConnection | null} */
  let connection = null;
  const hold = () => {
    connection ??= new ServerConnection({ code, role: "watcher" }, check);
  };
  const hangUp = () => {
    connection?.close();
    connection = null;
  };
  const check = () => {
    if (!connection) return;
    const { view, goodbye, problem } = connection;
    changed(Boolean(view?.seated) && !goodbye && !problem);
    if (goodbye || !view?.inRound || view.ending || !isUnderWay(view)) return;
    hangUp();
    if (!document.hidden) location.replace(address(`/race/${code}`));
  };
  addEventListener("pagehide", hangUp);
  document.addEventListener("visibilitychange", () => document.hidden || hold());
  hold();
}
