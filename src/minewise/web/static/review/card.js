// What the coach says of the move on show.

import { find, write } from "../ui/dom.js";
import { timeText } from "../ui/words.js";
import { lessonAddress } from "./answer.js";

/** @import { Timeline } from "./timeline.js" */

export const ENDINGS = { win: "Won", loss: "Lost", unfinished: "Unfinished" };

/**
 * @param {Timeline} timeline
 * @param {number} at
 * @param {number} step Which step of the proof is on show, if there is one.
 */
export function showCard(timeline, at, step) {
  const { review } = timeline;
  const comment = timeline.comment(at);
  const share = `${Math.floor(100 * timeline.share(at))}% of the safe cells`;
  find("#comment").dataset.tone = comment?.tone ?? "plain";
  write(find("#label"), comment ? `Move ${at + 1} · ${comment.label}` : "The end");
  write(find("#headline"), comment?.title ?? `${ENDINGS[review.result]}.`);
  write(
    find("#sentence"),
    comment?.sentence ?? `${share} were opened in ${timeText(review.timeMs)}.`,
  );
  find("#try").hidden = !comment && review.result !== "unfinished";

  const [lesson, subject] = review.missed.find(([each]) => each === comment?.lesson) ?? [];
  find("#lesson").hidden = !lesson;
  find("#lesson").setAttribute("href", lessonAddress(lesson ?? ""));
  write(find("#lesson"), `Practise ${subject}`);

  const proof = comment?.proof ?? [];
  find("#proof").hidden = !proof.length;
  if (!proof.length) return;
  const { title, text, verdict, whereabouts } = proof[step];
  write(find("#step-title"), proof.length > 1 ? `${step + 1} of ${proof.length}: ${title}` : title);
  write(find("#step-text"), `${text} ${verdict}`);
  write(find("#step-places"), whereabouts);
  find("#steps").hidden = proof.length < 2;
  // Not `disabled`, which would drop the focus.
  find("#earlier-step").ariaDisabled = String(step === 0);
  find("#later-step").ariaDisabled = String(step === proof.length - 1);
}
