// The ways to train, each from its first exercise to its last message.

import { localDate } from "../../model/dates.js";
import { eventOf } from "../../model/training.js";
import { notify } from "../../ui/notices.js";
import { playAllCards, playCards } from "./cards.js";
import { firstPuzzle, playPuzzleOfTheDay, playPuzzles } from "./puzzles.js";
import { playSprint, positionsOn } from "./sprint.js";

/** @import { SprintIdea, Standing } from "../../client/training.js" */
/** @import { Log } from "./log.js" */
/** @import { Stage } from "./stage.js" */

/** @typedef {(stage: Stage, log: Log) => Promise<void>} Mode */

/** @type {(standing: Standing, idea: string) => SprintIdea | undefined} */
const sprintOn = ({ sprints }, idea) => sprints.find((sprint) => sprint.idea === idea);

/** @type {Mode} */
async function playToday(stage, log) {
  const standing = await stage.get(() => log.standing());
  if (!standing.finishedToday) {
    const { cards, sprint, puzzles, idea } = standing.plan;
    const due = standing.cards.firstDue.slice(0, cards.total - cards.done);
    const positions = sprint.done ? null : positionsOn(idea);
    const first = firstPuzzle(standing);
    await playCards(
      stage,
      log,
      due,
      (at) => `Today · card ${cards.done + at + 1} of ${cards.total}`,
    );
    if (positions) {
      const about = /** @type {SprintIdea} */ (sprintOn(standing, idea));
      stage.tell(...(await playSprint(stage, log, about, positions, "Today · sprint")), [], "Next");
      await stage.next();
    }
    /** @param {number} at */
    const label = (at) => `Today · puzzle ${puzzles.done + at + 1} of ${puzzles.total}`;
    await playPuzzles(stage, log, first, puzzles.total - puzzles.done, label);
    log.add(eventOf({ kind: "today" }, localDate()));
  }
  const { changes, daysRunning } = await stage.get(() => log.standing());
  const run = daysRunning > 1 ? `That is ${daysRunning} days running.` : "There is more tomorrow.";
  stage.tell(
    "Today's training is done",
    [...changes, run],
    [
      ["More puzzles", "/train?mode=puzzles"],
      ["Play a game", "/"],
    ],
  );
}

/** @type {Mode} */
async function playEndlessPuzzles(stage, log) {
  const standing = await stage.get(() => log.standing());
  /** @param {number} at */
  const label = (at) => `Puzzle ${standing.puzzles + at + 1}`;
  await playPuzzles(stage, log, firstPuzzle(standing), Infinity, label);
}

/** @type {(idea: string) => Mode} */
const sprintsOn = (idea) => async (stage, log) => {
  let positions;
  for (;;) {
    const sprint = sprintOn(await stage.get(() => log.standing()), idea);
    if (!sprint) {
      notify("address", "The address names no idea that can be trained. This is today's training.");
      return playToday(stage, log);
    }
    positions ??= positionsOn(idea);
    const result = await playSprint(stage, log, sprint, positions, "One-minute sprint");
    stage.tell(...result, [["Today's training", "/train"]], "Sprint again");
    await stage.next();
  }
};

const MODES = new Map([
  ["puzzles", playEndlessPuzzles],
  ["day", playPuzzleOfTheDay],
  ["cards", playAllCards],
]);

/** @param {URLSearchParams} query */
export function modeOf(query) {
  const idea = query.get("idea");
  const play = idea ? sprintsOn(idea) : (MODES.get(query.get("mode") ?? "") ?? playToday);
  const isToday = play === playToday;
  return { play, isToday, hasCards: isToday || play === playAllCards };
}
