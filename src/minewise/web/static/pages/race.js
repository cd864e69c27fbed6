import { address } from "../client/addresses.js";
import { workOffline } from "../client/offline.js";
import { connect } from "../features/race/connect.js";
import { keepResult } from "../features/race/keep-result.js";
import { offerLobby, showLobby } from "../features/race/lobby.js";
import { Room } from "../features/race/room/room.js";
import { isUnderWay } from "../features/race/room/words.js";
import { RaceScreen } from "../features/race/screen.js";
import { settleUnfinished } from "../features/race/unfinished.js";
import { askAboutDaily, showEnding, showWaiting } from "../features/race/waiting.js";
import { readWish } from "../features/race/wish.js";
import { isRanked, isRoom, rankedField } from "../model/race.js";
import { DAILY, rankedPath } from "../model/ranks.js";
import { membership } from "../storage/profile.js";
import { changeRacer, historyState, racer } from "../storage/racer.js";
import { find, findAll } from "../ui/dom.js";
import { showStanding } from "../ui/level-badge.js";
import { dismiss } from "../ui/notices.js";

/** @import { Connection } from "../features/race/connect.js" */
/** @import { Answer } from "../features/race/moves.js" */
/** @import { Goodbye, View } from "../model/race.js" */

/** A wait for a ranked field that is longer than this is shown as one, and can be cancelled. */
const DEALING_MS = 3000;

const screen = new RaceScreen();
const room = new Room(show);
/** @type {Connection | null} */
let connection = null;
/** The state of the race that `note` has dealt with. */
let noted = "";
let dealing = AbortSignal.abort();
/** The latest rematch agreed on, and the race whose result it took off the screen. */
let rematch = { code: "", after: "", seated: false, failed: false };

/** @param {boolean} [takesTry] The player has chosen to spend the day's one try. */
function follow(takesTry = false) {
  connection?.close();
  screen.leave();
  room.leave();
  dismiss("address");
  const wish = readWish();
  noted = "";
  // Both players have asked for a rematch, and know its rules.
  if (wish?.code === rematch.code && rematch.seated) wish.role = "player";
  const asksFirst = wish?.field === DAILY && !takesTry && Boolean(membership());
  connection = wish && !asksFirst ? connect(wish, show) : null;
  if (isRanked(wish?.opponent)) {
    dealing = AbortSignal.timeout(DEALING_MS);
    dealing.onabort = () => connection?.view || show();
  }
  if (connection) return show();
  if (asksFirst) return askAboutDaily();
  showLobby();
  settleUnfinished().then((added) => added && !connection && showLobby());
}

/**
 * Only the step out of the lobby makes a new entry, so Back always leads to the lobby.
 * @param {string} path
 */
function go(path) {
  history[find("#lobby").hidden ? "replaceState" : "pushState"](historyState(), "", address(path));
  follow();
}

/** A projector stays one. @param {string} code */
const pathOf = (code) => `/race/${code}${connection?.wish.token ? "?projector" : ""}`;

/** @param {Answer | null} [answer] */
function show(answer) {
  if (!connection) return;
  const { view, roster, goodbye, wish } = connection;
  if (view) note(view);
  if (view?.rematchCode && !(rematch.failed && view.rematchCode === rematch.code)) {
    rematch = { code: view.rematchCode, after: view.code, seated: view.seated, failed: false };
    go(pathOf(rematch.code));
  } else if (wish.code === rematch.code && ["lapsed", "cancelled"].includes(goodbye?.cause ?? "")) {
    forget(rematch.code);
    rematch.failed = true;
    go(pathOf(rematch.after));
  } else if (goodbye && !outlasts(view, goodbye)) {
    if (goodbye.cause === "unknown") settleUnfinished();
    if (!["replaced", "limit"].includes(goodbye.cause) && !wish.token) forget(wish.code);
    screen.leave();
    room.leave();
    showEnding(goodbye);
  } else if (view && view.phase !== "waiting" && room.wantsField(view)) {
    screen.show(connection, view, answer);
    if (roster && view.rules.hosted) room.show(connection, view, roster);
  } else if (view && roster && !room.wantsField(view)) {
    if (!find("#race").hidden) screen.leave();
    room.show(connection, view, roster);
  } else if (wish.field === DAILY && connection.problem && membership()) {
    // Trying again unasked could spend the try after the player has looked away.
    connection.close();
    askAboutDaily(connection.problem);
    connection = null;
  } else if (isDealing(connection)) {
    screen.awaitRanked(view ? rankedField(view) : String(wish.field));
  } else {
    showWaiting(connection);
  }
}

/** @param {Connection} connection */
const isDealing = ({ view, wish, problem }) =>
  isRanked(view?.opponent ?? wish.opponent) &&
  !problem &&
  !dealing.aborted &&
  Boolean(membership());

/**
 * A duel's result stays on the page whatever the goodbye. Places and a table outlast their room.
 * @type {(view: View | null, goodbye: Goodbye) => boolean}
 */
const outlasts = (view, { cause }) =>
  view?.phase === "over" &&
  (Boolean(view.result && !view.rules.hosted) || ["ended", "closed"].includes(cause));

/**
 * Keep the way back to a race in the address and for the lobby, and at its end the result.
 * @param {View} view
 */
function note(view) {
  const { id, code, phase, seated, result } = view;
  const state = [id, phase, seated].join();
  if (noted === state) return;
  noted = state;
  if (location.hash === "#room" && result) room.putAway(id);
  history.replaceState(historyState(), "", address(pathOf(code)));
  const playing = view.inRound && isUnderWay(view);
  const invited = view.opponent === "friend" && !result;
  const inRoom = view.rules.hosted;
  if (playing || (seated && (invited || inRoom))) changeRacer({ code, inRoom });
  keepResult(view);
  if (playing) settleUnfinished(code);
}

/** @param {string | undefined} code */
function forget(code) {
  if (racer().code === code) changeRacer({ code: null });
}

/** @param {string} path */
function leaveFor(path) {
  if (connection && !connection.goodbye) {
    const { view, wish } = connection;
    if (isRoom(view?.opponent ?? wish.opponent)) {
      connection.send({ type: "quit" });
      connection.close();
    } else if (wish.opponent || (view?.seated && view.phase === "waiting")) connection.cancel();
    else return go(path);
    forget(view?.code);
    connection = null;
  }
  go(path);
}

/** As in a solo game, nothing is asked. But no slip of a finger gives up the day's one try. */
function newRankedGame() {
  const view = connection?.view;
  if (!connection || !view || !isRanked(view.opponent) || find("#race").hidden) return;
  if (!view.result) {
    if (view.dayEnds || view.phase !== "racing") return;
    connection.cancel();
    forget(view.code);
    connection = null;
  }
  go(rankedPath(view.rules.field));
}

for (const button of findAll("[data-opponent]")) {
  button.onclick = () => leaveFor(`/race?opponent=${button.dataset.opponent}`);
}
for (const button of findAll("[data-ranked]"))
  button.onclick = () => go(rankedPath(String(button.dataset.ranked)));
screen.commands.fresh = find("#restart").onclick = find("#new-ranked").onclick = newRankedGame;
find("#take-try").onclick = () => follow(true);
for (const button of findAll("[data-lobby]")) button.onclick = () => leaveFor("/race");
find("#retake").onclick = () => follow();
addEventListener("popstate", () => follow());
// The rival learns at once that this page has gone, even if the browser keeps it for Back.
addEventListener("pagehide", () => connection?.close());
addEventListener("pageshow", ({ persisted }) => persisted && follow());
offerLobby(go);
follow();
showStanding();
workOffline();
