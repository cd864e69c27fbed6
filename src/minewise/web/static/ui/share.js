// Handing a text on to someone else.

import { find } from "./dom.js";
import { say } from "./notices.js";

/**
 * Fill a box made by the `share` macro.
 * @param {HTMLElement} box
 * @param {string} text
 */
export function offerToShare(box, text) {
  const [shown, button] = [find("p", box), find("button", box)];
  const sheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  shown.textContent = text;
  button.textContent = sheet ? "Share" : "Copy";
  button.onclick = async () => {
    // It rejects when the player closes the sheet.
    if (sheet) return navigator.share({ text }).catch(() => {});
    getSelection()?.selectAllChildren(shown);
    // Plain HTTP has no `navigator.clipboard`, but the old command works everywhere.
    const copied = document.execCommand("copy");
    if (copied) button.textContent = "Copied";
    say(copied ? "Copied" : "The text is selected. Copy it with your browser.");
  };
}

/**
 * Fill the page's link to this server. With a `command`, no other device can open it yet.
 * @param {{url: string, qr?: string | null, command?: string | null}} link
 */
export function showLinkForOthers({ url, qr, command }) {
  offerToShare(find("#link"), url);
  find("#qr").hidden = !qr;
  if (qr) find("#qr").setAttribute("src", qr);
  find("#local-only").hidden = !command;
  if (command) offerToShare(find("#command"), command);
}
