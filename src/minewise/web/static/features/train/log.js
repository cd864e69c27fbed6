// The player's training events as this page knows them, and what the coach makes of them.

import { askForStanding } from "../../client/training.js";
import { keepTraining } from "../../storage/training.js";

/** @import { Standing } from "../../client/training.js" */
/** @import { TrainingEvent } from "../../model/training.js" */

// Past this, working out the standing after every answer would hold up the next exercise.
const MOST_EVENTS_FOLLOWED = 2000;

export class Log {
  /** @type {Promise<Standing> | null} */
  #standing = null;
  /** @type {string | null} */
  #weakest = null;

  /**
   * @param {TrainingEvent[]} events
   * @param {(standing: Standing) => void} show Told of each new standing.
   */
  constructor(events, show) {
    this.events = new Map(events.map((event) => [event.id, event]));
    this.show = show;
  }

  /** @param {TrainingEvent} event */
  add(event) {
    if (this.events.has(event.id)) return;
    this.events.set(event.id, event);
    this.#standing = null;
    keepTraining(event);
  }

  /**
   * Takes in events that are stored already, and gives whether any was new.
   * @param {TrainingEvent[]} events
   */
  take(events) {
    const changed = events.filter((event) => this.events.get(event.id)?.at !== event.at);
    for (const event of changed) this.events.set(event.id, event);
    if (changed.length) this.#standing = null;
    return changed.length > 0;
  }

  /** @param {string | null} idea The one with most to gain in the player's games. */
  setWeakest(idea) {
    if (idea === this.#weakest) return;
    [this.#weakest, this.#standing] = [idea, null];
    this.standing();
  }

  /** With every event so far. */
  standing() {
    if (this.#standing) return this.#standing;
    const asked = askForStanding([...this.events.values()], this.#weakest);
    this.#standing = asked;
    asked.then(
      (standing) => this.#standing === asked && this.show(standing),
      () => {
        if (this.#standing === asked) this.#standing = null;
      },
    );
    return asked;
  }

  /** Bring what is shown up to date, where that is cheap. */
  follow() {
    if (this.events.size <= MOST_EVENTS_FOLLOWED) this.standing();
  }

  cards() {
    const cards = [...this.events.values()].flatMap((event) =>
      event.kind === "cards" ? event.cards : [],
    );
    return new Map(cards.map((card) => [card.id, card]));
  }
}
