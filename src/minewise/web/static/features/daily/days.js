// What stands beside the daily field: the streak, the result to share and the calendar.

import { fullAddress } from "../../client/addresses.js";
import { localDate, longestRun, streakOn } from "../../model/dates.js";
import { progressOf } from "../../model/progress.js";
import { plural, timeText } from "../../model/words.js";
import { readHistory } from "../../storage/history.js";
import { find, showFigures } from "../../ui/dom.js";
import { noteStanding } from "../../ui/level-badge.js";
import { offerToShare } from "../../ui/share.js";
import { showCalendar } from "./calendar.js";

/** @param {string | null | undefined} date The challenge on the field, unless it is practice. */
export async function showDays(date) {
  const progress = progressOf(await readHistory());
  const { results, dailies, runs } = progress;
  const today = localDate();
  const streak = streakOn(runs, today);
  noteStanding(progress);
  showFigures(find("#streaks"), [
    ["Streak", plural(streak, "day")],
    ["Longest", String(longestRun(runs))],
    ["Days won", String(dailies.size)],
  ]);

  const lost = new Set(results.map(({ daily, outcome }) => outcome === "lost" && daily));
  showCalendar(today, (day) => (dailies.has(day) ? "won" : lost.has(day) ? "lost" : ""));

  const tries = results.filter(({ daily }) => date && daily === date);
  const win = dailies.get(String(date));
  find("#share").hidden = !tries.length;
  const how = win
    ? `won in ${timeText(win.timeMs)} on try ${tries.indexOf(win) + 1}${win.hinted ? ", with a hint" : ""}`
    : `not won yet after ${tries.length === 1 ? "1 try" : `${tries.length} tries`}`;
  const text = `Minewise Daily ${date}: ${how}. Streak: ${plural(streak, "day")}.`;
  offerToShare(find("#share"), `${text} ${fullAddress("/daily")}`);
  offerShortcut(tries.length > 0);
}

/** The text may lie far below the result, so a button beside Review shares it too. @param {boolean} wanted */
function offerShortcut(wanted) {
  const [shortcut, button] = [find("#share-result"), find("#share button")];
  shortcut.hidden = !wanted;
  shortcut.textContent = "Share";
  shortcut.onclick = () => {
    button.click();
    if (button.textContent === "Copied") shortcut.textContent = "Copied";
  };
}
