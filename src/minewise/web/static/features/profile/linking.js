// The device that makes a link: it shows it until another device has joined, or its time is up.

import { callProfile } from "../../client/profile.js";
import { find, write } from "../../ui/dom.js";
import { showLinkForOthers } from "../../ui/share.js";
import { account, member, refresh, watchAccount } from "./account.js";
import { attempt } from "./actions.js";

/** `known` are the devices from before it. @type {{known: string[], until: number} | null} */
let link = null;

export const isLinking = () => link !== null;

export function offerLinking() {
  const button = find("#link-another");
  button.onclick = () => attempt(button, find("#devices-fault"), open);
  find("#close-link").onclick = () => close("");
  watchAccount(() => {
    if (!member()) return close("");
    if (!link) return;
    const { known, until } = link;
    const joined = account.devices?.find(({ id }) => !known.includes(id));
    if (joined) close(`✓ ${joined.label || "The device"} is linked.`);
    else if (Date.now() > until) close("The link's ten minutes are over.");
  });
}

async function open() {
  write(find("#link-outcome"), "");
  const { url, qr, command, goodForMs, devices } = await callProfile(
    member(),
    "POST",
    "/api/profile/link",
  );
  link = { known: devices, until: Date.now() + goodForMs };
  showLinkForOthers({ url, qr, command });
  find("#command").hidden = !command;
  find("#linking").hidden = find("#link").hidden = false;
  find("#link-another").hidden = true;
  find("#linking").focus({ preventScroll: true });
  find("#linking").scrollIntoView({ block: "nearest" });
  refresh();
}

/** @param {string} outcome */
function close(outcome) {
  const hadFocus = find("#linking").contains(document.activeElement);
  link = null;
  find("#linking").hidden = true;
  find("#link-another").hidden = false;
  write(find("#link-outcome"), outcome);
  if (hadFocus) find("#link-another").focus();
}
