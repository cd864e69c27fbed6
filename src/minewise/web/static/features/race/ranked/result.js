// The result of a ranked game.

import { isSecret } from "../../../model/race.js";
import { soloOf } from "../../../model/race-record.js";
import { speed } from "../../../model/result.js";
import { timeText } from "../../../model/words.js";
import { find, write } from "../../../ui/dom.js";
import { VERDICTS } from "../round-result.js";
import { announce } from "../stage.js";

/** @import { Result } from "../../../model/race.js" */

/** @param {Result} result */
export function showRankedResult(result) {
  const verdict = result.outcome === "void" ? "No result" : VERDICTS[result.outcome];
  const [time, details] = [timeText(result.timeMs), detailsOf(result)];
  find("#result").dataset.status = result.outcome;
  write(find("#verdict"), verdict);
  write(find("#race-time"), time);
  write(find("#why"), details);
  write(find("#rematch-state"), "");
  announce(`${verdict}. Time ${time}. ${details}`);
}

/** @param {Result} result */
function detailsOf(result) {
  const won = result.outcome === "won";
  if (isSecret(result))
    return won ? "Its review opens at midnight UTC." : `${result.why} The mines stay secret today.`;
  if (!won) return result.why;
  const { figures } = soloOf(result);
  return `3BV ${figures.bbbv}, at ${speed(figures)?.toFixed(2) ?? "–"} 3BV/s.`;
}
