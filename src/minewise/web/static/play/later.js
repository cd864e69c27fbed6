// The parts of a solo page that are loaded only when they are first used.

import { find } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { needsServer } from "../ui/words.js";

/** @import { Screen } from "./screen.js" */

/**
 * A function that gives the module; or null while it cannot be had.
 * @param {string} path
 * @param {string} [what] Its name, if the player is to be told of that.
 * @returns {() => Promise<any>}
 */
export function onUse(path, what) {
  let address = path;
  return () =>
    import(address).catch(() => {
      // A browser never asks twice for an address whose import failed.
      address += "?";
      if (what) notify("move", needsServer(what));
      return null;
    });
}

/** @type {() => Promise<typeof import("../coach/hints.js") | null>} */
const hinting = onUse("../coach/hints.js", "Hint");
/** @type {() => Promise<typeof import("../coach/reviewing.js") | null>} */
const reviewing = onUse("../coach/reviewing.js", "Review");

/** @param {Screen} screen */
export function offerCoach(screen) {
  /** @type {import("../coach/hints.js").Hints | undefined} */
  let hints;
  screen.commands.hint = async () => {
    const [solo, moves] = [screen.solo, screen.solo.moves.length];
    const loaded = hints ? null : await hinting();
    if (loaded) hints ??= new loaded.Hints(screen);
    if (screen.solo === solo && solo.moves.length === moves) hints?.next();
  };
  if (screen.solo.hinted) {
    onUse("../coach/hints.js")().then((loaded) => {
      if (loaded) hints ??= new loaded.Hints(screen);
      hints?.restore();
    });
  }
  find("#hint").onclick = screen.commands.hint;
  find("#review").onclick = async () => (await reviewing())?.openReview(screen);
}
