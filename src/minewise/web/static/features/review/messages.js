// Every sentence that the review page makes itself. What the coach says comes from Python.

import { placeWords } from "../../model/race.js";
import { plural } from "../../model/words.js";

export const ENDINGS = { win: "Won", loss: "Lost", unfinished: "Unfinished" };

/** For one side of a race whose outcome is not known, as in a link. */
export const FIELD_ENDINGS = { win: "Cleared", loss: "Out of lives", unfinished: "Not cleared" };

/** @type {Record<string, (rival: string) => string>} */
export const RACE_OUTCOMES = {
  won: (rival) => `Won against ${rival}`,
  lost: (rival) => `Lost to ${rival}`,
  draw: (rival) => `Drew with ${rival}`,
  void: (rival) => `No winner against ${rival}`,
};

/** @param {import("../../model/race-record.js").RaceRecord} race A room's round. */
export function roundEnding({ opponent, outcome, round }) {
  if (opponent === "coop")
    return `${outcome === "won" ? "Cleared" : "Not cleared"} in co-op, with the whole team's moves`;
  return round?.place && round.players
    ? `${placeWords(round.place, round.players, outcome === "draw")} in a room`
    : "A round that did not count";
}

/** @param {string} time */
export const timeToBeat = (time) =>
  `The link carries your time, ${time}, and your name if you give one.`;

export const RACE = "Race";
export const THE_END = "The end";
export const FIGURES = {
  time: "Time",
  lastMove: "Last move",
  bbbv: "3BV",
  speed: "3BV/s",
  efficiency: "Efficiency",
  clicks: "Clicks",
  fewest: "Fewest found",
  travel: "Travel",
};
export const TIME_TABLE = "Time by idea";
export const TIME_COLUMNS = ["Spent on", "In all", "A move", "Your usual"];
export const TRAIN = "Train";
/** @param {number} count */
export const fewestClicks = (count) => ({
  label: "Fewest clicks",
  title: `This field can be cleared in ${plural(count, "click")}.`,
  sentence: "It is the shortest way found, knowing where the mines are. Its moves are not judged.",
});
export const PLAY = "Play the replay";
export const PAUSE = "Pause the replay";

const ELSEWHERE = "Games are kept in the browser that played them. To pass one on, share its link.";
export const ERRORS = {
  noChoice: "Choose a game from your history.",
  fileGone: "This tab no longer holds the file. Open the file again.",
  replayDropped: "This game's replay was dropped to save space. Its result is kept.",
  leftRace: "You left this race before its end, so it has no replay.",
  unknownGame: `This game is not in your history. ${ELSEWHERE}`,
  unknownRace: `This race is not in your history. ${ELSEWHERE}`,
};

/** @param {string} cause */
export const badLink = (cause) => `This link cannot be opened. ${cause}`;

/** @param {string} size */
export const noGuess = (size) => `${size}, no-guess`;
/** @param {string} size */
export const fairGame = (size) => `${size}, fair`;

/** @type {(move: number, label: string) => string} */
export const moveLabel = (move, label) => `Move ${move} · ${label}`;

/** @type {(percent: number, time: string) => string} */
export const shareOpened = (percent, time) =>
  `${percent}% of the safe cells were opened in ${time}.`;

/** @type {(move: number, moves: number, time: string, label: string) => string} */
export const sliderAtMove = (move, moves, time, label) =>
  `Move ${move} of ${moves}, at ${time}: ${label}`;

/** @param {string} time */
export const sliderAtEnd = (time) => `The end, at ${time}`;

/** @param {number} percent */
export const progressChart = (percent) =>
  `Progress over time, up to ${percent}% of the safe cells opened`;

/** @param {string} time */
export const onCourse = (time) => `At that speed, the game was on course for ${time}.`;

/** @param {number} count */
export const cells = (count) => (count === 1 ? "1 cell" : `${count} cells`);

/** @param {string} name */
export const train = (name) => `Train: ${name}`;

/** @param {string} subject */
export const practise = (subject) => `Practise ${subject}`;

/** @param {number} move */
export const practiceFrom = (move) => `Practice from move ${move}. It changes no statistic.`;
