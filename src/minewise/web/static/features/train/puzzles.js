// Rated puzzles. The one after a right answer is fetched while the player thinks.

import { askForPuzzle } from "../../client/training.js";
import { localDate } from "../../model/dates.js";
import { eventOf } from "../../model/training.js";
import { ahead } from "./ahead.js";

/** @import { Puzzle, Rating, Standing } from "../../client/training.js" */
/** @import { Log } from "./log.js" */
/** @import { Stage } from "./stage.js" */

/**
 * The seed follows from what has been answered, so a reload brings the same puzzle.
 * @param {Rating} rating
 * @param {number} answered
 */
function upcoming(rating, answered) {
  const seed = `${localDate()}.${answered}.${Math.round(rating.value)}`;
  return { rating, answered, seed, puzzle: ahead(() => askForPuzzle(rating, { seed })) };
}

/** @param {Standing} standing */
export const firstPuzzle = ({ rating, puzzles }) => upcoming(rating, puzzles);

/**
 * @param {Stage} stage
 * @param {Log} log
 * @param {ReturnType<typeof upcoming>} current
 * @param {number} count
 * @param {(at: number) => string} label
 */
export async function playPuzzles(stage, log, current, count, label) {
  for (let at = 0; at < count; at++) {
    const [{ rating, answered, seed }, more] = [current, at + 1 < count];
    const puzzle = await stage.get(current.puzzle);
    if (more) current = upcoming(puzzle.ifRight, answered + 1);
    const right = await rate(stage, log, puzzle, rating, label(at), seed);
    if (more && !right) current = upcoming(puzzle.ifWrong, answered + 1);
    log.follow();
    await stage.next();
  }
}

/** @type {(stage: Stage, log: Log) => Promise<void>} */
export async function playPuzzleOfTheDay(stage, log) {
  const [{ rating }, day] = [await stage.get(() => log.standing()), localDate()];
  const puzzle = await stage.get(() => askForPuzzle(rating, { day }));
  if (log.events.has(`puzzle.${day}`)) {
    await stage.pose(
      puzzle.drill,
      "Puzzle of the day",
      "You have tried it: it is not rated again.",
    );
  } else {
    await rate(stage, log, puzzle, rating, "Puzzle of the day", day);
    log.follow();
  }
  await stage.next();
  const line = "There is a new one tomorrow. They grow harder from Monday to Sunday.";
  stage.tell("That was today's puzzle", [line], [["More puzzles", "/train?mode=puzzles"]]);
}

/**
 * @param {Stage} stage
 * @param {Log} log
 * @param {Puzzle} puzzle
 * @param {Rating} before
 * @param {string} label
 * @param {string} key
 */
async function rate(stage, log, { drill, subject, rating, ifRight, ifWrong }, before, label, key) {
  const old = Math.round(before.value);
  const { right, ms } = await stage.pose(drill, label, `Your rating: ${old}.`);
  log.add(eventOf({ kind: "puzzle", idea: drill.idea, rating, right, ms }, key));
  const now = Math.round((right ? ifRight : ifWrong).value);
  const change = `${right ? "+" : "−"}${Math.abs(now - old)}`;
  stage.note(`Your rating: ${now} (${change}). Puzzle: about ${rating}.`, subject);
  return right;
}
