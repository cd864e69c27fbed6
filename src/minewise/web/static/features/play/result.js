// The result of a finished game.

import { efficiency, speed } from "../../model/result.js";
import { timeText } from "../../model/words.js";
import { find, make, showFigures } from "../../ui/dom.js";
import { say } from "../../ui/notices.js";

/** @import { Solo } from "../../model/solo.js" */

/** The strip at the foot of a phone's screen in which Play Again stands. */
const BUTTONS_PX = 52;
/** Of the time and the 3BV together, such as 9:59.99 and 165. More leave no room between them. */
const USUAL_LENGTH = 11;
const ONLY_PRACTICE = "Practice after Take back counts for nothing.";

/** @param {Solo} solo */
export function showResult({ game, figures, loss }) {
  const won = game.status === "won";
  const shown = [
    ["Time", timeText(figures.timeMs)],
    ["Flags placed", String(figures.flags)],
    ["3BV", won ? String(figures.bbbv) : `${figures.bbbvSolved}/${figures.bbbv}`],
    ["3BV/s", speed(figures)?.toFixed(2) ?? "–"],
    ["Efficiency", `${Math.round(efficiency(figures))}%`],
  ];
  const verdict = won ? "You won" : "You lost";
  find("#result").dataset.status = game.status;
  find("#verdict").textContent = verdict;
  if (loss) find("#verdict").append(" ", make("small", {}, "Practice"));
  find("#earned").replaceChildren(...(loss ? [make("li", {}, ONLY_PRACTICE)] : []));
  showFigures(find("#figures"), shown);
  const [[, time], , [, bbbv]] = shown;
  find("#figures").classList.toggle("long", time.length + bbbv.length > USUAL_LENGTH);
  say(`${verdict}. ${shown.map((figure) => figure.join(" ")).join(", ")}.`);
  if (loss) find("#speech").append(` ${ONLY_PRACTICE}`);
}

/** Under a field taller than the screen, or atop a scrolled column, the result would go unseen. */
export function bringResultIntoSight() {
  const card = find("#result");
  card.parentElement?.scrollTo(0, 0);
  if (card.getBoundingClientRect().bottom > innerHeight - BUTTONS_PX)
    card.scrollIntoView({ block: "nearest" });
}
