// The hint in a solo game: asks for it, and shows it stage by stage for as long as it holds.

import { ask } from "../../client/api.js";
import { wantCoach } from "../../client/offline.js";
import { writePosition } from "../../model/position-text.js";
import { COVERED, FLAGGED } from "../../rules/position.js";
import { keepHint, keptHint } from "../../storage/kept-hint.js";
import { find } from "../../ui/dom.js";
import { dismiss, notify, say } from "../../ui/notices.js";
import { HintCard } from "./hint-card.js";

/** @import { Screen } from "./screen.js" */
/** @import { Hint } from "../../storage/kept-hint.js" */

/** The tellings are where to look, which idea applies, and from this index on the answer's steps. */
const ANSWER = 2;
/** A hint that comes sooner than this needs no word. */
const QUIET_MS = 700;

export class Hints {
  /** @type {Hint | null} */
  #hint = null;
  #at = 0;
  /** Safe cells that stay ringed while the player opens them one by one. @type {number[]} */
  #ringed = [];
  /** The question under way. A move stops it. @type {AbortController | null} */
  #question = null;
  #slow = 0;

  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen;
    this.card = new HintCard(screen.board, { more: () => this.next(), close: () => this.#end() });
    screen.addEventListener("move", () => this.#moved());
    screen.addEventListener("pause", () => {
      this.#await(null);
      this.#draw();
      if (this.#hint && !screen.solo.paused) this.card.clearOf(this.#hint.tellings[this.#at].marks);
    });
    screen.addEventListener("show", () => {
      this.#end();
      this.card.reset();
    });
    addEventListener("pagehide", () => keepHint(screen.solo, this.#hint, this.#at));
  }

  /** Bring back the hint that was open when the page was left, if it is for this very position. */
  async restore() {
    const ready = await this.card.ready().catch(() => null);
    const kept = keptHint(this.screen.solo);
    if (!ready || !kept || this.#hint || this.#question) return;
    [this.#hint, this.#at] = [kept.hint, kept.at];
    this.#draw();
  }

  /** What the Hint button does. After the last step it goes through the answer again. */
  next() {
    const { game, setup, takesMoves } = this.screen.solo;
    if (!takesMoves || this.#question) return;
    if (this.#hint)
      return this.#show(this.#at + 1 < this.#hint.tellings.length ? this.#at + 1 : ANSWER);
    if (game.status !== "ready" || (setup.layout && setup.start == null)) return this.#ask();
    // This tells nothing about the mines, so it costs no record.
    const where = setup.layout ? "Open the marked cell" : "Open any cell";
    notify("move", `${where}: your first reveal is always safe.`);
  }

  async #ask() {
    const { solo } = this.screen;
    const cells = solo.game.cells.slice();
    const question = {
      position: writePosition(solo.setup.size, cells),
      near: solo.moves.at(-1)?.cell,
      fair: solo.setup.fair,
    };
    const asking = new AbortController();
    this.#await(asking);
    dismiss("move");
    try {
      const [hint] = await Promise.all([ask("hint", question, asking.signal), this.card.ready()]);
      if (asking.signal.aborted) return;
      this.#hint = { ...hint, cells: [...cells] };
      this.screen.noteHint();
      dismiss("hint");
      this.#show(0);
    } catch (error) {
      if (asking.signal.aborted) return;
      notify("move", /** @type {Error} */ (error).message);
    }
    this.#await(null);
    wantCoach();
  }

  /** @param {AbortController | null} question */
  #await(question) {
    this.#question?.abort();
    this.#question = question;
    find("#hint").ariaBusy = String(Boolean(question));
    clearTimeout(this.#slow);
    dismiss("hint");
    if (question) this.#slow = setTimeout(notify, QUIET_MS, "hint", "Your hint is on its way…");
  }

  /** Flagging the mines that a hint names is following it. Any other change ends it. */
  #moved() {
    this.#await(null);
    const { game, moves } = this.screen.solo;
    const hint = this.#hint;
    if (!hint && !this.#ringed.length) return;
    if (hint && !game.isOver) {
      const mines = hint.tellings.flatMap(({ marks }) => marks.mine ?? []);
      const holds = game.cells.every(
        (now, cell) => now === hint.cells[cell] || mines.includes(cell),
      );
      if (holds) return this.#isDone(this.#at) ? this.#show(this.#at) : this.#draw();
    }
    const ringed = hint ? (hint.tellings[this.#at].marks.safe ?? []) : this.#ringed;
    const follows = ringed.includes(moves.at(-1)?.cell ?? -1) && !game.isOver;
    this.#end(follows ? ringed.filter((cell) => game.cells[cell] >= COVERED) : []);
  }

  /**
   * Whether the player has flagged all that this step finds.
   * @param {number} at
   */
  #isDone(at) {
    const { mine, safe } = this.#hint?.tellings[at].marks ?? {};
    const { cells } = this.screen.solo.game;
    return !safe?.length && mine?.length && mine.every((cell) => cells[cell] === FLAGGED);
  }

  /** @param {number} at */
  #show(at) {
    this.#at = at;
    while (this.#isDone(this.#at)) this.#at++;
    this.#draw();
    const explanation = this.#hint?.tellings[this.#at];
    if (!explanation) return;
    this.card.clearOf(explanation.marks);
    say(
      [
        `${this.card.heading}.`,
        explanation.text,
        explanation.verdict,
        explanation.whereabouts,
      ].join(" "),
    );
  }

  /** @param {number[]} ringed */
  #end(ringed = []) {
    this.#await(null);
    [this.#hint, this.#ringed] = [null, ringed];
    this.#draw();
  }

  #draw() {
    const { solo } = this.screen;
    const hint = solo.paused ? null : this.#hint;
    this.screen.mark(hint ? hint.tellings[this.#at].marks : { safe: this.#ringed });
    if (!hint) return this.card.hide();
    const [steps, more] = [hint.tellings.length - ANSWER, this.#at + 1 < hint.tellings.length];
    const explanation = hint.tellings[this.#at];
    const title =
      this.#at >= ANSWER && more ? `Step ${this.#at - 1} of ${steps}` : explanation.title;
    const teaches = this.#at === ANSWER - 1 || !more;
    const stage = `Hint ${Math.min(this.#at, ANSWER) + 1} of 3`;
    this.card.show([stage, title], explanation, more, teaches ? hint.lesson : null);
  }
}
