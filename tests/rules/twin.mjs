// Puts questions to the browser's rules: JSON on standard input, the answers on standard output.

import { json } from "node:stream/consumers";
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
