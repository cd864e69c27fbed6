// The game as a whole: its figures, its turning points, where the time went and what was missed.

import { efficiency, speed } from "../progress/result.js";
import { find, make, showFigures } from "../ui/dom.js";
import { clockText, sizeName, sizeWords, timeText } from "../ui/words.js";
import { endingOf } from "./card.js";
import { missedItems } from "./missed.js";

/** @import { Timeline } from "./timeline.js" */

/**
 * @param {Timeline} timeline
 * @param {(at: number) => void} go
 */
export function showSummary(timeline, go) {
  const { replay, review } = timeline;
  const { size, grade, lives, player } = replay;
  const kind = lives > 1 ? "Race" : size.name ? sizeName(size) : sizeWords(size);
  const about = [`${kind}${grade ? ", no-guess" : ""}`, endingOf(timeline)].join(" · ");
  find("#subject").replaceChildren(about, ...(player ? [" · ", make("bdi", {}, player)] : []));
  const { bbbv, bbbvSolved, timeMs } = review;
  showFigures(find("#game-figures"), [
    ["Time", timeText(timeMs)],
    ["3BV", bbbv === bbbvSolved ? String(bbbv) : `${bbbvSolved}/${bbbv}`],
    ["3BV/s", speed(review)?.toFixed(2) ?? "–"],
    ["Efficiency", `${Math.round(efficiency({ bbbvSolved, clicks: timeline.end || 1 }))}%`],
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
  fill("#missed", missedItems(review.missed));
  fill(
    "#spent",
    review.timeSpent.map(([purpose, ms]) => timeItem(purpose, ms, timeMs)),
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
