// The line on the result card that says what decided the game. Its room is kept from the start,
// so nothing moves when the coach's answer comes.

import { askForLine } from "../../client/insights.js";
import { toRecord } from "../../model/record.js";
import { replayOf } from "../../model/replay.js";
import { plural } from "../../model/words.js";
import { keepSummaries, toKept } from "../../storage/summaries.js";
import { find, make } from "../../ui/dom.js";
import { offerMeanings } from "../../ui/figure-meanings.js";
import { loadStyles } from "../../ui/styles.js";
import { challengeLine, followChallenges, offerToChallenge } from "./challenge.js";

/** @import { Marks } from "../../model/explanation.js" */
/** @import { Solo } from "../../model/solo.js" */
/** @import { Screen } from "./screen.js" */

const STYLE_SHEETS = ["../../ui/figure-meanings.css", "./result-line.css"];
/** Under the field: the card with a row for the line, and the buttons. */
const ROOMY_PX = 156;

/** @param {Screen} screen */
export async function explainResults(screen) {
  followChallenges(screen);
  offerToChallenge(screen);
  await loadStyles(STYLE_SHEETS, import.meta.url);
  const line = make("p", { id: "decided" });
  find("#verdict").after(line);

  async function explain() {
    const { solo } = screen;
    if (!solo.game.isOver) return;
    const fieldEnd = find(".frame").getBoundingClientRect().bottom + scrollY;
    find("#result").classList.toggle("tight", innerHeight - fieldEnd < ROOMY_PX);
    offerMeanings(find("#figures"));
    line.textContent = challengeLine(solo);
    const { line: coached, marks } = await lineFor(solo);
    const text = challengeLine(solo) || coached;
    if (screen.solo !== solo) return;
    line.textContent = text;
    if (marks && Object.keys(marks).length) screen.mark(marks);
    find("#speech").append(` ${text}`);
  }
  for (const event of ["show", "move"]) screen.addEventListener(event, explain);
  explain();
}

/**
 * @param {Solo} solo
 * @returns {Promise<{line: string, marks?: Marks}>}
 */
async function lineFor(solo) {
  // The result is painted first.
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  try {
    const { line, summary, marks } = await askForLine(replayOf(toRecord(solo)));
    if (!solo.hinted && !solo.loss) keepSummaries([toKept(String(solo.id), summary)]);
    return { line, marks };
  } catch {
    return { line: withoutTheCoach(solo) };
  }
}

/** @param {Solo} solo */
function withoutTheCoach({ game, figures }) {
  if (game.status === "won") return `You cleared it in ${plural(figures.clicks, "click")}.`;
  return `You did ${Math.floor((100 * figures.bbbvSolved) / figures.bbbv)}% of this field's work.`;
}
