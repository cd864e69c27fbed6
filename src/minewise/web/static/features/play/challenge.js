// Challenges in a solo game: the time that a link carries, how the player's compares, and passing a win on.

import { readChallenge, readSender, winText } from "../../model/challenge-link.js";
import { timeText } from "../../model/words.js";
import { find, make } from "../../ui/dom.js";
import { dismiss, notify } from "../../ui/notices.js";
import { openReview } from "./review-link.js";

/** @import { Sender } from "../../model/challenge-link.js" */
/** @import { Solo } from "../../model/solo.js" */
/** @import { Screen } from "./screen.js" */

/**
 * The address holds the link for as long as its field is played, so nothing is stored.
 * @param {Solo} solo
 */
function senderOf({ setup }) {
  if (!location.hash.startsWith("#challenge=")) return null;
  try {
    return readChallenge(location.hash).seed === setup.seed ? readSender(location.hash) : null;
  } catch {
    // The page has told the player why this link does not open.
    return null;
  }
}

/** The isolate keeps a right-to-left name from reordering the words around it. @param {string} name */
const isolated = (name) => name && `\u2068${name}\u2069`;

/** @param {Sender} sender */
const toBeat = (sender) =>
  `${isolated(sender.name) || "The sender"} cleared this field in ${winText(sender)}.`;

/**
 * @param {number} ownMs
 * @param {Sender} sender
 */
function comparison(ownMs, sender) {
  const { name, timeMs } = sender;
  // As the two times are shown, in hundredths.
  const lead = 10 * (Math.floor(timeMs / 10) - Math.floor(ownMs / 10));
  const who = `${isolated(name) || "the sender"} (${winText(sender)})`;
  if (!lead) return `You tied with ${who}.`;
  return `${timeText(Math.abs(lead))} ${lead > 0 ? "faster" : "slower"} than ${who}.`;
}

/** Empty unless this game has won a challenge with a time. @param {Solo} solo */
export function challengeLine(solo) {
  const sender = solo.game.status === "won" && !solo.loss && senderOf(solo);
  return sender ? comparison(solo.clock.ms, sender) : "";
}

/** @param {Screen} screen */
export function followChallenges(screen) {
  /** @type {Solo | null} */
  let told = null;
  function tell() {
    const { solo } = screen;
    const { status } = solo.game;
    if (status === "playing") return dismiss("challenge");
    const sender = senderOf(solo);
    if (!sender || status !== "ready") dismiss("challenge");
    else if (told !== solo) notify("challenge", `${toBeat(sender)} Can you beat that?`);
    told = sender && solo;
    if (sender && status === "lost" && !solo.loss)
      find("#earned").replaceChildren(make("li", {}, toBeat(sender)));
  }
  for (const event of ["show", "move"]) screen.addEventListener(event, tell);
  // Another sender's link to the field on show starts no new game.
  addEventListener("hashchange", () => {
    told = null;
    tell();
  });
  tell();
}

/** The daily has its own Share, which gives no mines away. @param {Screen} screen */
export function offerToChallenge(screen) {
  const button = make("button", { class: "quiet", id: "to-challenge" }, "Challenge a friend");
  button.onclick = () => openReview(screen, "&challenge");
  find("#earned").after(button);
  const show = () => {
    const { game, loss, setup } = screen.solo;
    button.toggleAttribute("hidden", game.status !== "won" || Boolean(loss || setup.daily));
  };
  for (const event of ["show", "move"]) screen.addEventListener(event, show);
  show();
}
