// The recovery key, which is shown once and kept nowhere, and the ways to use and replace it.

import { fullAddress } from "../../client/addresses.js";
import { callProfile } from "../../client/profile.js";
import { isKeyUnconfirmed, setKeyUnconfirmed } from "../../storage/profile.js";
import { find, write } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { notify, say } from "../../ui/notices.js";
import { offerToShare } from "../../ui/share.js";
import { account, enter, member, refresh, watchAccount } from "./account.js";
import { agrees, attempt } from "./actions.js";
import { isJoining, offerToJoin } from "./joining.js";
import { secretOfLink } from "./words.js";

const OTHERS =
  "You are back in. If a device below is lost, remove it, so that whoever finds it cannot get in.";

/** The profile whose key is on show. @type {number | undefined} */
let shownFor;

/** @param {string} key */
export function showKey(key) {
  const { name, profile, device = null } = member() ?? {};
  shownFor = profile;
  setKeyUnconfirmed(device);
  offerToShare(find("#key"), key);
  find("#key").hidden = find("#new-key").hidden = false;
  showReminder();
  find("#new-key-title").focus();
  const file = `The recovery key of ${name}'s Minewise profile, at ${fullAddress("/profile")}\n\n${key}\n`;
  find("#save-key").onclick = () => download("minewise-recovery-key.txt", file);
}

function hideKey() {
  find("#new-key").hidden = true;
  write(find("#key p"), "");
}

/** A reload or Back takes the key off the page, perhaps before the player had it. */
function showReminder() {
  const unconfirmed = member() && isKeyUnconfirmed();
  find("#key-missed").hidden = !unconfirmed || !find("#new-key").hidden || isJoining();
}

function confirmKept() {
  setKeyUnconfirmed(null);
  hideKey();
  showReminder();
  find("h1").focus();
}

/** @param {string} secret */
async function recover(secret) {
  say(`This device is linked to ${(await enter("recover", { secret })).name}.`);
  find("h1").focus();
  await refresh();
  if (account.devices && account.devices.length > 1) notify("profile", OTHERS);
}

const replaceKey = async () =>
  showKey((await callProfile(member(), "POST", "/api/profile/key")).recoveryKey);

export function offerRecovery() {
  /** @type {HTMLInputElement} */
  const typed = find("#typed-key");
  const [fault, replace] = [find("#typed-key-fault"), find("#replace-key")];
  watchAccount(() => member()?.profile === shownFor || hideKey());
  watchAccount(showReminder);
  find("#key-kept").onclick = find("#key-had").onclick = confirmKept;
  find("#key-anew").onclick = () =>
    attempt(find("#key-anew"), find("#key-missed-fault"), replaceKey);
  find("#recovering").onsubmit = (event) => {
    event.preventDefault();
    attempt(find("#recovering button"), fault, async () => {
      const [text, link] = [typed.value.trim(), secretOfLink(typed.value)];
      if (!text) return write(fault, "Type or paste your recovery key, or a link.");
      if (link !== null) offerToJoin(link);
      else {
        // The whole of the saved file may have been pasted.
        const [secret = text] = /(\w{4}-){8}\w{4}$/.exec(text) ?? [];
        await recover(secret);
      }
      typed.value = "";
    });
  };
  replace.onclick = () =>
    attempt(replace, find("#kept-fault"), async () => {
      const text = "The old key stops working. Your devices stay linked.";
      if (await agrees("Replace the recovery key?", text, "Yes, replace")) await replaceKey();
    });
}
