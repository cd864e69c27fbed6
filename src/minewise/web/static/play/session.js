// Keeps the game on the screen: saves it, records how it ends, and lets the player leave it.
// Leaving never asks first, which would slow a speed player. It offers Undo.

import { watchItem } from "../storage/local.js";
import { post } from "../storage/outbox.js";
import { dismiss, notify, say } from "../ui/notices.js";
import { sizeName, sizeWords } from "../ui/words.js";
import { onUse } from "./later.js";
import { fromRecord, toRecord } from "./record.js";
import { Solo } from "./solo.js";

/** @import { Save } from "../storage/saves.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Setup } from "./solo.js" */

/** @typedef {typeof import("./aftermath.js")} Aftermath */

/** @type {() => Promise<Aftermath | null>} */
const loadAftermath = onUse("./aftermath.js");

/** Enough for the clicks already under way when a key was hit by mistake. */
const MOVES_BEFORE_UNDO_LAPSES = 5;

export class Session {
  /** @type {Promise<Aftermath | null>} */
  #aftermath = new Promise((resolve) => setTimeout(resolve, 0, null));
  /** Other tabs' games that this one has pushed out of the save. */
  #displaced = new Set();
  #erased = false;
  /** The game that Undo brings back. @type {Solo | null} */
  #left = null;

  /**
   * @param {Screen} screen
   * @param {Save} save
   */
  constructor(screen, save) {
    this.screen = screen;
    this.save = save;
    screen.commands.undo = () => this.#comeBack();
    screen.addEventListener("move", () => this.#moved());
    for (const event of ["pause", "hint", "tick"]) {
      screen.addEventListener(event, () => this.#write());
    }
    watchItem(save.name, (erased) => {
      this.#erased ||= erased;
      if (erased) location.reload();
      else this.#follow();
    });
    this.#later();
  }

  /**
   * Work for the aftermath, in the order asked for. While that cannot be loaded, results wait in the
   * outbox.
   * @param {(aftermath: Aftermath) => unknown} [work]
   */
  #later(work) {
    this.#aftermath = this.#aftermath.then(async (loaded) => {
      const aftermath = loaded ?? (await loadAftermath());
      if (!loaded) aftermath?.begin(this.screen);
      if (aftermath) work?.(aftermath);
      return aftermath;
    });
  }

  /** @param {Setup} setup */
  start(setup) {
    const left = this.screen.solo;
    left.setPaused(true);
    this.#show(new Solo(left.followedBy(setup)));
    const kind = setup.grade ? ", no-guess" : "";
    say(`New game: ${sizeName(setup.size)}, ${sizeWords(setup.size)}${kind}`);
    if (left.game.status === "playing") this.#leave(left);
  }

  /** @param {Solo} left */
  #leave(left) {
    this.#abandon(left);
    // A stray click and a second New Game must not cost the game that matters.
    if (!this.#left || left.moves.length >= this.#left.moves.length) this.#left = left;
    const text = `You left your ${sizeName(this.#left.setup.size)} game.`;
    notify("undo", text, { Undo: () => this.#comeBack() });
  }

  #endUndo() {
    this.#left = null;
    dismiss("undo");
  }

  #comeBack() {
    const left = this.#left;
    if (!left) return;
    this.#endUndo();
    this.#displaced.delete(left.id);
    post(left, { withdrawn: true });
    this.#later(({ deliver }) => deliver());
    if (this.screen.solo.game.status === "playing") this.#abandon(this.screen.solo);
    this.#show(left);
    this.screen.setPaused(false);
  }

  /** @param {Solo} solo */
  #show(solo) {
    this.screen.show(solo);
    this.#write();
  }

  /** @param {Solo} solo */
  #abandon(solo) {
    post(solo);
    this.#later(({ deliver }) => deliver());
  }

  #moved() {
    const { solo } = this.screen;
    if (solo.game.isOver) {
      post(solo, this.save.otherSlotHolds(solo) ? { known: true } : {});
      this.#later(({ reward }) => reward(this.screen, solo));
    }
    if (solo.moves.length >= MOVES_BEFORE_UNDO_LAPSES || solo.game.isOver) this.#endUndo();
    this.#write();
  }

  #write() {
    if (this.#erased) return;
    const { solo } = this.screen;
    // Another tab's game counts as left. Should it be finished there after all, that is what stands.
    const other = this.save.peek();
    if (other?.id && other.id !== solo.id && !this.#displaced.has(other.id)) {
      const theirs = fromRecord(other);
      if (theirs.game.status === "playing") {
        this.#displaced.add(other.id);
        this.#leave(theirs);
      }
    }
    this.save.write(toRecord(solo));
  }

  /**
   * When another tab plays on in this very game, this one shows its moves, paused. If it is the game
   * that was left here, Undo must not bring back an older state of it. A game restored from a backup
   * takes the place of the one on show.
   */
  #follow() {
    const other = this.save.peek();
    if (!other?.id) return;
    if (other.restored || other.id === this.screen.solo.id) this.screen.show(fromRecord(other));
    if (other.id !== this.#left?.id) return;
    this.#left = fromRecord(other);
    if (this.#left.game.isOver) this.#endUndo();
  }
}
