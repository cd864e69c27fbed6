import { address } from "../client/addresses.js";
import { workOffline } from "../client/offline.js";
import { connect } from "../features/race/connect.js";
import { keepResult } from "../features/race/keep-result.js";
import { offerLobby, showLobby } from "../features/race/lobby.js";
import { RaceScreen } from "../features/race/screen.js";
import { settleUnfinished } from "../features/race/unfinished.js";
import { showEnding, showWaiting } from "../features/race/waiting.js";
import { codeIn, OPPONENTS } from "../model/race.js";
import { changeRacer, historyState, racer } from "../storage/racer.js";
import { find, findAll } from "../ui/dom.js";
import { showStanding } from "../ui/level-badge.js";
import { dismiss, notify } from "../ui/notices.js";

/** @import { Connection } from "../features/race/connect.js" */
/** @import { Answer } from "../features/race/moves.js" */
/** @import { View, Wish } from "../model/race.js" */

const screen = new RaceScreen();
/** @type {Connection | null} */
let connection = null;
/** The code and phase that `note` has dealt with. */
let noted = "";
/** The latest rematch agreed on, and the race whose result it took off the screen. */
let rematch = { code: "", after: "", failed: false };

/** @returns {Wish | null} */
function readAddress() {
  const query = new URLSearchParams(location.search);
  const [, inPath] = location.pathname.slice(address("/").length).split("/");
  // On a file host the code is a parameter, and the page is also race/index.html.
  const code = query.get("code") ?? (inPath === "index.html" ? "" : inPath);
  if (code) return { code: codeIn(code) ?? code.slice(0, 64) };
  const opponent = query.get("opponent")?.toLowerCase();
  if (opponent === undefined) return null;
  if (Object.hasOwn(OPPONENTS, opponent)) return { opponent };
  notify("address", "The opponent in the address must be easy, medium, hard, friend or random.");
  return null;
}

function follow() {
  connection?.close();
  screen.leave();
  dismiss("address");
  const wish = readAddress();
  noted = "";
  connection = wish && connect(wish, show);
  if (connection) show();
  else {
    showLobby();
    settleUnfinished().then((added) => added && !connection && showLobby());
  }
}

/**
 * Only the step out of the lobby makes a new entry, so Back always leads to the lobby.
 * @param {string} path
 */
function go(path) {
  history[find("#lobby").hidden ? "replaceState" : "pushState"](historyState(), "", address(path));
  follow();
}

/** @param {Answer | null} [answer] */
function show(answer) {
  if (!connection) return;
  const { view, goodbye, wish } = connection;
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
    showWaiting(connection);
  } else {
    screen.show(connection, view, answer);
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
  history.replaceState(historyState(), "", address(`/race/${code}`));
  if (result) keepResult(view);
  else if (phase !== "waiting" || view.opponent === "friend") changeRacer({ code });
  if (phase === "countdown" || phase === "racing") settleUnfinished(code);
}

/** @param {string | undefined} code */
function forget(code) {
  if (racer().code === code) changeRacer({ code: null });
}

/** @param {string} path */
function leaveFor(path) {
  if (
    connection &&
    !connection.goodbye &&
    (connection.view?.phase === "waiting" || connection.wish.opponent)
  ) {
    forget(connection.view?.code);
    connection.cancel();
    connection = null;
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
addEventListener("pagehide", () => connection?.close());
addEventListener("pageshow", ({ persisted }) => persisted && follow());
offerLobby(go);
follow();
showStanding();
workOffline();
