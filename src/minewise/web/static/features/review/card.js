// What the coach says of the move on show.

import { lessonAddress } from "../../client/addresses.js";
import { LESSONS } from "../../model/lessons.js";
import { visible } from "../../model/replay.js";
import { timeText } from "../../model/words.js";
import { find, write } from "../../ui/dom.js";
import * as say from "./messages.js";

/** @import { Timeline } from "./timeline.js" */

/** @param {Timeline} timeline */
export function endingOf({ replay: { race, lives }, review }) {
  if (race?.inRoom) return race.inRoom;
  // The isolate keeps a right-to-left name from reordering the words around it.
  if (race) return say.RACE_OUTCOMES[race.outcome](`\u2068${visible(race.rival)}\u2069`);
  return (lives > 1 ? say.FIELD_ENDINGS : say.ENDINGS)[review.result];
}

/**
 * @param {Timeline} timeline
 * @param {number} at
 */
export function showCard(timeline, at) {
  const comment = timeline.comment(at);
  const opened = say.shareOpened(Math.floor(100 * timeline.share(at)), timeText(timeline.timeMs));
  find("#comment").dataset.tone = comment?.tone ?? "plain";
  write(find("#label"), comment ? say.moveLabel(at + 1, comment.label) : say.THE_END);
  write(find("#headline"), comment?.title ?? `${endingOf(timeline)}.`);
  write(find("#sentence"), comment?.sentence ?? opened);
  find("#try").hidden = !comment && timeline.review.result !== "unfinished";

  const lesson = comment?.lesson;
  find("#lesson").hidden = !lesson;
  if (!lesson) return;
  find("#lesson").setAttribute("href", lessonAddress(lesson));
  write(find("#lesson"), say.practise(LESSONS.get(lesson) ?? lesson));
}
