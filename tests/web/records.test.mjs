import assert from "node:assert/strict";
import { test } from "node:test";
import { achievementsOf } from "../../src/minewise/web/static/model/achievements.js";
import { newDevice, openPage, setDate } from "./device/device.mjs";
import { begin, leave, lose, mineOf, newGame, progress, win } from "./device/games.mjs";
import { result } from "./device/stored.mjs";

const MET = "No record: you have met this field before.";
const BEST = "New best time";

async function deviceWith(...results) {
  const page = await newDevice();
  await page.merge(results, []);
  return page;
}

const bestTime = async (page, group) => (await progress(page)).best.get(group)?.timeMs;

function assertHas(earned, ...lines) {
  for (const line of lines) assert.ok(earned.includes(line), `${line} is not in: ${earned}`);
}

test("only a faster win is a new best time", async () => {
  const page = await deviceWith(result(1, { field: "medium", timeMs: 30_000 }));
  const slower = await win(page, begin(page, "medium", "a"), 31);
  const faster = await win(page, begin(page, "medium", "b"), 29);
  assert.deepEqual([slower.includes(BEST), slower.at(-1)], [false, "Best time: 30.00 s"]);
  assert.deepEqual([faster[0], faster.at(-1)], [BEST, "Best before: 30.00 s"]);
  assert.equal(await bestTime(page, "medium"), 29_000);
});

test("easy has Beginner's records, and a seed pays again on another size", async () => {
  const page = await deviceWith(result(1), result(2, { field: "hard", seed: "a" }));
  const solo = begin(page, "easy", "a");
  assertHas(await win(page, solo), BEST, "Best before: 30.00 s", `+${solo.figures.bbbv} points`);
});

test("a field lost before sets no record, even with the date set back", async () => {
  const page = await newDevice();
  await lose(page, begin(page, "10x14/22", "a"));
  setDate("2029-01-01");
  assertHas(await win(page, begin(page, "medium", "a")), MET);
  assert.equal(await bestTime(page, "medium"), undefined);
});

test("a seed lost before is a new field from another first cell", async () => {
  const page = await newDevice();
  await lose(page, begin(page, "medium", "a"));
  assertHas(await win(page, begin(page, "medium", "a", { first: 0, firstBefore: 45 })), BEST);
});

test("a result that kept no first cell stands for every field of its seed", async () => {
  const page = await deviceWith(result(1, { field: "medium", seed: "a", outcome: "lost" }));
  assertHas(await win(page, begin(page, "medium", "a")), MET);
});

test("a field met before gives no No Flag Win", async () => {
  const page = await newDevice();
  await lose(page, begin(page, "medium", "a"));
  assert.ok(!(await win(page, begin(page, "medium", "a"))).includes("No Flag Win"));
  const goal = achievementsOf(await progress(page)).find(({ name }) => name === "No Flag Win");
  assert.equal(goal.share, 0);
});

test("a flag lifted before the first reveal is no No Flag Win", async () => {
  const page = await newDevice();
  const solo = newGame(page, "medium", "a");
  solo.play("flag", 0);
  solo.play("flag", 0);
  solo.play("reveal", 45);
  assert.ok(!(await win(page, solo)).includes("No Flag Win"));
  assertHas(await win(page, begin(page, "medium", "b")), "No Flag Win");
});

test("a tab that slept while its game went on elsewhere sets no record", async () => {
  const [page, other] = [await newDevice(), await openPage()];
  const solo = begin(page, "medium", "a");
  const there = other.fromRecord(page.toRecord(solo));
  there.play("flag", mineOf(there));
  await leave(other, there);
  assertHas(await win(page, solo), MET);
});

test("a field pays its 3BV once, and points add up to levels", async () => {
  const page = await deviceWith(result(1, { field: "hard", bbbv: 95, bbbvSolved: 95 }));
  await lose(page, begin(page, "medium", "lost"));
  const solo = begin(page, "medium", "a");
  const { bbbv } = solo.figures;
  assertHas(await win(page, solo), `+${bbbv} points`, "Level 2");
  assert.deepEqual(await win(page, begin(page, "medium", "a")), [MET]);
  assert.equal((await progress(page)).points, 95 + bbbv);
});
