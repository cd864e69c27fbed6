import assert from "node:assert/strict";
import { test } from "node:test";
import { readChoice } from "../../src/minewise/web/static/features/leaderboard/address.js";
import { Moves } from "../../src/minewise/web/static/features/race/moves.js";
import {
  checkRaceRecord,
  toLeftRaceRecord,
  toRaceRecord,
} from "../../src/minewise/web/static/model/race-record.js";
import {
  leaderboardPath,
  ratingWords,
  standingWords,
  tellingPlace,
  winWords,
} from "../../src/minewise/web/static/model/ranks.js";
import { newDevice } from "./device/device.mjs";
import { backup, exported, importText, sample } from "./device/stored.mjs";

const RANKED = JSON.parse(sample("race-4.json"));
const TODAY = "2030-01-15";
const RULES = { field: "expert", width: 30, height: 16, mines: 99, lives: 1, hosted: false };
const VIEW = {
  id: "ABCDEF-1",
  opponent: "clock",
  rules: RULES,
  round: 1,
  startsAt: 1000,
  ending: null,
  you: { cells: "", acked: 0, waiting: [], share: 10, lives: 1 },
};

test("a percentile is told only where it says more than the place", () => {
  for (const [place, players, percentile, words] of [
    [1, 1, 100, "the only time so far"],
    [1, 2, 100, "1st of 2"],
    [2, 2, 50, "2nd of 2"],
    [1, 500, 100, "1st of 500"],
    [2, 13, 92, "2nd of 13, 92nd percentile"],
    [52, 52, 1, "52nd of 52"],
    [499, 500, 0, "499th of 500"],
  ]) {
    assert.equal(standingWords({ place, players, percentile }), words);
  }
});

test("a win is told by the longest period of which it is the player's best", () => {
  const told = (...best) => {
    const places = ["day", "week", "all"].map((period, at) => ({
      period,
      place: at + 1,
      players: 5,
      timeMs: 41_230,
      isThisGame: best.includes(period),
    }));
    return winWords(tellingPlace(places), "expert");
  };
  assert.equal(told("day", "week", "all"), "Your best of all time: 3rd of 5.");
  assert.equal(told("day", "week"), "Your best this week: 2nd of 5.");
  assert.equal(told(), "Your best today is still 41.23 s: 1st of 5.");
});

test("a rating that falls or stays says so", () => {
  assert.equal(ratingWords({ before: 1500, after: 1488 }), "Your rating is now 1488 (−12).");
  assert.equal(ratingWords({ before: 1500, after: 1500 }), "Your rating stays at 1500.");
});

test("a leaderboard's address leads back to it", () => {
  for (const choice of [
    { field: "expert", period: "all" },
    { field: "hard", period: "week" },
    { field: "daily", period: "day" },
    { field: "daily", period: "day", date: "2030-01-14" },
  ]) {
    const { search } = new URL(leaderboardPath(choice), "http://localhost");
    assert.deepEqual(readChoice(search, TODAY), { choice, fault: "" });
  }
});

test("a wrong address names its fault, and gives the nearest leaderboard", () => {
  for (const [search, cause, choice] of [
    ["?field=20x12/50&period=week", /field .* ranked/, { field: "beginner", period: "week" }],
    ["?field=Expert&period=constructor", /period/, { field: "expert", period: "all" }],
    ["?field=daily&date=2030-01-16", /date/, { field: "daily", period: "day" }],
    ["?field=daily&date=2029-02-30", /date/, { field: "daily", period: "day" }],
  ]) {
    assert.match(readChoice(search, TODAY).fault, cause);
    assert.deepEqual(readChoice(search, TODAY).choice, choice);
  }
});

test("a ranked game's moves are on a field of its own size", () => {
  const moves = new Moves();
  moves.confirm(VIEW);
  assert.deepEqual([moves.cells.length, moves.minesLeft], [480, 99]);
});

test("a ranked game that was left is kept as a loss on its field", () => {
  const left = checkRaceRecord(toLeftRaceRecord(VIEW, 4000, { resigned: false, cutOff: false }));
  assert.deepEqual(
    [left.version, left.outcome, left.round.field, left.daily],
    [4, "lost", "expert", false],
  );
});

test("a daily whose mines are secret is kept with no game", () => {
  const result = {
    id: VIEW.id,
    outcome: "won",
    reason: "cleared",
    endedAt: 9000,
    timeMs: 8000,
    place: 1,
    players: 1,
    rules: RULES,
    mines: [],
  };
  const kept = checkRaceRecord(toRaceRecord({ ...VIEW, dayEnds: 86_400_000, result }, result));
  assert.deepEqual([kept.daily, kept.timeMs, kept.game], [true, 8000, null]);
});

test("a ranked game goes through a backup, and cannot pass for another kind of race", async () => {
  const page = await newDevice();
  await importText(page, backup({ races: [RANKED] }));
  assert.deepEqual((await exported(page)).races, [RANKED]);
  for (const changes of [
    { version: 1 },
    { version: 3 },
    { opponent: "room" },
    { opponent: "easy" },
  ])
    assert.throws(() => checkRaceRecord({ ...RANKED, ...changes }), /its opponent is/);
  assert.throws(() => checkRaceRecord({ ...RANKED, version: 5 }), /newer Minewise/);
});
