import { keepQuestionsOnDevice } from "../client/api.js";
import { workOffline } from "../client/offline.js";
import { offerData } from "../features/data/panel.js";
import { settleUnfinished } from "../features/race/unfinished.js";
import { showCoaching } from "../features/stats/coaching.js";
import { showFields } from "../features/stats/fields.js";
import { showGames } from "../features/stats/games.js";
import { showRaces } from "../features/stats/races.js";
import { achievementsOf } from "../model/achievements.js";
import { localDate, streakOn } from "../model/dates.js";
import { pointsFor, progressOf } from "../model/progress.js";
import { clockText, plural } from "../model/words.js";
import { readHistory } from "../storage/history.js";
import { watchItem } from "../storage/local.js";
import { readRaces } from "../storage/races.js";
import { watchDate } from "../ui/date-change.js";
import { find, make, showFigures } from "../ui/dom.js";
import { noteStanding } from "../ui/level-badge.js";

/** @import { Progress } from "../model/progress.js" */

/** @param {Progress} progress */
function showLevel({ level, points, results, runs }) {
  const [from, to] = [pointsFor(level), pointsFor(level + 1)];
  find("#level").textContent = `Level ${level}`;
  find("#to-next").textContent = `${plural(to - points, "point")} to level ${level + 1}`;
  find("#level-bar").setAttribute("value", String((points - from) / (to - from)));
  showFigures(find("#totals"), [
    ["Points", String(points)],
    ["Games", String(results.length)],
    ["Time played", clockText(results.reduce((sum, { timeMs }) => sum + timeMs, 0))],
    ["Daily streak", String(streakOn(runs, localDate()))],
  ]);
}

/** @param {Progress} progress */
function showAchievements(progress) {
  const items = achievementsOf(progress).map(({ name, task, share, state }) =>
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
    ),
  );
  find("#achievements").replaceChildren(...items);
}

async function show() {
  const [history, races] = await Promise.all([readHistory(), readRaces()]);
  const progress = progressOf(history);
  const played = progress.results.length > 0;
  if (played) await showGames(progress.results);
  find("#waiting").hidden = true;
  find("#no-games").hidden = played || races.length > 0;
  find("#played").hidden = !played;
  if (played) {
    showLevel(progress);
    showFields(progress);
  }
  showRaces(races);
  showAchievements(progress);
  noteStanding(progress);
  showCoaching(progress.results);
}

keepQuestionsOnDevice();
await show();
offerData(show);
watchDate(show);
watchItem("standing", show);
watchItem("racer", show);
workOffline();
if (await settleUnfinished()) show();
