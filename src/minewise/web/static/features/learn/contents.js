// Marks, in the table of contents, the lesson that is being read.

import { findAll } from "../../ui/dom.js";

export function followReading() {
  const links = findAll("#contents a");
  const watcher = new IntersectionObserver(
    (changes) => {
      const read = changes.findLast((change) => change.isIntersecting)?.target;
      if (!read) return;
      for (const link of links) {
        link.ariaCurrent = link.getAttribute("href") === `#${read.id}` ? "location" : null;
      }
    },
    { rootMargin: "-15% 0px -84%" },
  );
  for (const lesson of findAll(".lesson")) watcher.observe(lesson);
}
