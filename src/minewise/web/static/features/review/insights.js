// Where the time and the clicks of the game went. It is asked for once the review is on show.

import { reviewAddress } from "../../client/addresses.js";
import { askForInsights, trainingAddress } from "../../client/insights.js";
import { clockText, timeText } from "../../model/words.js";
import { handOver } from "../../storage/handed-replays.js";
import { latestSummaries } from "../../storage/summaries.js";
import { find, make, showFigures } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { table } from "../../ui/table.js";
import * as say from "./messages.js";
import { fill, jumpButton } from "./summary.js";

/** @import { Insights } from "../../client/insights.js" */
/** @import { Timeline } from "./timeline.js" */

const USUAL_GAMES = 100;

/**
 * @param {Timeline} timeline
 * @param {(at: number) => void} go
 */
export async function showInsights(timeline, go) {
  try {
    const insights = await askForInsights(timeline.replay, await otherGames());
    showTime(insights, timeline, go);
    showClicks(insights, timeline);
  } catch (error) {
    find("#game-line").textContent = /** @type {Error} */ (error).message;
  }
}

async function otherGames() {
  const here = new URLSearchParams(location.search).get("game");
  const kept = await latestSummaries(USUAL_GAMES);
  return kept.filter(({ id }) => id !== here).map(({ summary }) => summary);
}

/** @type {(ms: number | null, decimals?: number) => string} */
function seconds(ms, decimals = 1) {
  if (ms === null) return "–";
  return ms < 60_000 ? `${(ms / 1000).toFixed(decimals)} s` : clockText(ms);
}

/**
 * @param {Insights} insights
 * @param {Timeline} timeline
 * @param {(at: number) => void} go
 */
function showTime({ line, time, pauses, onCourseMs }, timeline, go) {
  const onCourse = onCourseMs === null ? [] : [say.onCourse(timeText(onCourseMs))];
  find("#game-line").textContent = [line, ...onCourse].join(" ");
  const hasUsual = time.some(({ usualMs }) => usualMs !== null);
  const columns = hasUsual ? say.TIME_COLUMNS : say.TIME_COLUMNS.slice(0, -1);
  const rows = time.map(({ name, ms, medianMs, usualMs }) =>
    [name, seconds(ms), seconds(medianMs, 2), seconds(usualMs, 2)].slice(0, columns.length),
  );
  fill("#spent", rows.length ? [table(say.TIME_TABLE, columns, rows)] : []);
  const items = pauses.map(({ at, ms, name, idea }) => {
    const text = `${seconds(ms)} · ${name ?? timeline.comment(at)?.label}`;
    const drill = name && idea && { href: trainingAddress(idea), "aria-label": say.train(name) };
    const link = drill ? [make("a", { class: "button", ...drill }, say.TRAIN)] : [];
    return make("li", {}, jumpButton(timeline, at, text, go), ...link);
  });
  fill("#pauses", items);
}

/**
 * @param {Insights} insights
 * @param {Timeline} timeline
 */
function showClicks({ clicks, travel, fewest }, timeline) {
  find("#clicks").hidden = false;
  showFigures(find("#click-figures"), [
    [say.FIGURES.clicks, String(timeline.end)],
    [say.FIGURES.fewest, String(fewest.moves.length)],
    [say.FIGURES.travel, say.cells(travel)],
  ]);
  const items = clicks.map(([use, count]) =>
    make("li", {}, make("span", {}, use), " ", make("b", {}, String(count))),
  );
  find("#click-uses").replaceChildren(...items);
  find("#watch-fewest").onclick = () => {
    try {
      location.assign(`${reviewAddress("file", handOver(fewest))}&fewest`);
    } catch (error) {
      notify("move", /** @type {Error} */ (error).message);
    }
  };
}
