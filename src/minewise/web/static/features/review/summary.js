// The game as a whole: its figures, its turning points and what was missed.

import { visible } from "../../model/replay.js";
import { efficiency, speed } from "../../model/result.js";
import { clockText, sizeName, sizeWords, timeText } from "../../model/words.js";
import { find, make, showFigures } from "../../ui/dom.js";
import { offerMeanings } from "../../ui/figure-meanings.js";
import { missedIn, missedItems } from "../../ui/missed.js";
import { endingOf } from "./card.js";
import { FIGURES, fairGame, noGuess, RACE } from "./messages.js";

/** @import { Timeline } from "./timeline.js" */

/**
 * @param {Timeline} timeline
 * @param {(at: number) => void} go
 */
export function showSummary(timeline, go) {
  const { replay, review } = timeline;
  const { size, grade, fair, lives, player, race, notes = [] } = replay;
  const field = lives > 1 && !race?.inRoom ? RACE : size.name ? sizeName(size) : sizeWords(size);
  const about = [fair ? fairGame(field) : grade ? noGuess(field) : field, endingOf(timeline)].join(
    " · ",
  );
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
  offerMeanings(find("#game-figures"));
  /** @param {number} at */
  const item = (at) =>
    make("li", {}, jumpButton(timeline, at, timeline.comment(at)?.label ?? "", go));
  fill("#turning-points", review.turningPoints.map(item));
  fill("#missed", missedItems(missedIn(review)));
}

/**
 * @param {Timeline} timeline
 * @param {number} at
 * @param {string} text
 * @param {(at: number) => void} go
 */
export function jumpButton(timeline, at, text, go) {
  const time = make("span", { class: "small" }, clockText(timeline.time(at)));
  const tone = timeline.comment(at)?.tone ?? "plain";
  const style = at === timeline.review.keyMove ? "quiet key" : "quiet";
  const button = make("button", { class: style, "data-tone": tone }, time, " ", text);
  button.onclick = () => go(at);
  return button;
}

/**
 * A list with nothing in it is hidden, with its heading.
 * @param {string} selector
 * @param {HTMLElement[]} items
 */
export function fill(selector, items) {
  find(selector).replaceChildren(...items);
  find(selector).parentElement?.toggleAttribute("hidden", !items.length);
}
