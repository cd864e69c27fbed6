// Follows the address: fetches that leaderboard, and offers the others and a game.

import { address } from "../../client/addresses.js";
import { callProfile, ProfileError } from "../../client/profile.js";
import { dateOf, dateWords, dayOf } from "../../model/dates.js";
import { DAILY, leaderboardPath, rankedPath } from "../../model/ranks.js";
import { capitalised } from "../../model/words.js";
import { membership, watchMembership } from "../../storage/profile.js";
import { find, findAll, write } from "../../ui/dom.js";
import { dismiss, notify } from "../../ui/notices.js";
import { readChoice } from "./address.js";
import { showEntries } from "./entries.js";
import { showRating } from "./rating.js";

/** @import { Choice } from "./address.js" */
/** @import { Leaderboard } from "./entries.js" */

const RETRY_MS = 5000;
const OFFLINE = "The leaderboard needs the server, and it cannot be reached.";

const today = () => new Date().toISOString().slice(0, 10);

/** @type {Choice} */
let choice;
/** Counts the requests, so that a slow answer cannot replace a later one. */
let asked = 0;
let timer = 0;

export async function showLeaderboard() {
  for (const button of findAll("[data-field]")) {
    const period = () => (choice.field === DAILY ? "all" : choice.period);
    button.onclick = () => choose({ field: String(button.dataset.field), period: period() });
  }
  for (const button of findAll("[data-period]"))
    button.onclick = () => choose({ ...choice, period: String(button.dataset.period) });
  find("#earlier").onclick = () => stepDays(-1);
  find("#later").onclick = () => stepDays(1);
  addEventListener("popstate", follow);
  addEventListener("online", refresh);
  // Also when Back brings the page out of the browser's memory, after a game.
  document.addEventListener("visibilitychange", refresh);
  watchMembership(refresh);
  // The browser cannot scroll to the rating by itself: it is hidden at first, and the times push it down.
  await Promise.all([follow(), showRating()]);
  if (location.hash === "#rating") find("#rating").scrollIntoView();
}

/** @param {number} days */
function stepDays(days) {
  const date = dateOf(dayOf(choice.date ?? today()) + days);
  if (date <= today()) choose({ ...choice, date: date < today() ? date : undefined });
}

/** @param {Choice} chosen */
function choose(chosen) {
  const path = leaderboardPath(chosen);
  if (path !== leaderboardPath(choice)) history.pushState(null, "", address(path));
  follow();
}

function follow() {
  const read = readChoice(location.search, today());
  choice = read.choice;
  if (read.fault) notify("address", read.fault);
  else dismiss("address");
  showChoice();
  find("#board").ariaBusy = "true";
  return load();
}

function refresh() {
  if (document.hidden) return;
  load();
  showRating();
}

function showChoice() {
  const { field, period, date } = choice;
  const daily = field === DAILY;
  document.title = `${capitalised(field)} leaderboard · Minewise`;
  for (const button of findAll("[data-field]"))
    button.ariaPressed = String(button.dataset.field === field);
  for (const button of findAll("[data-period]"))
    button.ariaPressed = String(button.dataset.period === period);
  find("#periods").hidden = daily;
  find("#days").hidden = !daily;
  write(find("#day"), date ? dateWords(date, { dateStyle: "medium" }) : "Today");
  // Not `disabled`, which would drop the focus.
  find("#later").ariaDisabled = String(!date);
  find("#play").setAttribute("href", address(rankedPath(field)));
  write(find("#play"), daily ? "Play today's field" : `Play ${capitalised(field)}`);
}

async function load() {
  clearTimeout(timer);
  const [request, { field, period, date }] = [++asked, choice];
  const query = new URLSearchParams({ period, ...(date && { date }) });
  const path = `/api/v1/leaderboard/${field}?${query}`;
  /** @type {Leaderboard | Error} */
  const told = await callProfile(membership(), "GET", path).catch((error) => error);
  if (request !== asked) return;
  const board = told instanceof Error ? null : told;
  const isOpenDaily = field === DAILY && !date;
  find("#board").ariaBusy = "false";
  showEntries(choice, board);
  find("#play").hidden = !board || (isOpenDaily && Boolean(board.tried));
  find("#daily-note").hidden = !board || !isOpenDaily;
  find("#tried").hidden = !board?.tried;
  const problem = told instanceof ProfileError ? told.message : OFFLINE;
  write(find("#problem"), board ? "" : `${problem} Trying again…`);
  if (!board) timer = setTimeout(refresh, RETRY_MS);
}
