// Keeps the game on the screen: saves it, records how it ends, and lets the player leave it.
// Leaving never asks first, which would slow a speed player. It offers Undo.

import { fromSave, toSave } from "../../model/record.js";
import { Solo } from "../../model/solo.js";
import { sizeName, sizeWords } from "../../model/words.js";
import { watchItem } from "../../storage/local.js";
import { post } from "../../storage/outbox.js";
import { lazy } from "../../ui/lazy.js";
import { dismiss, notify, say } from "../../ui/notices.js";

/** @import { Save } from "../../storage/saves.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Setup } from "../../model/solo.js" */

/** @typedef {typeof import("./post-game.js")} PostGame */

const loadPostGame = lazy(() => import("./post-game.js"));

/** Enough for the clicks already under way when a key was hit by mistake. */
const MOVES_BEFORE_UNDO_LAPSES = 5;

/**
 * Whether a page opens on its saved game. A lost one, which can still be taken back, is shown again
 * after Back, as from its review, and in a tab that the browser had put away. A reload starts anew.
 * @param {Solo} saved
 */
export function canGoOn({ game }) {
  const [{ type } = {}] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const isBack = type === "back_forward" || Reflect.get(document, "wasDiscarded") === true;
  return !game.isOver || (game.status === "lost" && isBack);
}

export class Session {
  /** @type {Promise<PostGame | null>} */
  #postGame = new Promise((resolve) => setTimeout(resolve, 0, null));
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
    for (const event of ["pause", "hint", "takeBack", "tick", "wait"]) {
      screen.addEventListener(event, () => this.#write());
    }
    watchItem(save.name, (erased) => {
      this.#erased ||= erased;
      if (erased) location.reload();
      else this.#follow();
    });
    watchItem(save.tail, (erased) => erased || this.#follow());
    this.#afterLoad();
  }

  /**
   * Work for the post-game module, in the order asked for. While that cannot be loaded, results wait in the
   * outbox.
   * @param {(postGame: PostGame) => unknown} [work]
   */
  #afterLoad(work) {
    this.#postGame = this.#postGame.then(async (loaded) => {
      const postGame = loaded ?? (await loadPostGame());
      if (!loaded) postGame?.begin(this.screen);
      if (postGame) work?.(postGame);
      return postGame;
    });
  }

  /** @param {Setup} setup */
  start(setup) {
    const left = this.screen.solo;
    left.setPaused(true);
    this.#show(new Solo(left.followedBy(setup)));
    const kind = setup.fair ? ", fair" : setup.grade ? ", no-guess" : "";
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
    this.#afterLoad(({ deliver }) => deliver());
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
    this.#afterLoad(({ deliver }) => deliver());
  }

  #moved() {
    const { solo } = this.screen;
    if (solo.game.isOver && !solo.loss) {
      post(solo, this.save.otherSlotHolds(solo) ? { known: true } : {});
      this.#afterLoad(({ reward }) => reward(this.screen, solo));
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
      const theirs = fromSave(other);
      if (theirs.game.status === "playing") {
        this.#displaced.add(other.id);
        this.#leave(theirs);
      }
    }
    this.save.write(toSave(solo), solo.takesMoves);
  }

  /**
   * When another tab plays on in this very game, this one shows its moves, paused. If it is the game
   * that was left here, Undo must not bring back an older state of it. A game restored from a backup
   * takes the place of the one on show.
   */
  #follow() {
    const other = this.save.peek();
    if (!other?.id) return;
    if (other.restored || other.id === this.screen.solo.id) this.screen.show(fromSave(other));
    if (other.id !== this.#left?.id) return;
    this.#left = fromSave(other);
    if (this.#left.game.isOver) this.#endUndo();
  }
}
