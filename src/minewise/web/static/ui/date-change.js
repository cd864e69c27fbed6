import { localDate } from "../model/dates.js";

/**
 * Call back when the player's date has changed: at once on their return, and before any move of theirs.
 * @param {() => void} changed
 */
export function watchDate(changed) {
  let date = localDate();
  const look = () => {
    if (date === localDate()) return;
    date = localDate();
    changed();
  };
  for (const event of ["pointerdown", "keydown", "visibilitychange"]) {
    addEventListener(event, look, { capture: true });
  }
  setInterval(look, 30_000);
}
