// The cards that are due. Each is fetched while the one before it is on show.

import { NoServerError } from "../../client/api.js";
import { askForCard } from "../../client/training.js";
import { dateWords, localDate } from "../../model/dates.js";
import { eventOf } from "../../model/training.js";
import { plural } from "../../model/words.js";
import { notify } from "../../ui/notices.js";
import { ahead } from "./ahead.js";

/** @import { Standing } from "../../client/training.js" */
/** @import { Card } from "../../model/training.js" */
/** @import { Log } from "./log.js" */
/** @import { Stage } from "./stage.js" */

const OWN = {
  mistake: "You went wrong here in a game. The field is turned.",
  pause: "You hesitated here in a game. The field is turned.",
};
const ALIKE = {
  mistake: "You went wrong on this idea in a game.",
  pause: "You hesitated on this idea in a game.",
};

/**
 * Null for a card that makes no puzzle, as one from a damaged backup may not.
 * @param {Card} card
 * @param {number} answers
 */
const exerciseOf = (card, answers) =>
  askForCard(card, answers).catch((error) => {
    if (error instanceof NoServerError) throw error;
    notify("card", `A card was left out. ${error.message}`);
    return null;
  });

/**
 * @param {Stage} stage
 * @param {Log} log
 * @param {Standing["cards"]["firstDue"]} due
 * @param {(at: number) => string} label
 * @returns {Promise<number>} How many were answered.
 */
export async function playCards(stage, log, due, label) {
  const held = log.cards();
  const cards = due.map(([id]) => /** @type {Card} */ (held.get(id)));
  /** @param {number} at */
  const fetchAhead = (at) => ahead(async () => cards[at] && exerciseOf(cards[at], due[at][1]));
  let [coming, answered] = [fetchAhead(0), 0];
  for (const [at, card] of cards.entries()) {
    const exercise = await stage.get(coming);
    coming = fetchAhead(at + 1);
    if (!exercise) continue;
    const origin = (card.own ? OWN : ALIKE)[card.cause];
    const { right, ms } = await stage.pose(exercise.drill, label(answered++), origin);
    // Two tabs that show the same card give one answer between them.
    const key = `${card.id}.${localDate()}.${due[at][1]}`;
    log.add(eventOf({ kind: "recall", card: card.id, right, ms }, key));
    log.follow();
    stage.note(right ? "" : "This card comes back soon.", exercise.subject);
    await stage.next();
  }
  return answered;
}

/** @type {(stage: Stage, log: Log) => Promise<void>} */
export async function playAllCards(stage, log) {
  for (;;) {
    const { cards } = await stage.get(() => log.standing());
    /** @param {number} at */
    const label = (at) => `${plural(cards.due - at, "card")} to go`;
    if (await playCards(stage, log, cards.firstDue, label)) continue;
    const title = cards.later + cards.learnt ? "No cards are due" : "No cards yet";
    return stage.tell(
      title,
      [cardOutlook(cards)],
      [
        ["Play a game", "/"],
        ["Puzzles", "/train?mode=puzzles"],
      ],
    );
  }
}

/** What is to come when no card is due. @param {Standing["cards"]} cards */
export function cardOutlook({ nextDay }) {
  if (!nextDay) return "Each mistake and long pause in your games becomes a card.";
  return `The next comes back on ${dateWords(nextDay, { day: "numeric", month: "long" })}.`;
}
