// Puts questions to the browser's rules: JSON on standard input, the answers on standard output.

import { json } from "node:stream/consumers";
import { Timeline } from "../../src/minewise/web/static/features/review/timeline.js";
import {
  mineText,
  readCells,
  writePosition,
} from "../../src/minewise/web/static/model/position-text.js";
import { LIVES, LONGEST_NAME, OPPONENTS, SIZE } from "../../src/minewise/web/static/model/race.js";
import { DAILY_SIZE, PERIODS, RANKED_FIELDS } from "../../src/minewise/web/static/model/ranks.js";
import { toRecord } from "../../src/minewise/web/static/model/record.js";
import { replayOf, writeReplay } from "../../src/minewise/web/static/model/replay.js";
import { readLink } from "../../src/minewise/web/static/model/replay-link.js";
import { efficiency, speed } from "../../src/minewise/web/static/model/result.js";
import { Solo } from "../../src/minewise/web/static/model/solo.js";
import { draws } from "../../src/minewise/web/static/rules/draws.js";
import { Game } from "../../src/minewise/web/static/rules/game.js";
import { parseSize } from "../../src/minewise/web/static/rules/size.js";

const answers = {
  draws: ({ key, bounds }) => bounds.map(draws(key)),

  size(text) {
    try {
      return parseSize(text);
    } catch (error) {
      if (error instanceof RangeError) return error.message;
      throw error;
    }
  },

  link: readLink,

  race: () => ({
    size: SIZE,
    lives: LIVES,
    longestName: LONGEST_NAME,
    opponents: Object.keys(OPPONENTS),
    ranked: RANKED_FIELDS,
    dailySize: DAILY_SIZE,
    periods: Object.keys(PERIODS),
  }),

  record({ size, seed, moves }) {
    const timed = moves.map(([kind, cell], at) => ({ kind, cell, ms: 70 * at }));
    const solo = new Solo({ size, seed }, timed, timed.at(-1).ms);
    const record = toRecord(solo);
    const position = writePosition(size, solo.game.cells);
    return {
      record,
      replay: writeReplay(replayOf(record)),
      speed: speed(solo.figures),
      efficiency: efficiency(solo.figures),
      position,
      cells: [...readCells(position.cells)],
      text: mineText(position),
    };
  },

  timeline({ record, review }) {
    const timeline = new Timeline(replayOf(record), review);
    return timeline.replay.moves.map((_, at) => [...timeline.position(at)]);
  },

  game({ size, seed, moves }) {
    const game = new Game(size, seed);
    const hex = (cells) => Buffer.from(cells).toString("hex");
    const states = moves.map(([kind, cell]) => ({
      ...game.play(kind, cell),
      cells: hex(game.cells),
      status: game.status,
      minesLeft: game.minesLeft,
      flagsPlaced: game.flagsPlaced,
    }));
    const mines = game.layout.mines.toSorted((a, b) => a - b);
    return { states, mines, shown: hex(game.shown), ...game.layout.measure(game.cells) };
  },
};

const questions = await json(process.stdin);
process.stdout.write(JSON.stringify(questions.map(answers[process.argv[2]])));
