// What the player sees before a race begins, or when there is none for them.

import { MISSING } from "../../client/errors.js";
import { isComputer, isRanked, isRoom } from "../../model/race.js";
import { find, findAll, write } from "../../ui/dom.js";
import { showInvitation } from "./invitation.js";
import { NO_SERVER } from "./lobby.js";
import { announce, showStage } from "./stage.js";

/** @import { Connection } from "./connect.js" */
/** @import { Goodbye } from "../../model/race.js" */

const NO_RANKS = "Ranked games need the server, and it cannot be reached.";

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
  private: "Somebody else's game",
  "no-profile": "Ranked games need a profile",
  "no-ranks": "No ranked games here",
  tried: "One try a day",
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
        : [openingWords(wish.opponent), ""];
  const arrived = showStage("waiting-room", title);
  if (arrived || find("#waiting-room h1").textContent !== title) announce(`${title}. ${text}`);
  write(find("#waiting-room h1"), title);
  write(find("#waiting-text"), text);
  write(find("#waiting-room .problem"), problem ? problemText(problem, opponent) : "");
  find("#instead").hidden = !text;
  showInvitation(find("#duel-invitation"), inviting && !problem ? view.code : null);
}

/** @param {string | undefined} opponent */
function openingWords(opponent) {
  if (isRanked(opponent)) return "Starting a ranked game";
  return isRoom(opponent) ? "Opening a room" : "Joining the race";
}

/** @type {(problem: Goodbye | "lost", opponent?: string) => string} */
function problemText(problem, opponent) {
  const lost = isComputer(opponent) ? MISSING.both : isRanked(opponent) ? NO_RANKS : NO_SERVER;
  return `${problem === "lost" ? lost : problem.message} Trying again…`;
}

/** @param {Goodbye | "lost"} [problem] Why the try did not start. */
export function askAboutDaily(problem) {
  showStage("ask-daily", "Daily ranked");
  write(find("#ask-daily .problem"), problem === "lost" ? NO_RANKS : (problem?.message ?? ""));
}

/** @param {Goodbye} goodbye */
export function showEnding({ cause, message }) {
  const title = ENDINGS[cause] ?? "The race cannot go on";
  write(find("#ending h1"), title);
  write(find("#ending-text"), message);
  write(find("#retake"), cause === "replaced" ? "Race here instead" : "Try again");
  find("#retake").hidden = cause !== "replaced" && cause in ENDINGS;
  const ways = findAll("#ending [data-cause]");
  for (const way of ways) way.hidden = way.dataset.cause !== cause;
  find("#ending [data-lobby]").classList.toggle(
    "primary",
    ways.every(({ hidden }) => hidden),
  );
  showStage("ending", title);
  announce(`${title}. ${message}`);
}
