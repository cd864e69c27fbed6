// What a player missed, each linked to its lesson.

import { lessonAddress } from "../client/addresses.js";
import { LESSONS } from "../model/lessons.js";
import { capitalised, timesMissed } from "../model/words.js";
import { make } from "./dom.js";

/** @import { Missed } from "../model/lessons.js" */

/**
 * The server also sends each lesson's subject, for pages of the first release.
 * @param {{missed: [lesson: string, subject: string, count: number][]}} review
 * @returns {Missed[]}
 */
export const missedIn = ({ missed }) => missed.map(([lesson, , count]) => [lesson, count]);

/** @param {Missed[]} missed */
export const missedItems = (missed) =>
  missed.map(([lesson, count]) =>
    make(
      "li",
      {},
      make("a", { href: lessonAddress(lesson) }, capitalised(LESSONS.get(lesson) ?? lesson)),
      make("span", { class: "small" }, ` ${timesMissed(count)}`),
    ),
  );
