// What the player misses most, and how many losses were avoidable, over their latest games.
// Those not yet reviewed go to the coach one by one, once the page is drawn.

import { NoServerError } from "../../client/api.js";
import { askForReview } from "../../client/review.js";
import { replayOf } from "../../model/replay.js";
import { plural } from "../../model/words.js";
import { JUDGING_EDITION, readFindings, writeFindings } from "../../storage/findings.js";
import { findReplay } from "../../storage/replays.js";
import { find, showFigures } from "../../ui/dom.js";
import { missedIn, missedItems } from "../../ui/missed.js";

/** @import { Result } from "../../model/result.js" */
/** @import { Finding } from "../../storage/findings.js" */
/** @import { Missed } from "../../model/lessons.js" */

/** Enough to show a habit, and few enough that a habit unlearned drops out. */
const LATEST_GAMES = 100;
const MOST_LISTED = 5;

/** The latest call. It stops the one before. */
let current = new AbortController();

/** @param {Result[]} results Oldest first. */
export async function showCoaching(results) {
  current.abort();
  current = new AbortController();
  const { signal } = current;
  const latest = results.filter(({ outcome }) => outcome !== "abandoned").slice(-LATEST_GAMES);
  const ids = new Set(latest.map(({ id }) => id).reverse());
  let findings = readFindings().filter(({ id }) => ids.has(id));
  // A finding of an earlier edition stands until its game has been reviewed again.
  for (const { id, edition } of findings) if (edition >= JUDGING_EDITION) ids.delete(id);
  draw(findings, "");

  let state = "";
  for (const id of ids) {
    const record = await findReplay(id);
    if (signal.aborted) return;
    if (!record) continue;
    draw(findings, "Reviewing more…");
    try {
      const review = await askForReview(replayOf(record), signal);
      const { avoidable } = review;
      findings = findings.filter((finding) => finding.id !== id);
      findings.push({ id, edition: JUDGING_EDITION, avoidable, missed: missedIn(review) });
      writeFindings(findings);
    } catch (error) {
      state = `Not every game could be reviewed. ${/** @type {Error} */ (error).message}`;
      if (error instanceof NoServerError) break;
    }
  }
  if (!signal.aborted) draw(findings, state);
}

/**
 * @param {Finding[]} findings
 * @param {string} state
 */
function draw(findings, state) {
  find("#coaching").hidden = !findings.length && !state;
  const losses = findings.filter(({ avoidable }) => avoidable !== null).length;
  const avoidable = findings.filter((finding) => finding.avoidable).length;
  showFigures(find("#coaching-figures"), [
    ["Games reviewed", String(findings.length)],
    ["Losses judged", String(losses)],
    ["Avoidable losses", losses ? `${Math.round((100 * avoidable) / losses)}%` : "–"],
  ]);
  const items = missedItems(missedMost(findings));
  const list = find("#missed");
  // A link that was replaced would lose the focus.
  if (list.textContent !== items.map((item) => item.textContent).join("")) {
    list.replaceChildren(...items);
  }
  list.hidden = !items.length;
  find("#missed-title").hidden = !findings.length;
  find("#none-missed").hidden = items.length > 0 || !findings.length;
  const basis = findings.length
    ? `From ${plural(findings.length, "game")}, among your latest ${LATEST_GAMES}.`
    : "";
  find("#coaching-basis").textContent = `${basis} ${state}`.trim();
}

/** @param {Finding[]} findings */
function missedMost(findings) {
  /** @type {Map<string, Missed>} */
  const totals = new Map();
  for (const [lesson, count] of findings.flatMap(({ missed }) => missed)) {
    totals.set(lesson, [lesson, count + (totals.get(lesson)?.[1] ?? 0)]);
  }
  return [...totals.values()].sort((a, b) => b[1] - a[1]).slice(0, MOST_LISTED);
}
