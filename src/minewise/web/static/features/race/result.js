// After a duel: who won and why, the rival's field, both players' progress, and the rematch.

import { fieldPicture } from "../../board/picture.js";
import { readCells } from "../../model/position-text.js";
import { rivalName, SIZE } from "../../model/race.js";
import { clockText, plural, timeText } from "../../model/words.js";
import { COVERED, EXPLODED, FLAGGED, MINE, WRONG_FLAG } from "../../rules/position.js";
import { chart, dot, line } from "../../ui/chart.js";
import { find, write } from "../../ui/dom.js";
import { asTable } from "../../ui/table.js";
import { offerNaming } from "./naming.js";
import { VERDICTS } from "./round-result.js";
import { announce } from "./stage.js";

/** @import { Connection } from "./connect.js" */
/** @import { Result, View } from "../../model/race.js" */

const TABLE_ROWS = 10;

/**
 * A field as the end shows it: a cleared one has its mines flagged, any other has them laid bare.
 * @param {string} text
 * @param {number[]} mines
 */
export function finalCells(text, mines) {
  const [cells, mined] = [readCells(text), new Set(mines)];
  const cleared = cells.every((state, cell) => state < COVERED || mined.has(cell));
  return cells.map((state, cell) => {
    if (!mined.has(cell)) return state === FLAGGED ? WRONG_FLAG : state;
    return state !== COVERED ? state : cleared ? FLAGGED : MINE;
  });
}

/**
 * @param {View} view
 * @param {Result} result
 */
export function showResult({ you, rival, opponent }, result) {
  const verdict = VERDICTS[result.outcome];
  const time = timeText(result.timeMs);
  const shares = `You opened ${you.share}%, your rival ${rival?.share}%`;
  find("#result").dataset.status = result.outcome;
  write(find("#verdict"), verdict);
  write(find("#race-time"), time);
  write(find("#why"), result.why);
  announce(`${verdict}. ${result.why} Time ${time}. ${shares}.`);

  // A link leads straight into the race, past the lobby where names are given.
  const nameless = opponent === "friend" && !you.name;
  find("#guest-name").hidden = !nameless;
  if (nameless) offerNaming(find("#guest-name"));

  const cells = finalCells(result.rivalCells, result.mines);
  const exploded = plural(cells.filter((state) => state === EXPLODED).length, "mine");
  const summary = `Rival's field: ${rival?.share}% opened, ${exploded} set off`;
  find("#rival-field").replaceChildren(fieldPicture(summary, SIZE, cells));
  write(find("#legend bdi"), rival?.name || "Rival");
  find("#progress").replaceChildren(...progressChart(`Progress over time. ${shares}.`, result));
}

/**
 * @param {string} name
 * @param {Result} result
 */
function progressChart(name, { progress, rivalProgress, timeMs }) {
  /** @type {(steps: number[][], ms: number) => number} */
  const shareAt = (steps, ms) => steps.findLast(([at]) => at <= ms)?.[1] ?? 0;
  /** @type {(steps: number[][], style: string) => Element[]} */
  const curve = (steps, style) => {
    const end = [1, shareAt(steps, timeMs) / 100];
    // A share holds until the next move.
    const corners = steps.flatMap(([ms, share], at) =>
      [steps[at - 1]?.[1] ?? 0, share].map((height) => [ms / (timeMs || 1), height / 100]),
    );
    return [line([...corners, end], style), dot(end, style)];
  };
  const step = Math.max(Math.ceil(timeMs / TABLE_ROWS / 1000), 1) * 1000;
  const times = Array.from({ length: Math.ceil(timeMs / step) }, (_, at) => at * step).slice(1);
  const rows = [...times, timeMs].map((ms) => [
    ms < timeMs ? clockText(ms) : "End",
    ...[progress, rivalProgress].map((steps) => `${shareAt(steps, ms)}%`),
  ]);
  const shapes = [...curve(rivalProgress, "theirs"), ...curve(progress, "yours")];
  return [
    chart(name, shapes, [clockText(0), clockText(timeMs)], ["100%", "50%", "0%"]),
    asTable("Progress over time", ["Time", "You", "Rival"], rows),
  ];
}

/**
 * @param {Connection} connection
 * @param {Result} result
 */
export function showUnplayed({ moves }, { unplayed, outcome, reason, rules }) {
  const cleared = reason === "cleared" && (outcome === "won" || rules.hosted);
  const count = cleared ? 0 : unplayed + moves.unanswered.length;
  const text =
    count === 1
      ? "Your last move was not played: the race ended first."
      : `Your last ${count} moves were not played: the race ended first.`;
  write(find("#unplayed"), count ? text : "");
}

/**
 * A result with a rematch's code is shown only if that rematch fell through.
 * @param {Connection} connection
 * @param {View} view
 */
export function showRematch({ asked, goodbye, problem }, view) {
  const wanted = asked.has("rematch") || view.you.wantsRematch;
  const states = [
    view.rematchCode && "The rematch did not begin.",
    goodbye?.message,
    problem && "Connection lost. Reconnecting…",
    !view.rival?.connected && `${rivalName(view)} has left.`,
    view.rival?.wantsRematch && `${rivalName(view)} wants a rematch.`,
    wanted && "You asked for a rematch.",
  ];
  write(find("#rematch-state"), states.find(Boolean) || "");
  // Not `disabled`, which would drop the focus.
  find("#rematch").ariaDisabled = String(wanted || Boolean(goodbye));
  find("#rematch").classList.toggle("primary", !wanted && !goodbye);
}
