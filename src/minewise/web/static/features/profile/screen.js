// Shows the parts of the page that fit this device, and keeps them up to date.

import { membership, setMembership, watchMembership } from "../../storage/profile.js";
import { findAll, write } from "../../ui/dom.js";
import { dismiss, notify } from "../../ui/notices.js";
import { account, member, refresh, tellWatchers, watchAccount } from "./account.js";
import { showDevices } from "./devices.js";
import { isJoining, watchForLinks } from "./joining.js";
import { offerKept } from "./kept.js";
import { isLinking, offerLinking } from "./linking.js";
import { offerNaming, showName } from "./naming.js";
import { offerRecovery } from "./recovery-key.js";

const REFRESH_MS = { linking: 2000, failing: 5000, usual: 60_000 };

/** @type {"guest" | "member" | "removed" | undefined} */
let standing;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
/** @type {string | undefined} */
let device;

export function showProfile() {
  offerNaming();
  offerRecovery();
  offerLinking();
  offerKept();
  watchAccount(show);
  watchMembership(reset);
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", refreshIfSeen);
  reset();
  watchForLinks();
}

function reset() {
  if (device !== membership()?.device) Object.assign(account, { devices: null, problem: "" });
  device = membership()?.device;
  tellWatchers();
  refresh();
}

const refreshIfSeen = () => document.hidden || refresh();

function show() {
  noteStanding();
  const shown = member() ? "member" : "guest";
  for (const part of findAll("[data-for]")) {
    part.hidden = isJoining() || !part.dataset.for?.includes(shown);
  }
  showName();
  showDevices();
  clearTimeout(timer);
  const pace = isLinking() ? "linking" : account.problem ? "failing" : "usual";
  timer = setTimeout(refreshIfSeen, REFRESH_MS[pace]);
}

function noteStanding() {
  const now = member() ? "member" : membership() ? "removed" : "guest";
  if (now === standing) return;
  standing = now;
  for (const fault of findAll(".fault")) write(fault, "");
  dismiss("profile");
  if (now !== "removed") return;
  const text = `This device is no longer linked to “${membership()?.name}”: it was removed, or the profile was deleted. Its progress is still here.`;
  notify("profile", text, { "Got it": () => setMembership(null) });
}
