// The recovery key, which is shown once and kept nowhere, and the ways to use and replace it.

import { fullAddress } from "../../client/addresses.js";
import { callProfile } from "../../client/profile.js";
import { find, write } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { say } from "../../ui/notices.js";
import { offerToShare } from "../../ui/share.js";
import { enter, member, watchAccount } from "./account.js";
import { agrees, attempt } from "./actions.js";
import { offerToJoin } from "./joining.js";
import { secretOfLink } from "./words.js";

/** The profile whose key is on show. @type {number | undefined} */
let shownFor;

/** @param {string} key */
export function showKey(key) {
  const { name, profile } = member() ?? {};
  shownFor = profile;
  offerToShare(find("#key"), key);
  find("#key").hidden = find("#new-key").hidden = false;
  find("#new-key-title").focus();
  const file = `The recovery key of ${name}'s Minewise profile, at ${fullAddress("/profile")}\n\n${key}\n`;
  find("#save-key").onclick = () => download("minewise-recovery-key.txt", file);
}

function hideKey() {
  find("#new-key").hidden = true;
  write(find("#key p"), "");
}

export function offerRecovery() {
  /** @type {HTMLInputElement} */
  const typed = find("#typed-key");
  const [fault, replace] = [find("#typed-key-fault"), find("#replace-key")];
  watchAccount(() => member()?.profile === shownFor || hideKey());
  find("#key-kept").onclick = () => {
    hideKey();
    find("h1").focus();
  };
  find("#recovering").onsubmit = (event) => {
    event.preventDefault();
    attempt(find("#recovering button"), fault, async () => {
      const [text, link] = [typed.value.trim(), secretOfLink(typed.value)];
      if (!text) return write(fault, "Type or paste your recovery key, or a link.");
      if (link !== null) offerToJoin(link);
      else {
        // The whole of the saved file may have been pasted.
        const [secret = text] = /(\w{4}-){8}\w{4}$/.exec(text) ?? [];
        say(`This device is linked to ${(await enter("recover", { secret })).name}.`);
        find("h1").focus();
      }
      typed.value = "";
    });
  };
  replace.onclick = () =>
    attempt(replace, find("#kept-fault"), async () => {
      const text = "The old key stops working. Your devices stay linked.";
      if (!(await agrees("Replace the recovery key?", text, "Yes, replace"))) return;
      showKey((await callProfile(member(), "POST", "/api/profile/key")).recoveryKey);
    });
}
