// What the player sees before a race begins, or when there is none for them.

import { address, fullAddress } from "../../client/addresses.js";
import { MISSING } from "../../client/errors.js";
import { isComputer } from "../../model/race.js";
import { find, findAll, write } from "../../ui/dom.js";
import { offerToShare } from "../../ui/share.js";
import { NO_SERVER } from "./lobby.js";
import { announce, showStage } from "./stage.js";

/** @import { Connection } from "./connect.js" */
/** @import { Goodbye } from "../../model/race.js" */

/** @type {Record<string, string>} */
const ENDINGS = {
  unknown: "No such race",
  full: "Both seats are taken",
  finished: "Too late for this one",
  cancelled: "Race cancelled",
  lapsed: "Race called off",
  people: "No server here",
  replaced: "Racing in another tab",
};

/** The code whose invitation is on the page, or on its way. @type {string | null} */
let invited = null;

/** @param {Connection} connection */
export function showWaiting({ view, wish, problem }) {
  const opponent = view?.opponent ?? wish.opponent;
  const inviting = view?.opponent === "friend" && !view.isRematch && !view.rival;
  const queued = opponent === "random" && !view?.isRematch;
  const rival = view?.rival?.name || "your rival";
  const [title, text] = inviting
    ? ["Invite a friend", "The race starts when they open the link or enter the code."]
    : queued
      ? ["Looking for an opponent", "The race starts when someone else is looking too."]
      : view
        ? [`Waiting for ${rival}`, "The race starts when you are both here."]
        : ["Joining the race", ""];
  const arrived = showStage("waiting-room", title);
  if (arrived || find("#waiting-room h1").textContent !== title) announce(`${title}. ${text}`);
  write(find("#waiting-room h1"), title);
  write(find("#waiting-text"), text);
  write(find("#waiting-room .problem"), problem ? problemText(problem, opponent) : "");
  find("#instead").hidden = !view && !queued;

  // A server that comes back may be open to the network now.
  const code = inviting && !problem ? view.code : null;
  if (code === invited) return;
  invited = code;
  find("#invitation").hidden = true;
  if (code) showInvitation(code);
}

/** @type {(problem: Goodbye | "lost", opponent?: string) => string} */
function problemText(problem, opponent) {
  const lost = isComputer(opponent) ? MISSING.both : NO_SERVER;
  return `${problem === "lost" ? lost : problem.message} Trying again…`;
}

/** @param {string} code */
async function showInvitation(code) {
  /** @type {{url?: string, qr?: string | null, command?: string | null}} */
  const invitation = await fetch(address(`/api/invitation/${code}`))
    .then((response) => response.json())
    .catch(() => ({}));
  if (code !== invited) return;
  const { url = fullAddress(`/race/${code}`), qr, command } = invitation;
  write(find("#invited-code"), code);
  offerToShare(find("#link"), url);
  find("#qr").hidden = !qr;
  if (qr) find("#qr").setAttribute("src", qr);
  find("#local-only").hidden = !command;
  if (command) offerToShare(find("#command"), command);
  for (const shown of findAll("#invitation, #invitation .share")) shown.hidden = false;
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
