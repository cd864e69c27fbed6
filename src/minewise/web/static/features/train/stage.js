// The part of the page in which training happens: an exercise, a wait, or a message.

import { DrillBoard } from "../../board/drill-board.js";
import { address, lessonAddress } from "../../client/addresses.js";
import { Attempt } from "../../model/attempt.js";
import { Clock } from "../../model/clock.js";
import { find, make, write } from "../../ui/dom.js";
import { say } from "../../ui/notices.js";

/** @import { Drill } from "../../model/attempt.js" */

/** @typedef {{right: boolean, ms: number}} FirstTry */
/** @typedef {[label: string, path: string]} Link */

export class Stage {
  #card = find("#exercise");
  #message = find("#message");
  #next = find("#next");
  /** The time on the exercise, without that in which the page was out of sight. */
  #clock = new Clock();
  /** Null once the exercise has had its first try. @type {((first: FirstTry) => void) | null} */
  #judge = null;
  #goOn = () => {};
  #drills = new DrillBoard(
    {
      commands: { fresh: () => this.#goOn(), hint: () => this.#giveUp() },
      drawn: () => this.#drawButtons(),
      answered: ({ tone }) => {
        if (tone === "wrong" || this.#drills.attempt.solved) this.#settle(tone === "right");
      },
    },
    document,
  );

  constructor() {
    this.#drills.board.grid.inert = true;
    for (const next of [this.#next, find("#go-on")]) next.onclick = () => this.#goOn();
    find("#show").onclick = () => this.#giveUp();
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#clock.stop() : this.#clock.start(),
    );
  }

  get ms() {
    return this.#clock.ms;
  }

  /**
   * Shows an exercise until its first try. The player may go on trying after a wrong one.
   * @param {Drill} drill
   * @param {string} label
   * @param {string} note
   * @returns {Promise<FirstTry>}
   */
  pose(drill, label, note = "") {
    return new Promise((judge) => {
      [this.#judge, this.#goOn, this.#clock] = [judge, () => {}, new Clock()];
      this.#reveal(this.#drills.element);
      this.#drills.show(new Attempt([drill]), label);
      this.note(note);
      if (!find("#overview").matches(":focus-within")) this.#drills.focus();
      if (!document.hidden) this.#clock.start();
    });
  }

  /**
   * A line under the reply, which may end in a link to the lesson on an idea.
   * @param {string} text
   * @param {string} [subject]
   */
  note(text, subject) {
    const href = lessonAddress(this.#drills.attempt.drill.idea);
    const link = subject ? [" Lesson: ", make("a", { href }, subject)] : [];
    find("#note").replaceChildren(text, ...link);
  }

  /** Until the player asks for what comes next. @returns {Promise<void>} */
  next() {
    return new Promise((resolve) => {
      this.#goOn = () => {
        this.#goOn = () => {};
        resolve();
      };
    });
  }

  /**
   * @param {string} title
   * @param {string[]} lines
   * @param {Link[]} links
   * @param {string} button The label of one that `next` waits for; empty for none.
   */
  tell(title, lines, links = [], button = "") {
    [this.#judge, this.#goOn] = [null, () => {}];
    this.#reveal(this.#message);
    write(find("h2", this.#message), title);
    find("#lines").replaceChildren(...lines.map((line) => make("p", {}, line)));
    const goOn = find("#go-on");
    write(goOn, button);
    goOn.hidden = !button;
    const anchors = links.map(([label, path], at) =>
      make("a", { class: button || at ? "button" : "button primary", href: address(path) }, label),
    );
    find(".buttons", this.#message).replaceChildren(goOn, ...anchors);
    // Not on a button: the last key of a sprint must not press it.
    this.#message.focus({ preventScroll: true });
    say([title, ...lines].join(" "));
  }

  /**
   * What the coach is asked for. While it cannot be had, the player is told why and can try again.
   * @template T
   * @param {() => Promise<T>} want
   */
  async get(want) {
    for (;;) {
      this.#card.ariaBusy = "true";
      this.#drills.closed = true;
      try {
        return await want();
      } catch (error) {
        const { message } = /** @type {Error} */ (error);
        const lines = [message, "All that you have done is kept."];
        this.tell("Training has to wait", lines, [["Play a game", "/"]], "Try again");
      } finally {
        this.#card.ariaBusy = "false";
      }
      await this.next();
    }
  }

  /** @param {HTMLElement} shown */
  #reveal(shown) {
    for (const part of [find("#waiting"), this.#message, this.#drills.element]) {
      part.hidden = part !== shown;
    }
    find(".holder", this.#card).hidden = shown !== this.#drills.element;
    this.#drills.board.grid.inert = shown !== this.#drills.element;
    this.#drills.closed = true;
    if (this.#card.getBoundingClientRect().top < 0 && this.#card.matches(":focus-within")) {
      this.#card.scrollIntoView();
    }
  }

  #giveUp() {
    if (!this.#drills.live()) return;
    this.#drills.showAnswer();
    this.#settle(false);
    this.#next.focus();
  }

  /** @param {boolean} right */
  #settle(right) {
    this.#judge?.({ right, ms: this.#clock.ms });
    this.#judge = null;
    this.#drawButtons();
    if (this.#drills.attempt.solved) this.#next.focus({ preventScroll: true });
  }

  #drawButtons() {
    find("#show").hidden = this.#drills.attempt.solved;
    this.#next.hidden = Boolean(this.#judge);
  }
}
