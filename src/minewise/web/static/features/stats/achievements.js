// The achievements. Those that follow a goal not yet earned are folded away.

import { achievementsOf, isFarOff } from "../../model/achievements.js";
import { find, make } from "../../ui/dom.js";

/** @import { Achievement } from "../../model/achievements.js" */
/** @import { Progress } from "../../model/progress.js" */

/** @param {Achievement} achievement */
const item = ({ name, task, share, state }) =>
  make(
    "li",
    { class: share === 1 ? "done" : "" },
    make(
      "div",
      { class: "heading" },
      make("b", {}, name),
      make("span", { class: "small" }, share === 1 ? "✓ Earned" : state),
    ),
    make("p", { class: "small" }, task),
    make("progress", { value: String(share), "aria-label": name }),
  );

/** @param {Progress} progress */
export function showAchievements(progress) {
  const all = achievementsOf(progress);
  const far = all.filter((each) => isFarOff(each, all));
  find("#achievements").replaceChildren(...all.filter((each) => !far.includes(each)).map(item));
  find("#far-goals ul").replaceChildren(...far.map(item));
  find("#far-goals").hidden = !far.length;
}
