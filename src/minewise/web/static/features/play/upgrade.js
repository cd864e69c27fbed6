// Moves to a new release when no game would notice.

import { keepPagesAndCoach } from "../../client/offline.js";

/** @import { Screen } from "./screen.js" */

/** @param {Screen} screen */
export async function takeUpReleases(screen) {
  const registration = await keepPagesAndCoach();
  if (!registration) return;
  let controlled = Boolean(navigator.serviceWorker.controller);
  let outdated = false;

  const takeUp = () => {
    // A notice would be lost in the reload, and with it the Undo of a game just left.
    if (screen.solo.moves.length || document.querySelector("#notices *, dialog[open]")) return;
    if (outdated) location.reload();
    else registration.waiting?.postMessage("take over");
  };
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    outdated = controlled;
    controlled = true;
    takeUp();
  });
  const watchInstall = () => registration.installing?.addEventListener("statechange", takeUp);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  screen.addEventListener("show", () => setTimeout(takeUp));
  screen.addEventListener("move", () => {
    if (screen.solo.game.isOver) registration.update().catch(() => {});
  });
  takeUp();
}
