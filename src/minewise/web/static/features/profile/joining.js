// The device that opens a link: it is told whose profile that is, and asked whether to join.

import { callProfile, isUnknown } from "../../client/profile.js";
import { find, write } from "../../ui/dom.js";
import { say } from "../../ui/notices.js";
import { account, enter, member, refresh, tellWatchers } from "./account.js";
import { attempt } from "./actions.js";
import { secretOfLink } from "./words.js";

const DEAD = "Each works once, for ten minutes. Make a new one with “Link another device”.";

/** The secret of the link on show. @type {string | null} */
let link = null;

export const isJoining = () => link !== null;

/** Take a link's secret out of the address, now and whenever one is opened in this tab. */
export function watchForLinks() {
  const take = () => {
    const secret = secretOfLink(location.hash);
    if (secret === null) return;
    history.replaceState(history.state, "", location.pathname);
    offerToJoin(secret);
  };
  addEventListener("hashchange", take);
  find("#not-join").onclick = close;
  take();
  if (!isJoining() && history.state?.link) offerToJoin(history.state.link);
}

/**
 * The history's entry holds it too, so that a reload asks again, and does not offer a second profile.
 * @param {string | null} secret
 */
function setLink(secret) {
  link = secret;
  history.replaceState({ ...history.state, link }, "");
}

/** @param {string} secret */
export async function offerToJoin(secret) {
  setLink(secret);
  show("Opening the link…", "");
  tellWatchers();
  const looking = callProfile(null, "POST", "/api/profile/look", { secret }).catch(
    (error) => error,
  );
  const [owner] = await Promise.all([looking, refresh()]);
  if (link !== secret) return;
  const own = member();
  const still = own ? ` This device is linked to “${own.name}”.` : "";
  if (isUnknown(owner)) return show("This link no longer works", DEAD + still);
  if (owner instanceof Error) return show("The link was not opened", owner.message, "#look-again");
  if (owner.profile === own?.profile) {
    return show(
      `This device is already linked to “${own?.name}”`,
      "Open the link on the other one.",
    );
  }
  const text = `This device's progress is merged with that profile's, for good. Join only if it is yours.`;
  show(`Join “${owner.name}”?`, text + leavingWords(), "#join");
}

function leavingWords() {
  const own = member();
  if (!own) return "";
  const last = account.devices?.length === 1 ? ", which only its recovery key then opens" : "";
  return ` This device leaves “${own.name}”${last}.`;
}

/**
 * @param {string} title
 * @param {string} text
 * @param {"#join" | "#look-again"} [offered]
 */
function show(title, text, offered) {
  const secret = String(link);
  write(find("#joining-title"), title);
  write(find("#joining-text"), text);
  write(find("#joining-fault"), "");
  write(find("#not-join"), offered ? "Cancel" : "Close");
  for (const button of ["#join", "#look-again"]) find(button).hidden = button !== offered;
  find("#joining").hidden = false;
  find("#joining-title").focus();
  find("#look-again").onclick = () => offerToJoin(secret);
  find("#join").onclick = () =>
    attempt(find("#join"), find("#joining-fault"), async () => {
      say(`This device is linked to ${(await enter("join", { secret })).name}.`);
      close();
    });
}

function close() {
  setLink(null);
  find("#joining").hidden = true;
  tellWatchers();
  find("h1").focus();
}
