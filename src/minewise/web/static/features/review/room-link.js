// The way back from the review of a round, while this browser is still in its room.

import { address } from "../../client/addresses.js";
import { racer } from "../../storage/racer.js";
import { find } from "../../ui/dom.js";

/** @typedef {(code: string, changed: (held: boolean) => void) => unknown} KeepSeat */

/** @param {KeepSeat} keepSeat */
export function offerRoom(keepSeat) {
  const query = new URLSearchParams(location.search);
  // A round's id is the room's code, its age and the round's number.
  const code = /^(\w+)-\w+-\d+$/.exec(query.get("race") ?? "")?.[1];
  if (!code || code !== racer().code) return;
  find("#to-room a").setAttribute("href", address(`/race/${code}#room`));
  find("#to-room").hidden = false;
  // A review that was opened from Stats must not take the seat from the room's own tab.
  if (!query.has("seated")) return;
  keepSeat(code, (held) => {
    find("#to-room p").hidden = !held;
  });
}
