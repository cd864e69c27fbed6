// Ticks the lessons that were solved, and points to the next one.

import { address } from "../../client/addresses.js";
import { eventOf } from "../../model/training.js";
import { plural } from "../../model/words.js";
import { keepTraining, readTraining } from "../../storage/training.js";
import { find, findAll, make, write } from "../../ui/dom.js";

/** @import { TrainingEvent } from "../../model/training.js" */

export class Ticks {
  /** The lessons with a field to solve, in order. */
  #lessons = findAll(".lesson:has(.practice)");
  /** For each solved lesson, how many drills were solved too. @type {Map<string, number>} */
  #solved = new Map();
  /** The ids of the events in `#solved`. @type {Set<string>} */
  #counted = new Set();

  async read() {
    for (const event of await readTraining("lesson")) this.#tick(event);
  }

  /** @type {(lesson: string, drill: boolean) => void} */
  note(lesson, drill) {
    const event = eventOf({ kind: "lesson", lesson, drill }, drill ? undefined : lesson);
    keepTraining(event);
    this.#tick(event);
  }

  /** @param {TrainingEvent} event */
  #tick(event) {
    if (event.kind !== "lesson" || this.#counted.has(event.id)) return;
    this.#counted.add(event.id);
    const { lesson: id, drill } = event;
    const lesson = this.#lessons.find((each) => each.id === id);
    if (!lesson) return;
    if (!this.#solved.has(id)) {
      const tick = make("span", { class: "tick", role: "img", "aria-label": "solved" }, "✓");
      document.querySelector(`#contents li a[href="#${id}"]`)?.append(tick);
    }
    const drills = (this.#solved.get(id) ?? 0) + Number(drill);
    this.#solved.set(id, drills);
    write(
      find(".tally", lesson),
      drills ? `✓ Solved, with ${plural(drills, "drill")}` : "✓ Solved",
    );
  }

  /**
   * Points a link at the first unsolved lesson from this one on, or at Train if none is left.
   * @param {HTMLElement} link
   * @param {string} from
   * @param {(title: string) => string} words
   */
  pointOn(link, from, words) {
    const at = Math.max(
      0,
      this.#lessons.findIndex(({ id }) => id === from),
    );
    const ahead = [...this.#lessons.slice(at), ...this.#lessons.slice(1, at)];
    const next = ahead.find(({ id }) => !this.#solved.has(id));
    link.setAttribute("href", next ? `#${next.id}` : address("/train"));
    write(
      link,
      next ? words(find("h2, h3", next).textContent ?? "") : "All solved: go on to Train",
    );
  }

  get any() {
    return this.#solved.size > 0;
  }
}
