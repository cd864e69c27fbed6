// Whole games, which end in the outbox as those of the play page do.

import { parseSize } from "../../../src/minewise/web/static/rules/size.js";
import { wait } from "./device.mjs";

export const newGame = (page, field, seed, more) =>
  new page.Solo({ size: parseSize(field), seed, ...more });

export function begin(page, field, seed, { first = 45, ...more } = {}) {
  const solo = newGame(page, field, seed, more);
  solo.play("reveal", first);
  return solo;
}

export const mineOf = (solo) => Math.min(...solo.game.layout.mines);

/** Gives what the win earned. */
export async function win(page, solo, seconds = 1) {
  wait(seconds * 1000);
  const { cells, layout } = solo.game;
  const mines = new Set(layout.mines);
  for (const cell of cells.keys()) {
    if (cells[cell] > 8 && !mines.has(cell)) solo.play("reveal", cell);
  }
  page.post(solo);
  const { rewards, remarks } = await page.earnedBy(await page.readHistory(), solo.id);
  return [...rewards, ...remarks];
}

export async function leave(page, solo) {
  wait(100);
  page.post(solo);
  await page.deliver();
}

export function lose(page, solo) {
  solo.play("reveal", mineOf(solo));
  return leave(page, solo);
}

export const progress = async (page) => page.progressOf(await page.readHistory());

export const outcomes = async (page) => (await page.readHistory()).map(({ outcome }) => outcome);
