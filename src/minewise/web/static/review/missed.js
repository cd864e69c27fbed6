// What a player missed, each linked to its lesson.

import { make } from "../ui/dom.js";
import { capitalised, plural } from "../ui/words.js";
import { lessonAddress } from "./answer.js";

/** @param {import("./answer.js").Missed[]} missed */
export const missedItems = (missed) =>
  missed.map(([lesson, subject, count]) =>
    make(
      "li",
      {},
      make("a", { href: lessonAddress(lesson) }, capitalised(subject)),
      make("span", { class: "small" }, ` ${count === 1 ? "once" : plural(count, "time")}`),
    ),
  );
