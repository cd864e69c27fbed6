// What a player missed, each linked to its lesson.

import { make } from "../ui/dom.js";
import { capitalised } from "../ui/words.js";
import { lessonAddress } from "./answer.js";
import { LESSONS, timesMissed } from "./messages.js";

/** @typedef {[lesson: string, count: number]} Missed */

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
