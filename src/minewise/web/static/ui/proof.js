// The coach's reasoning, one step at a time, in the card that the `proof` macro makes.

import { stepCount } from "../model/words.js";
import { find, write } from "./dom.js";
import { say } from "./notices.js";

/** @import { Explanation } from "../model/explanation.js" */

export class Proof {
  /** @type {Explanation[]} */
  #steps = [];
  #at = 0;

  /** @param {() => void} turned Called when the player has gone to another step. */
  constructor(turned) {
    this.turned = turned;
    find("#earlier-step").onclick = () => this.#turnTo(this.#at - 1);
    find("#later-step").onclick = () => this.#turnTo(this.#at + 1);
  }

  /** Those of the step on show, if there is one. */
  get marks() {
    return this.#steps.at(this.#at)?.marks;
  }

  /**
   * It opens on the first step. The server leaves out those that the player has flagged.
   * @param {Explanation[]} steps
   */
  show(steps) {
    [this.#steps, this.#at] = [steps, 0];
    find("#proof").hidden = !steps.length;
    if (steps.length) this.#draw();
  }

  /** @param {number} at */
  #turnTo(at) {
    const step = this.#steps[at];
    if (!step) return;
    this.#at = at;
    this.#draw();
    this.turned();
    const heading = `${find("#step-count").textContent}: ${step.title}`;
    say(`${heading}. ${step.text} ${step.verdict} ${step.whereabouts}`);
  }

  #draw() {
    const [at, count] = [this.#at, this.#steps.length];
    const { title, text, verdict, whereabouts } = this.#steps[at];
    write(find("#step-count"), count > 1 ? stepCount(at + 1, count) : "");
    write(find("#step-title"), title);
    write(find("#step-text"), text);
    write(find("#step-verdict"), verdict);
    write(find("#step-places"), whereabouts);
    find("#steps").hidden = count < 2;
    // Not `disabled`, which would drop the focus.
    find("#earlier-step").ariaDisabled = String(at === 0);
    find("#later-step").ariaDisabled = String(at === count - 1);
  }
}
