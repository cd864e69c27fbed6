// The link, code and QR code of a race. The one box goes wherever people are invited.

import { address, fullAddress } from "../../client/addresses.js";
import { find, findAll, write } from "../../ui/dom.js";
import { showLinkForOthers } from "../../ui/share.js";

/** The code whose invitation is on the page, or on its way. @type {string | null} */
let invited = null;

/**
 * @param {HTMLElement} place
 * @param {string | null} code Null while the server is away: it may come back open to the network.
 */
export function showInvitation(place, code) {
  const box = find("#invitation");
  if (box.parentElement !== place) place.append(box);
  if (code === invited) return;
  invited = code;
  box.hidden = true;
  if (code) fill(code);
}

/** @param {string} code */
async function fill(code) {
  /** @type {{url?: string, qr?: string | null, command?: string | null}} */
  const invitation = await fetch(address(`/api/invitation/${code}`))
    .then((response) => response.json())
    .catch(() => ({}));
  if (code !== invited) return;
  const { url = fullAddress(`/race/${code}`), qr, command } = invitation;
  write(find("#invited-code"), code);
  showLinkForOthers({ url, qr, command });
  for (const shown of findAll("#invitation, #invitation .share")) shown.hidden = false;
}
