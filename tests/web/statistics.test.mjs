import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { achievementsOf, isFarOff } from "../../src/minewise/web/static/model/achievements.js";
import { filterResults } from "../../src/minewise/web/static/model/game-filter.js";
import { listGames } from "../../src/minewise/web/static/model/game-list.js";
import { progressOf } from "../../src/minewise/web/static/model/progress.js";
import { earnedBy } from "../../src/minewise/web/static/model/rewards.js";
import { checkSettings } from "../../src/minewise/web/static/model/settings.js";
import { trend } from "../../src/minewise/web/static/model/statistics.js";
import * as words from "../../src/minewise/web/static/model/words.js";

// Its clocks go forward on 10 March 2030, and back on 3 November.
process.env.TZ = "America/New_York";

const at = (local) => new Date(local).getTime();
const game = (id, changes = {}) => ({
  id,
  field: "expert",
  seed: id,
  daily: null,
  outcome: "won",
  ended: at("2030-12-01T12:00"),
  timeMs: 120_000,
  flags: 20,
  clicks: 240,
  bbbv: 120,
  bbbvSolved: 120,
  ...changes,
});
const ids = (results) => results.map(({ id }) => id);
const kept = (results, filter, today = "2030-12-25") =>
  ids(filterResults(results, { style: "", period: "", from: "", to: "", ...filter }, today));
const endedAt = (...moments) => moments.map((moment) => game(moment, { ended: at(moment) }));

test("a range holds the whole of both its dates, even a day of 25 hours", () => {
  const moments = ["2030-11-01T23:59", "2030-11-02T00:00", "2030-11-03T23:59", "2030-11-04T00:00"];
  const between = (from, to) => kept(endedAt(...moments), { period: "dates", from, to });
  assert.deepEqual(between("2030-11-02", "2030-11-03"), moments.slice(1, 3));
  assert.deepEqual(between("2030-11-03", "2030-11-02"), moments.slice(1, 3));
  assert.deepEqual(between("2030-11-03", ""), moments.slice(2));
  assert.deepEqual(between("nonsense", "2030-11-01"), moments.slice(0, 1));
  assert.deepEqual(between("0002-01-01", "9999-12-31"), moments);
});

test("the last seven days begin at the player's midnight, six days before today", () => {
  const moments = ["2030-03-05T23:59", "2030-03-06T00:00", "2030-03-12T00:00"];
  const during = (period) => kept(endedAt(...moments), { period }, "2030-03-12");
  assert.deepEqual(during("week"), moments.slice(1));
  assert.deepEqual(during("today"), moments.slice(2));
  assert.deepEqual(during("constructor"), moments);
});

test("a loss before any flag goes with the style last played on its field", () => {
  const early = { outcome: "lost", flags: 0, bbbvSolved: 2 };
  const results = [
    game("first", early),
    game("flagged"),
    game("small", { field: "beginner", flags: 0, bbbv: 5, bbbvSolved: 5 }),
    game("after flagged", early),
    game("long", { ...early, bbbvSolved: 60 }),
    game("after long", early),
  ];
  assert.deepEqual(kept(results, { style: "flags" }), ["flagged", "after flagged"]);
  assert.deepEqual(kept(results, { style: "noflags" }), ["first", "small", "long", "after long"]);
});

test("the history sorts either way with wins first, and filters by field and result", () => {
  const results = [
    game("slow", { timeMs: 200_000, clicks: 130 }),
    game("blast", { outcome: "lost", timeMs: 100, bbbvSolved: 1, clicks: 1 }),
    game("fast", { timeMs: 70_000, bbbv: 200, bbbvSolved: 200, clicks: 300 }),
    game("small", { field: "beginner", timeMs: 70_000, bbbv: 20, bbbvSolved: 20 }),
  ];
  const listed = (listing) =>
    ids(listGames(results, { group: "", outcome: "", sort: "", reversed: false, ...listing }));
  assert.deepEqual(listed({}), ["small", "fast", "blast", "slow"]);
  assert.deepEqual(listed({ sort: "unknown", reversed: true }), ["slow", "blast", "fast", "small"]);
  assert.deepEqual(listed({ sort: "time" }), ["small", "fast", "slow", "blast"]);
  assert.deepEqual(listed({ sort: "time", reversed: true }), ["slow", "small", "fast", "blast"]);
  assert.deepEqual(listed({ sort: "speed" }), ["fast", "slow", "small", "blast"]);
  assert.deepEqual(listed({ sort: "bbbv" }), ["fast", "slow", "small", "blast"]);
  assert.deepEqual(listed({ sort: "efficiency" }), ["slow", "fast", "small", "blast"]);
  assert.deepEqual(listed({ group: "expert", outcome: "won" }), ["fast", "slow"]);
});

test("wins stand on the chart as far apart as their dates", () => {
  const wins = endedAt(...["01", "07", "09", "25"].map((day) => `2030-12-${day}T12:00`));
  const places = (results) => trend(results, "timeMs").map(({ across }) => across);
  assert.deepEqual(places(wins), [0, 6 / 24, 8 / 24, 1]);
  assert.deepEqual(places(wins.slice(0, 1)), [0.5]);
  assert.deepEqual(places([]), []);
});

test("plain seconds reach the clock and a game's time, but not a total", (context) => {
  const texts = () => [words.clockText, words.timeText, words.durationText].map((f) => f(125_409));
  assert.deepEqual(texts(), ["2:05", "2:05.40", "2:05"]);
  context.after(() => words.setPlainSeconds(false));
  words.setPlainSeconds(true);
  assert.deepEqual(texts(), ["125 s", "125.40 s", "2:05"]);
});

test("settings from before plain seconds keep their minutes", () => {
  const old = JSON.parse(readFileSync(new URL("../samples/settings-1.json", import.meta.url)));
  assert.equal(checkSettings(old).plainSeconds, false);
  assert.throws(() => checkSettings({ ...old, plainSeconds: "yes" }), /setting for times/);
});

test("each Expert goal that is earned brings the next into sight, down to 40 seconds", () => {
  const next = (timeMs) => {
    const all = achievementsOf(progressOf([game("a", { timeMs })]));
    const open = all.filter((each) => each.share < 1 && !isFarOff(each, all));
    return open.filter(({ task }) => task.startsWith("Win Expert within")).map(({ name }) => name);
  };
  assert.deepEqual([100_001, 100_000, 70_000, 60_000, 40_001, 40_000].map(next), [
    ["Century"],
    ["Eighty"],
    ["One Minute"],
    ["Master"],
    ["World Class"],
    [],
  ]);
});

test("a win that passes several goals on one field names the hardest", async () => {
  const history = [game("a", { timeMs: 101_000 }), game("b", { timeMs: 55_000 })];
  const { rewards } = await earnedBy(history, "b");
  assert.deepEqual(
    rewards.filter((reward) => reward.startsWith("Achievement")),
    ["Achievement: Fluent", "Achievement: One Minute"],
  );
});
