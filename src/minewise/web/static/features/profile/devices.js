// The list of a profile's devices, from which each can be removed.

import { callProfile } from "../../client/profile.js";
import { find, make, write } from "../../ui/dom.js";
import { notify, say } from "../../ui/notices.js";
import { account, leave, member, refresh } from "./account.js";
import { agrees, attempt } from "./actions.js";
import { deviceWords } from "./words.js";

/** @import { Device } from "./account.js" */

/** A row stays while its device does, or its button would lose the focus. @type {Map<string, HTMLElement>} */
const rows = new Map();

export function showDevices() {
  const { devices, problem, now } = account;
  const state = problem || (devices ? "" : "Asking the server…");
  write(find("#devices-state"), state);
  for (const [id, row] of rows) {
    if (!devices?.some((device) => device.id === id) && rows.delete(id)) row.remove();
  }
  for (const device of devices ?? []) {
    const isThisOne = device.id === member()?.device;
    const row = rows.get(device.id) ?? addRow(device, isThisOne);
    write(find("p", row), deviceWords(device, isThisOne, now));
  }
}

/**
 * @param {Device} device
 * @param {boolean} isThisOne
 */
function addRow({ id, label }, isThisOne) {
  const name = label || "A device";
  const [text, spoken] = isThisOne
    ? ["Unlink", "Unlink this device"]
    : ["Remove", `Remove ${name}`];
  const button = make("button", { "aria-label": spoken }, text);
  button.onclick = () =>
    attempt(button, find("#devices-fault"), isThisOne ? unlinkThisOne : () => remove(id, name));
  const about = make("div", {}, make("b", {}, name), make("p", { class: "small" }));
  const row = make("li", { class: "heading" }, about, button);
  rows.set(id, row);
  find("#devices").append(row);
  return row;
}

/**
 * @param {string} id
 * @param {string} name
 */
async function remove(id, name) {
  const text = "It stops syncing at once, and keeps the progress that it has.";
  if (!(await agrees(`Remove ${name}?`, text, "Yes, remove"))) return;
  await callProfile(member(), "POST", "/api/profile/unlink", { id });
  write(find("#link-outcome"), "");
  await refresh();
  say(`${name} is removed.`);
  find("#devices-title").focus();
}

async function unlinkThisOne() {
  const last =
    rows.size === 1 ? " It is the last one: only your recovery key brings the profile back." : "";
  const text = `It stops syncing, and keeps the progress that it has.${last}`;
  if (!(await agrees("Unlink this device?", text, "Yes, unlink"))) return;
  await leave("unlink");
  notify("profile", "This device is unlinked. Its progress is still here.");
  find("h1").focus();
}
