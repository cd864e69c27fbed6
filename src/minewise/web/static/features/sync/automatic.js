// Syncs by itself on every page of a linked device, and keeps out of the way of a game.

import { address, hasServer } from "../../client/addresses.js";
import { progressOf } from "../../model/progress.js";
import { readHistory } from "../../storage/history.js";
import { watchItem } from "../../storage/local.js";
import { membership, watchMembership } from "../../storage/profile.js";
import { watchSettings } from "../../storage/settings.js";
import { watchKept } from "../../storage/unsent.js";
import { noteStanding, showStanding } from "../../ui/level-badge.js";
import { notify } from "../../ui/notices.js";
import { hooks, syncNow, syncState } from "./sync.js";
import { offerGames, withdrawOffer } from "./take-over.js";

/** A player who has made no move for this long is unlikely to make one within a step. */
const STILL_MS = 1500;
const GATHER_MS = 300;
const POLL_MS = 60_000;

let movedAt = -Infinity;
let timer = 0;

async function untilStill() {
  while (!document.hidden && performance.now() < movedAt + STILL_MS) {
    await new Promise((resolve) => setTimeout(resolve, 250));
  }
}

async function sync() {
  clearTimeout(timer);
  const before = syncState();
  const { removed, full, problem, refused, remark } = await syncNow({ thorough: false });
  if (!membership() || !document.querySelector("#notices")) return;
  // Other problems pass by themselves. The profile's page shows every one in its own way.
  const hasStopped = (removed && !before.removed) || (full && !before.full);
  const news = hasStopped ? problem : refused > before.refused && remark;
  if (news && location.pathname !== address("/profile")) notify("sync", news);
  if (!removed) await offerGames().catch(() => {});
}

function syncSoon(waitMs = GATHER_MS) {
  clearTimeout(timer);
  if (!syncState().removed) timer = setTimeout(sync, waitMs);
}

/** @param {Event} event */
function noteInput({ target }) {
  if (!document.querySelector("[role=grid]")) return;
  movedAt = performance.now();
  if (target instanceof Element && target.closest("[role=grid]")) withdrawOffer();
  // So that an unfinished game is on offer even if the lid is closed on it.
  if (document.querySelector("#pause")) syncSoon(2 * STILL_MS);
}

function start() {
  hooks.beforeWork = untilStill;
  hooks.afterResults = async () => {
    await untilStill();
    const history = await readHistory();
    await untilStill();
    noteStanding(progressOf(history));
  };
  for (const type of ["pointerdown", "click", "keydown"]) addEventListener(type, noteInput, true);
  watchItem("standing", () => showStanding());
  let waiting = false;
  // An import keeps thousands in one go.
  watchKept(() => {
    if (waiting) return;
    waiting = true;
    setTimeout(() => {
      waiting = false;
      syncSoon();
    });
  });
  watchMembership(() => syncSoon());
  watchSettings(() => syncSoon());
  addEventListener("online", () => syncSoon());
  // After the page's own listener, which pauses and saves a game.
  addEventListener("visibilitychange", () => syncState().removed || sync());
  setInterval(() => document.hidden || syncState().removed || sync(), POLL_MS);
  sync();
}

if (hasServer) start();
