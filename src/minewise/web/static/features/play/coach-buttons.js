// Hint and Review. Their code is no part of the first load.

import { find } from "../../ui/dom.js";
import { lazy } from "../../ui/lazy.js";

/** @import { Hints } from "./hints.js" */
/** @import { Screen } from "./screen.js" */

const importHints = () => import("./hints.js");
const hinting = lazy(importHints, "Hint");
const reviewing = lazy(() => import("./review-link.js"), "Review");

/** @param {Screen} screen */
export function offerCoach(screen) {
  /** @type {Hints | undefined} */
  let hints;
  screen.commands.hint = async () => {
    const [solo, moves] = [screen.solo, screen.solo.moves.length];
    const loaded = hints ? null : await hinting();
    if (loaded) hints ??= new loaded.Hints(screen);
    if (screen.solo === solo && solo.moves.length === moves) hints?.next();
  };
  if (screen.solo.hinted) {
    lazy(importHints)().then((loaded) => {
      if (loaded) hints ??= new loaded.Hints(screen);
      hints?.restore();
    });
  }
  find("#hint").onclick = screen.commands.hint;
  find("#review").onclick = async () => (await reviewing())?.openReview(screen);
}
