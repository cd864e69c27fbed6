import { keepQuestionsOnDevice } from "../client/api.js";
import { workOffline } from "../client/offline.js";
import { offerData } from "../features/data/panel.js";
import { settleUnfinished } from "../features/race/unfinished.js";
import { showAchievements } from "../features/stats/achievements.js";
import { preferImported, showCoaching } from "../features/stats/coaching.js";
import { showFields } from "../features/stats/fields.js";
import { offerFilter, showCounted } from "../features/stats/filter.js";
import { showGames } from "../features/stats/games.js";
import { showRaces } from "../features/stats/races.js";
import { offerReplayFiles, showImportedCount } from "../features/stats/replay-files.js";
import { localDate, streakOn } from "../model/dates.js";
import { filterImported, filterResults, inPeriod } from "../model/game-filter.js";
import { pointsFor, progressOf } from "../model/progress.js";
import { durationText, plural } from "../model/words.js";
import { readHistory } from "../storage/history.js";
import { readImported } from "../storage/imported-games.js";
import { watchItem } from "../storage/local.js";
import { readRaces } from "../storage/races.js";
import { dropOldSummaries } from "../storage/summaries.js";
import { watchDate } from "../ui/date-change.js";
import { find, showFigures } from "../ui/dom.js";
import { noteStanding } from "../ui/level-badge.js";

/** @import { Progress } from "../model/progress.js" */
/** @import { RaceRecord } from "../model/race-record.js" */
/** @import { ImportedGame } from "../model/summary.js" */

/** @param {Progress} progress */
function showLevel({ level, points, results, runs }) {
  const [from, to] = [pointsFor(level), pointsFor(level + 1)];
  find("#level").textContent = `Level ${level}`;
  find("#to-next").textContent = `${plural(to - points, "point")} to level ${level + 1}`;
  find("#level-bar").setAttribute("value", String((points - from) / (to - from)));
  showFigures(find("#totals"), [
    ["Points", String(points)],
    ["Games", String(results.length)],
    ["Time played", durationText(results.reduce((sum, { timeMs }) => sum + timeMs, 0))],
    ["Daily streak", String(streakOn(runs, localDate()))],
  ]);
}

/**
 * Draw all that follows the filter.
 * @param {Progress} progress
 * @param {RaceRecord[]} races
 * @param {ImportedGame[]} imported
 */
async function showFiltered(progress, races, imported) {
  const filter = offerFilter(() => showFiltered(progress, races, imported));
  const results = filterResults(progress.results, filter, localDate());
  const listing = showGames(results);
  if (results.length) showFields(results, new Set(progress.eligible));
  showCounted(results.length, progress.results.length);
  showRaces(inPeriod(races, filter, localDate()));
  find("#filter").hidden = !progress.results.length && !races.length && !imported.length;
  find("#played").hidden = !results.length;
  await listing;
  showCoaching(results, filterImported(imported, filter, localDate()), JSON.stringify(filter));
}

async function show() {
  const [history, races, imported] = await Promise.all([
    readHistory(),
    readRaces(),
    readImported(),
  ]);
  const progress = progressOf(history);
  const played = progress.results.length > 0;
  await showFiltered(progress, races, imported);
  find("#waiting").hidden = true;
  find("#no-games").hidden = played || races.length > 0 || imported.length > 0;
  find("#standing").hidden = !played;
  showLevel(progress);
  showAchievements(progress);
  noteStanding(progress);
  showImportedCount(imported.length);
  dropOldSummaries(progress.results);
}

keepQuestionsOnDevice();
await show();
offerData(show);
offerReplayFiles((added) => {
  if (added) preferImported();
  show();
});
watchDate(show);
watchItem("standing", show);
watchItem("synced", show);
watchItem("racer", show);
watchItem("settings", show);
workOffline();
if (await settleUnfinished()) show();
