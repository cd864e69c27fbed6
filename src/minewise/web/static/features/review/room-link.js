// The way back from the review of a round, while this browser is still in its room.

import { address } from "../../client/addresses.js";
import { racer } from "../../storage/racer.js";
import { find } from "../../ui/dom.js";

export function offerRoom() {
  // A round's id is the room's code, its age and the round's number.
  const code = /^\?race=(\w+)-\w+-\d+$/.exec(location.search)?.[1];
  if (!code || code !== racer().code) return;
  find("#to-room").setAttribute("href", address(`/race/${code}`));
  find("#to-room").hidden = false;
}
