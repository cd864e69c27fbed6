import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { progressOf } from "../../src/minewise/web/static/model/progress.js";
import { checkResult } from "../../src/minewise/web/static/model/result.js";
import {
  notWithdrawn,
  unionOfRaces,
  unionOfResults,
} from "../../src/minewise/web/static/model/union.js";
import { draws } from "../../src/minewise/web/static/rules/draws.js";

const sample = new URL("../samples/withdrawn-1.json", import.meta.url);
const WITHDRAWN = checkResult(JSON.parse(readFileSync(sample, "utf8")));
const { withdrawn: _, ...LEFT } = WITHDRAWN;

/** Few values for each key, so that ids collide and ranks tie. */
function randomResult(below) {
  const outcome = ["won", "lost", "abandoned"][below(3)];
  const entries = Object.entries({
    ...LEFT,
    id: `game${below(4)}`,
    field: "beginner",
    seed: `seed${below(2)}`,
    outcome,
    ended: below(3),
    timeMs: 1 + below(3),
    flags: below(2),
    known: !below(3),
    ...(outcome === "abandoned" && below(2) ? { withdrawn: true } : {}),
  });
  return Object.fromEntries(shuffled(entries, below));
}

const shuffled = (items, below) =>
  items
    .map((item) => [below(2 ** 30), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);

const byId = (results) => results.toSorted((a, b) => a.id.localeCompare(b.id));

test("any order, grouping and repetition of merges gives the same set and the same progress", () => {
  for (let seed = 0; seed < 600; seed++) {
    const below = draws(String(seed));
    const results = Array.from({ length: 1 + below(12) }, () => randomResult(below));
    const devices = [[], [], []];
    for (const result of shuffled([...results, ...results], below)) {
      const at = below(3);
      devices[at] = unionOfResults([...devices[at], result]);
    }
    const [whole, merged] = [results, devices.flat()].map(unionOfResults);
    assert.deepEqual(byId(merged), byId(whole));
    assert.deepEqual(progressOf(notWithdrawn(merged)), progressOf(notWithdrawn(whole)));
  }
});

function assertStands(winner, loser) {
  assert.deepEqual(unionOfResults([winner, loser]), [winner]);
  assert.deepEqual(unionOfResults([loser, winner]), [winner]);
}

test("a game's first ending stands, and at one moment the loss", () => {
  assertStands({ ...LEFT, outcome: "won", ended: 1 }, { ...LEFT, outcome: "lost", ended: 2 });
  assertStands({ ...LEFT, outcome: "lost", ended: 1 }, { ...LEFT, outcome: "won", ended: 2 });
  assertStands({ ...LEFT, outcome: "lost" }, { ...LEFT, outcome: "won" });
});

test("a withdrawal cancels the abandoned result, even with the date set back", () => {
  assertStands({ ...WITHDRAWN, ended: 0 }, LEFT);
  assert.deepEqual(notWithdrawn(unionOfResults([LEFT, WITHDRAWN])), []);
});

test("a game that is finished or left again after a withdrawal counts", () => {
  assertStands({ ...LEFT, outcome: "lost" }, WITHDRAWN);
  assertStands({ ...LEFT, timeMs: LEFT.timeMs + 1 }, WITHDRAWN);
});

test("a race's result from the server stands before what was noted on leaving it", () => {
  const noted = { id: "race", outcome: "lost", ended: 1, game: null };
  const told = { id: "race", outcome: "won", ended: 2, game: {} };
  assert.deepEqual([unionOfRaces([noted, told]), unionOfRaces([told, noted])], [[told], [told]]);
});
