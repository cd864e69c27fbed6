// Figures such as 3BV say what they mean when their names are pressed.

import { findAll, make } from "./dom.js";

const MEANINGS = new Map([
  [
    "3BV",
    "How much work a field is: the fewest clicks that clear it without chords. " +
      "After a loss, 5/21 says that 5 of those 21 were done.",
  ],
  ["3BV/s", "Speed: the 3BV that was done in a second. It compares easy fields with hard ones."],
  [
    "Efficiency",
    "The 3BV that was done for each hundred clicks. " +
      "Wasted clicks lower it, and good chords can take it past 100%.",
  ],
]);

/** @param {HTMLElement} list A `dl.figures` that has been filled. */
export function offerMeanings(list) {
  for (const term of findAll("dt", list)) {
    const name = term.textContent ?? "";
    if (!MEANINGS.has(name)) continue;
    const button = make("button", { class: "term", "aria-haspopup": "dialog" }, name);
    button.onclick = showMeanings;
    term.replaceChildren(button);
  }
}

function showMeanings() {
  const terms = [...MEANINGS].flatMap(([name, text]) => [
    make("dt", {}, name),
    make("dd", {}, text),
  ]);
  const dialog = make(
    "dialog",
    { class: "meanings", "aria-labelledby": "meanings-title" },
    make("h2", { id: "meanings-title" }, "What the figures mean"),
    make("dl", {}, ...terms),
    make("form", { method: "dialog" }, make("button", { class: "wide" }, "Close")),
  );
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}
