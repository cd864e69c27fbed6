// The game as a whole: its figures, its turning points, where the time went and what was missed.

import { visible } from "../../model/replay.js";
import { efficiency, speed } from "../../model/result.js";
import { clockText, sizeName, sizeWords, timeText } from "../../model/words.js";
import { find, make, showFigures } from "../../ui/dom.js";
import { missedIn, missedItems } from "../../ui/missed.js";
import { endingOf } from "./card.js";
import { FIGURES, noGuess, RACE } from "./messages.js";

/** @import { Timeline } from "./timeline.js" */

/**
 * @param {Timeline} timeline
 * @param {(at: number) => void} go
 */
export function showSummary(timeline, go) {
  const { replay, review } = timeline;
  const { size, grade, lives, player, race, notes = [] } = replay;
  const field = lives > 1 ? RACE : size.name ? sizeName(size) : sizeWords(size);
  const about = [grade ? noGuess(field) : field, endingOf(timeline)].join(" · ");
  const name = visible(player);
  find("#subject").replaceChildren(about, ...(name ? [" · ", make("bdi", {}, name)] : []));
  fill(
    "#remarks",
    notes.map((note) => make("li", {}, visible(note))),
  );
  const { bbbv, bbbvSolved } = review;
  const clicks = timeline.end || 1;
  showFigures(find("#game-figures"), [
    // A link to a race does not hold the time at which the race ended.
    [lives > 1 && !race ? FIGURES.lastMove : FIGURES.time, timeText(timeline.timeMs)],
    [FIGURES.bbbv, bbbv === bbbvSolved ? String(bbbv) : `${bbbvSolved}/${bbbv}`],
    [FIGURES.speed, speed({ bbbvSolved, timeMs: timeline.timeMs })?.toFixed(2) ?? "–"],
    [FIGURES.efficiency, `${Math.round(efficiency({ bbbvSolved, clicks }))}%`],
  ]);

  /** @type {(at: number, text: string) => HTMLElement} */
  const jump = (at, text) => {
    const time = make("span", { class: "small" }, clockText(timeline.time(at)));
    const tone = timeline.comment(at)?.tone ?? "plain";
    const style = at === review.keyMove ? "quiet key" : "quiet";
    const button = make("button", { class: style, "data-tone": tone }, time, " ", text);
    button.onclick = () => go(at);
    return make("li", {}, button);
  };
  /** @param {number} at */
  const label = (at) => timeline.comment(at)?.label ?? "";
  fill(
    "#turning-points",
    review.turningPoints.map((at) => jump(at, label(at))),
  );
  fill("#missed", missedItems(missedIn(review)));
  fill(
    "#spent",
    review.timeSpent.map(([purpose, ms]) => timeItem(purpose, ms, review.timeMs)),
  );
  fill(
    "#pauses",
    review.pauses.map((at) => jump(at, `${seconds(timeline.wait(at))} · ${label(at)}`)),
  );
}

/** @param {number} ms */
const seconds = (ms) => (ms < 60_000 ? `${(ms / 1000).toFixed(1)} s` : clockText(ms));

/**
 * @param {string} purpose
 * @param {number} ms
 * @param {number} whole
 */
function timeItem(purpose, ms, whole) {
  const bar = make("progress", { value: String(ms / whole), "aria-hidden": "true" });
  return make("li", {}, make("span", {}, purpose), bar, make("span", {}, seconds(ms)));
}

/**
 * A list with nothing in it is hidden, with its heading.
 * @param {string} selector
 * @param {HTMLElement[]} items
 */
function fill(selector, items) {
  find(selector).replaceChildren(...items);
  find(selector).parentElement?.toggleAttribute("hidden", !items.length);
}
