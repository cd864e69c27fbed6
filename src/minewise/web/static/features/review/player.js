// Shows a reviewed game at one move, and plays, steps and scrubs through it.

import { Board } from "../../board/board.js";
import { paintMarks } from "../../board/drawing/marks.js";
import { Controls } from "../../board/input/controls.js";
import { bringIntoSight } from "../../board/scrolling.js";
import { find, write } from "../../ui/dom.js";
import { say } from "../../ui/notices.js";
import { Proof } from "../../ui/proof.js";
import { showCard } from "./card.js";
import { PAUSE, PLAY } from "./messages.js";
import { OddsSource } from "./odds.js";
import { Scrubber } from "./scrubber.js";

/** @import { Timeline } from "./timeline.js" */
/** @import { Marks } from "../../model/explanation.js" */

/** Nobody wants to sit through a long think again. */
const LONGEST_WAIT_MS = 2000;
const SPEEDS = [1, 2, 4];

export class Player {
  at = 0;
  board = new Board(find("#replay .frame"));
  #proof = new Proof(() => {
    this.#drawBoard();
    bringIntoSight(this.board, this.#marks());
  });
  #speed = SPEEDS[0];
  #playing = false;
  #timer = 0;
  /** @type {HTMLInputElement} */
  #withOdds = find("#with-odds");

  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
    this.board.canvas.paintMarks = paintMarks;
    this.odds = new OddsSource(timeline, () => this.#drawBoard());
    this.scrubber = new Scrubber(timeline, (at) => this.go(at, false));
    const proves = timeline.review.comments.some(({ proof }) => proof.length);
    find("#replay").classList.toggle("with-proofs", proves);
    // The field takes no moves, but the keys still walk its cells.
    new Controls(this.board, { live: () => null, play() {}, withdraw() {} }, this.board.frame);
    find("#play").onclick = () => this.setPlaying(!this.#playing);
    find("#back").onclick = () => this.go(this.at - 1);
    find("#forward").onclick = () => this.go(this.at + 1);
    find("#speed").onclick = () => this.#changeSpeed();
    this.#withOdds.onchange = () => this.#drawBoard();
  }

  /**
   * @param {number} at
   * @param {boolean} aloud The slider speaks for itself.
   */
  go(at, aloud = true) {
    this.#stop();
    this.#show(Math.max(0, Math.min(at, this.timeline.end)));
    if (aloud) this.#say();
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    if (!playing) return this.go(this.at);
    this.#playing = true;
    this.#show(this.at < this.timeline.end - 1 ? this.at : 0);
    this.#playOn();
  }

  /**
   * Arrows step, Home and End go to the ends, and Space plays, unless a control needs the key.
   * @param {KeyboardEvent} event
   */
  hear(event) {
    const target = /** @type {Element} */ (event.target);
    if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
    if (target.closest(event.key === " " ? "button, a, [type=checkbox]" : "#move")) return;
    const act = {
      ArrowLeft: () => this.go(this.at - 1),
      ArrowRight: () => this.go(this.at + 1),
      Home: () => this.go(0),
      End: () => this.go(this.timeline.end),
      " ": () => this.setPlaying(!this.#playing),
    }[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  }

  #playOn() {
    if (this.at === this.timeline.end) return this.go(this.at);
    const wait = Math.min(this.timeline.wait(this.at), LONGEST_WAIT_MS) / this.#speed;
    this.#timer = setTimeout(() => {
      this.#show(this.at + 1);
      this.#playOn();
    }, wait);
  }

  #stop() {
    this.#playing = false;
    clearTimeout(this.#timer);
  }

  #changeSpeed() {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
    write(find("#speed b"), `${this.#speed}×`);
  }

  #say() {
    const parts = ["#label", "#headline", "#sentence"].map((part) => find(part).textContent);
    say(`${parts[0]}. ${parts[1]} ${parts[2]}`);
  }

  /** @param {number} at */
  #show(at) {
    const { timeline, board } = this;
    this.at = at;
    const played = timeline.replay.moves[at]?.cell;
    find("#play").ariaLabel = this.#playing ? PAUSE : PLAY;
    find("#play").classList.toggle("playing", this.#playing);
    find("#back").ariaDisabled = String(at === 0);
    find("#forward").ariaDisabled = String(at === timeline.end);
    this.scrubber.show(at);
    showCard(timeline, at);
    this.#proof.show(timeline.comment(at)?.proof ?? []);
    this.#drawBoard();
    if (played === undefined) return;
    // Tab then enters the field at the move. Whoever is in it already keeps their place.
    if (!board.hasFocus) board.select(played);
    bringIntoSight(board, this.#marks(), [played]);
  }

  /** @returns {Marks} */
  #marks() {
    return this.#proof.marks ?? this.timeline.comment(this.at)?.marks ?? {};
  }

  #drawBoard() {
    const { at, timeline } = this;
    // In playback they would only flicker, and before the first reveal they say nothing.
    const wanted = this.#withOdds.checked && !this.#playing && at < timeline.end;
    const odds = wanted && timeline.opened[at] ? this.odds.before(at) : null;
    this.board.set({
      size: timeline.replay.size,
      cells: timeline.shown(at, Object.values(this.#proof.marks ?? {}).flat()),
      current: timeline.replay.moves[at]?.cell,
      marks: this.#marks(),
      odds: odds?.cells,
    });
    write(find("#odds-note"), odds?.note ?? "");
  }
}
