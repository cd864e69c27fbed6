// The picker's choice of an ordinary, a no-guess or a fair game. It is a setting.

import { changeSettings, settings } from "../../storage/settings.js";
import { find, make } from "../../ui/dom.js";
import { loadStyles } from "../../ui/styles.js";

const KINDS = [
  ["ordinary", "Ordinary", "It may need a lucky guess."],
  ["no-guess", "No-guess", "Logic alone can clear it."],
  ["fair", "Fair", "Only needless guesses lose."],
];
const GRADES = [
  ["any", "Any grade"],
  ["basic", "Basic: one number at a time"],
  ["patterns", "Patterns: two numbers together"],
  ["advanced", "Advanced: chains and counting"],
];

// The choice works without them.
await loadStyles(["./kinds.css"], import.meta.url).catch(() => {});

const chosenKind = () => (settings.fair ? "fair" : settings.noGuess ? "no-guess" : "ordinary");
const choice = () => (settings.fair ? "fair" : settings.noGuess);

/** @returns {() => boolean} Whether the choice has changed since. */
export function offerKinds() {
  const before = choice();
  const options = GRADES.map(([value, text]) => make("option", { value }, text));
  const grade = /** @type {HTMLSelectElement} */ (
    make("select", { class: "wide", "aria-label": "No-guess grade" }, ...options)
  );
  grade.value = settings.noGuess || "any";
  /** @param {string} kind */
  const choose = (kind) => {
    changeSettings({ fair: kind === "fair", noGuess: kind === "no-guess" ? grade.value : "" });
    grade.hidden = kind !== "no-guess";
  };
  grade.hidden = chosenKind() !== "no-guess";
  grade.onchange = () => choose("no-guess");
  const [ordinary, noGuess, fair] = KINDS.map(([kind, name, meaning]) => {
    const about = { "aria-label": name, "aria-describedby": `about-${kind}` };
    const radio = make("input", { type: "radio", name: "kind", ...about });
    radio.toggleAttribute("checked", kind === chosenKind());
    radio.onchange = () => choose(kind);
    const line = make("small", { id: `about-${kind}` }, meaning);
    return make("label", {}, radio, make("b", {}, name), line);
  });
  find("#kinds").replaceChildren(ordinary, noGuess, grade, fair);
  return () => choice() !== before;
}
