// The fewest clicks for a field, to be watched. They were found knowing the mines, so it would be
// unfair to judge them.

import { fewestClicks } from "./messages.js";

/** @import { Comment, Review } from "../../client/review.js" */

export const showsFewestClicks = () => new URLSearchParams(location.search).has("fewest");

/**
 * @param {Review} review
 * @returns {Review}
 */
export function withoutVerdicts(review) {
  const unmarked = { verdict: null, marks: {}, proof: [], lesson: null, wrongFlags: [] };
  /** @type {Comment} */
  const comment = { ...fewestClicks(review.commentOf.length), ...unmarked, tone: "plain" };
  const commentOf = review.commentOf.map(() => 0);
  return {
    ...review,
    comments: [comment],
    commentOf,
    keyMove: null,
    turningPoints: [],
    missed: [],
  };
}
