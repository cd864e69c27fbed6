import assert from "node:assert/strict";
import { test } from "node:test";
import {
  gamesThatCount,
  inBatches,
  RANKED_GAMES,
  unionOfImported,
  weekOf,
} from "../../src/minewise/web/static/model/summary.js";

const at = (day, hour = 12) => new Date(2030, 0, day, hour).getTime();

test("a week runs from Monday to Sunday where the player is", () => {
  const weeks = [at(6, 23), at(7, 0), at(13, 23)].map(weekOf);
  assert.deepEqual(weeks, ["2029-12-31", "2030-01-07", "2030-01-07"]);
});

test("the latest games are ranked, and each of eight weeks keeps some for the trend", () => {
  const games = Array.from({ length: 12 * 300 }, (_, number) => ({
    ended: at(7 + 7 * Math.floor(number / 300)) + number,
  }));
  const chosen = gamesThatCount(games);
  assert.deepEqual(chosen.slice(-RANKED_GAMES), games.slice(-RANKED_GAMES));
  assert.equal(new Set(chosen.map(({ ended }) => weekOf(ended))).size, 8);
  assert.equal(chosen.length, RANKED_GAMES + 7 * 60);
});

test("of two copies of an imported game the same one stands in either order", () => {
  const copies = [5, 9].map((ended) => ({ id: "a", edition: 1, ended }));
  assert.deepEqual(unionOfImported(copies), [copies[0]]);
  assert.deepEqual(unionOfImported(copies.toReversed()), [copies[0]]);
});

test("games are summed up ten at a time, and long ones alone", () => {
  const clicks = [...Array(12).fill(200), 30_000, 6000, 3000, 6000];
  const batches = inBatches(clicks.map((clicks, id) => ({ id, clicks })));
  assert.deepEqual(batches.slice(1), [[10, 11], [12], [13, 14], [15]]);
  assert.equal(batches[0].length, 10);
});
