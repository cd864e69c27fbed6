// Where the player chooses an opponent, or types a friend's code.

import { address, hasServer } from "../../client/addresses.js";
import { isOnDevice } from "../../client/device/running.js";
import { codeIn } from "../../model/race.js";
import { clockText } from "../../model/words.js";
import { changeRacer, racer } from "../../storage/racer.js";
import { find, findAll, write } from "../../ui/dom.js";
import { offerNaming } from "./naming.js";
import { showStage } from "./stage.js";
import { askForResult, readUnfinished } from "./unfinished.js";

const CHECK_AGAIN_MS = 2000;
export const NO_SERVER = "Races need the server, and it cannot be reached.";
const NO_COACH = `${NO_SERVER} With the coach on this device, you could race the computer.`;
const NO_PEOPLE =
  "Races against people need the server, and it cannot be reached. You can race the computer.";

/** @type {HTMLInputElement} */
const code = find("#code");
let timer = 0;

/** @param {(path: string) => void} go */
export function offerLobby(go) {
  for (const usual of findAll("[data-seconds]")) {
    write(usual, clockText(1000 * Number(usual.dataset.seconds)));
  }
  find("#join").onsubmit = (event) => {
    event.preventDefault();
    const typed = codeIn(code.value);
    code.ariaInvalid = String(!typed);
    write(find("#code-fault"), typed ? "" : "A code has six letters and digits.");
    if (typed) go(`/race/${typed}`);
  };
  find("#return").onclick = () => go(`/race/${racer().code}`);
}

export function showLobby() {
  showStage("lobby", "Race");
  offerNaming(find("#lobby-name"));
  const { code: left, inRoom } = racer();
  const unfinished = readUnfinished(left);
  const between = inRoom && !unfinished;
  find("#unfinished").hidden = !left;
  find("#forfeit").hidden = !unfinished;
  write(find("#left"), between ? "You were in a room." : "You left a race before its end.");
  write(find("#return"), between ? "Back to the room" : "Back to the race");
  checkServer();
  if (left && between) forgetIfGone(left);
}

/**
 * Most people leave a room by closing its tab, and must not be offered the way back for ever.
 * @param {string} left
 */
async function forgetIfGone(left) {
  /** @type {{known?: boolean}} */
  const { known } = await askForResult(left, false).catch(() => ({}));
  if (known !== false || racer().code !== left) return;
  changeRacer({ code: null });
  find("#unfinished").hidden = true;
}

/** The page itself may have come from the offline copy. */
async function checkServer() {
  if (find("#lobby").hidden || !hasServer) return;
  const health = await fetch(address("/healthz"))
    .then((response) => response.json())
    .catch(() => null);
  const unavailable = "Races are unavailable right now. Solo play still works.";
  const missing = (await isOnDevice()) ? NO_PEOPLE : health ? unavailable : NO_COACH;
  const problem = health?.races === "ok" ? "" : missing;
  write(find("#lobby .problem"), problem);
  clearTimeout(timer);
  if (problem) timer = setTimeout(checkServer, CHECK_AGAIN_MS);
}
