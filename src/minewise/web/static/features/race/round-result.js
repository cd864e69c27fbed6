// A player's own result in a room: first that they are done, and their place once all are.

import { ownTime, placeWords } from "../../model/race.js";
import { timeText } from "../../model/words.js";
import { find, write } from "../../ui/dom.js";
import { announce } from "./stage.js";

/** @import { Connection } from "./connect.js" */
/** @import { Result, View } from "../../model/race.js" */

export const VERDICTS = { won: "You won", lost: "You lost", draw: "A draw", void: "Nobody won" };
const ENDINGS = {
  cleared: "Field cleared",
  lives: "Out of lives",
  time: "Time ran out",
  resigned: "You resigned",
  absent: "Away for too long",
};
const STILL_PLAYING = "The round goes on until the others are done.";

/** @param {Result} result */
const placeOf = ({ place, players, rules, outcome }) =>
  place && !rules.shared ? placeWords(place, players, outcome === "draw") : "";

/**
 * @param {Connection} connection
 * @param {View} view The player is done, or the round is over.
 */
export function showRoundResult({ standings, goodbye, problem }, view) {
  const { result, ending } = view;
  const timeMs = result?.timeMs ?? ownTime(view, standings);
  const verdict = result
    ? (result.outcome !== "won" && placeOf(result)) || VERDICTS[result.outcome]
    : ENDINGS[ending ?? "time"];
  find("#result").dataset.status = result?.outcome ?? "";
  write(find("#verdict"), verdict);
  write(find("#race-time"), timeMs === null ? "" : timeText(timeMs));
  write(find("#why"), result?.why ?? STILL_PLAYING);
  const trouble = goodbye?.message ?? (problem ? "Connection lost. Reconnecting…" : "");
  write(find("#rematch-state"), trouble);
}

/** @param {View} view */
export function announceRoundResult({ result, ending, you }) {
  if (!result) return announce(`${ENDINGS[ending ?? "time"]}. ${STILL_PLAYING}`);
  const verdict = [VERDICTS[result.outcome], placeOf(result)].filter(Boolean).join(". ");
  announce(`${verdict}. ${result.why} Time ${timeText(result.timeMs)}. You opened ${you.share}%.`);
}
