// What the coach says of the move on show.

import { find, write } from "../ui/dom.js";
import { timeText } from "../ui/words.js";
import { lessonAddress } from "./answer.js";

/** @import { Timeline } from "./timeline.js" */

const ENDINGS = { win: "Won", loss: "Lost", unfinished: "Unfinished" };
/** A replay holds one player's field, which does not tell who won the race. */
const RACE_ENDINGS = { win: "Cleared", loss: "Out of lives", unfinished: "Not cleared" };

/** @param {Timeline} timeline */
export const endingOf = ({ replay, review }) =>
  (replay.lives > 1 ? RACE_ENDINGS : ENDINGS)[review.result];

/**
 * @param {Timeline} timeline
 * @param {number} at
 */
export function showCard(timeline, at) {
  const { review } = timeline;
  const comment = timeline.comment(at);
  const share = `${Math.floor(100 * timeline.share(at))}% of the safe cells`;
  find("#comment").dataset.tone = comment?.tone ?? "plain";
  write(find("#label"), comment ? `Move ${at + 1} · ${comment.label}` : "The end");
  write(find("#headline"), comment?.title ?? `${endingOf(timeline)}.`);
  write(
    find("#sentence"),
    comment?.sentence ?? `${share} were opened in ${timeText(review.timeMs)}.`,
  );
  find("#try").hidden = !comment && review.result !== "unfinished";

  const [lesson, subject] = review.missed.find(([each]) => each === comment?.lesson) ?? [];
  find("#lesson").hidden = !lesson;
  find("#lesson").setAttribute("href", lessonAddress(lesson ?? ""));
  write(find("#lesson"), `Practise ${subject}`);
}
