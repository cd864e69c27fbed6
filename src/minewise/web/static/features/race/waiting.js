// What the player sees before a race begins, or when there is none for them.

import { MISSING } from "../../client/errors.js";
import { isComputer, isRoom } from "../../model/race.js";
import { find, write } from "../../ui/dom.js";
import { showInvitation } from "./invitation.js";
import { NO_SERVER } from "./lobby.js";
import { announce, showStage } from "./stage.js";

/** @import { Connection } from "./connect.js" */
/** @import { Goodbye } from "../../model/race.js" */

/** @type {Record<string, string>} */
const ENDINGS = {
  unknown: "No such race",
  full: "Every seat is taken",
  locked: "This room is locked",
  removed: "Removed from the room",
  left: "You left the room",
  ended: "This room has closed",
  finished: "Too late for this one",
  cancelled: "Race cancelled",
  lapsed: "Race called off",
  people: "No server here",
  replaced: "Racing in another tab",
};

/** @param {Connection} connection */
export function showWaiting({ view, wish, problem }) {
  const opponent = view?.opponent ?? wish.opponent;
  const inviting = view?.opponent === "friend" && view.seated && !view.isRematch && !view.rival;
  const queued = opponent === "random" && view?.seated !== false && !view?.isRematch;
  const rival = view?.rival?.name || "your rival";
  const [title, text] = inviting
    ? ["Invite a friend", "The race starts when they join by the link or the code."]
    : queued
      ? ["Looking for an opponent", "The race starts when someone else is looking too."]
      : view?.seated && !view.rules.hosted
        ? [`Waiting for ${rival}`, "The race starts when you are both here."]
        : [isRoom(wish.opponent) ? "Opening a room" : "Joining the race", ""];
  const arrived = showStage("waiting-room", title);
  if (arrived || find("#waiting-room h1").textContent !== title) announce(`${title}. ${text}`);
  write(find("#waiting-room h1"), title);
  write(find("#waiting-text"), text);
  write(find("#waiting-room .problem"), problem ? problemText(problem, opponent) : "");
  find("#instead").hidden = !text;
  showInvitation(find("#duel-invitation"), inviting && !problem ? view.code : null);
}

/** @type {(problem: Goodbye | "lost", opponent?: string) => string} */
function problemText(problem, opponent) {
  const lost = isComputer(opponent) ? MISSING.both : NO_SERVER;
  return `${problem === "lost" ? lost : problem.message} Trying again…`;
}

/** @param {Goodbye} goodbye */
export function showEnding({ cause, message }) {
  const title = ENDINGS[cause] ?? "The race cannot go on";
  write(find("#ending h1"), title);
  write(find("#ending-text"), message);
  write(find("#retake"), cause === "replaced" ? "Race here instead" : "Try again");
  find("#retake").hidden = cause !== "replaced" && cause in ENDINGS;
  showStage("ending", title);
  announce(`${title}. ${message}`);
}
