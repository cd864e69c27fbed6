import { workOffline } from "../offline/releases.js";
import { showStanding } from "../progress/standing.js";
import { Link } from "../race/link.js";
import { offerLobby, showLobby } from "../race/lobby.js";
import { codeIn, LIVES, OPPONENTS } from "../race/protocol.js";
import { changeRacer, historyState, racer } from "../race/racer.js";
import { toRaceRecord } from "../race/record.js";
import { RaceScreen } from "../race/screen.js";
import { finish, settleUnfinished } from "../race/unfinished.js";
import { showEnding, showWaiting } from "../race/waiting.js";
import { replayAddress } from "../review/link.js";
import { replayOf } from "../review/replay.js";
import { find, findAll } from "../ui/dom.js";
import { dismiss, notify } from "../ui/notices.js";

/** @import { Answer } from "../race/moves.js" */
/** @import { View, Wish } from "../race/protocol.js" */

const screen = new RaceScreen();
/** @type {Link | null} */
let link = null;
/** The code and phase that `note` has dealt with. */
let noted = "";
/** The latest rematch agreed on, and the race whose result it took off the screen. */
let rematch = { code: "", after: "", failed: false };

/** @returns {Wish | null} */
function readAddress() {
  const code = location.pathname.split("/")[2];
  if (code) return { code: codeIn(code) ?? code.slice(0, 64) };
  const opponent = new URLSearchParams(location.search).get("opponent")?.toLowerCase();
  if (opponent === undefined) return null;
  if (Object.hasOwn(OPPONENTS, opponent)) return { opponent };
  notify("address", "The opponent in the address must be easy, medium, hard, friend or random.");
  return null;
}

function follow() {
  link?.close();
  screen.leave();
  dismiss("address");
  const wish = readAddress();
  noted = "";
  link = wish && new Link(wish, show);
  if (link) show();
  else {
    showLobby();
    settleUnfinished().then((added) => added && !link && showLobby());
  }
}

/**
 * Only the step out of the lobby makes a new entry, so Back always leads to the lobby.
 * @param {string} path
 */
function go(path) {
  history[find("#lobby").hidden ? "replaceState" : "pushState"](historyState(), "", path);
  follow();
}

/** @param {Answer | null} [answer] */
function show(answer) {
  if (!link) return;
  const { view, goodbye, wish } = link;
  if (view) note(view);
  if (view?.rematchCode && !(rematch.failed && view.rematchCode === rematch.code)) {
    rematch = { code: view.rematchCode, after: view.code, failed: false };
    go(`/race/${rematch.code}`);
  } else if (wish.code === rematch.code && ["lapsed", "cancelled"].includes(goodbye?.cause ?? "")) {
    forget(rematch.code);
    rematch.failed = true;
    go(`/race/${rematch.after}`);
  } else if (goodbye && !view?.result) {
    if (goodbye.cause === "unknown") settleUnfinished();
    if (!["replaced", "limit"].includes(goodbye.cause)) forget(wish.code);
    screen.leave();
    showEnding(goodbye);
  } else if (!view || view.phase === "waiting") {
    showWaiting(link);
  } else {
    screen.show(link, view, answer);
  }
}

/**
 * Keep the way back to a race in the address and for the lobby, and at its end the result.
 * @param {View} view
 */
function note(view) {
  const { code, phase, result } = view;
  if (noted === code + phase) return;
  noted = code + phase;
  history.replaceState(historyState(), "", `/race/${code}`);
  if (result) keep(code, toRaceRecord(view, result));
  else if (phase !== "waiting" || view.opponent === "friend") changeRacer({ code });
  if (phase === "countdown" || phase === "racing") settleUnfinished(code);
}

/**
 * A race that cannot be kept is still reviewed, through a link that holds it.
 * @param {string} code
 * @param {ReturnType<typeof toRaceRecord>} race
 */
function keep(code, race) {
  const address = finish(code, race).then((kept) => {
    if (!kept) return replayAddress(replayOf(race.game, LIVES));
    forget(code);
    return `/review?race=${encodeURIComponent(race.id)}`;
  });
  find("#review").onclick = async () => location.assign(await address);
}

/** @param {string | undefined} code */
function forget(code) {
  if (racer().code === code) changeRacer({ code: null });
}

/** @param {string} path */
function leaveFor(path) {
  if (link && !link.goodbye && (link.view?.phase === "waiting" || link.wish.opponent)) {
    forget(link.view?.code);
    link.cancel();
    link = null;
  }
  go(path);
}

for (const button of findAll("[data-opponent]")) {
  button.onclick = () => leaveFor(`/race?opponent=${button.dataset.opponent}`);
}
for (const button of findAll("[data-lobby]")) button.onclick = () => leaveFor("/race");
find("#retake").onclick = follow;
addEventListener("popstate", follow);
// The rival learns at once that this page has gone, even if the browser keeps it for Back.
addEventListener("pagehide", () => link?.close());
addEventListener("pageshow", ({ persisted }) => persisted && follow());
offerLobby(go);
follow();
showStanding();
workOffline();
