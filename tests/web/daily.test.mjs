import assert from "node:assert/strict";
import { test } from "node:test";
import { localDate, streakOn } from "../../src/minewise/web/static/model/dates.js";
import { newDevice, setDate } from "./device/device.mjs";
import { begin, progress, win } from "./device/games.mjs";
import { result } from "./device/stored.mjs";

const REWARD = "Daily reward: +100 points";

async function wonOn(...dates) {
  const page = await newDevice();
  const results = dates.map((daily, at) => result(at, { daily, field: "intermediate" }));
  await page.merge(results, []);
  return page;
}

const beginTodays = (page) =>
  begin(page, "intermediate", `daily-${localDate()}`, { daily: localDate() });

const streak = async (page) => streakOn((await progress(page)).runs, localDate());

for (const [name, zone, before, date, after, offset] of [
  ["a leap day", "Asia/Tokyo", "2032-02-28", "2032-02-29", "2032-03-01", "+09:00"],
  ["a year's last day", "America/Lima", "2030-12-30", "2030-12-31", "2031-01-01", "-05:00"],
  ["a short day", "Europe/Berlin", "2030-03-30", "2030-03-31", "2030-04-01", "+02:00"],
  ["a long day", "Europe/Berlin", "2030-10-26", "2030-10-27", "2030-10-28", "+01:00"],
]) {
  test(`a daily begun on ${name} and won after midnight counts for that day`, async () => {
    const page = await wonOn(before);
    setDate(`${date}T23:58${offset}`, zone);
    const earned = await win(page, beginTodays(page), 300);
    assert.ok(earned.includes(REWARD) && earned.includes("2-day streak"), String(earned));
    assert.equal((await progress(page)).dailies.get(date).timeMs, 300_000);
    assert.deepEqual([localDate(), await streak(page)], [after, 2]);
  });
}

test("a date that is won twice adds its 100 points once", async () => {
  const once = await progress(await wonOn("2030-01-14", null));
  const twice = await progress(await wonOn("2030-01-14", "2030-01-14"));
  const never = await progress(await wonOn(null, null));
  assert.deepEqual([once.points, twice.points], [never.points + 100, never.points + 100]);
});

test("across the date line a won date still counts, and earns nothing twice", async () => {
  const page = await wonOn("2030-01-14", "2030-01-15", "2030-01-16");
  setDate("2030-01-15T22:00Z", "Pacific/Honolulu");
  assert.deepEqual([localDate(), await streak(page)], ["2030-01-15", 3]);
  assert.ok(!(await win(page, beginTodays(page))).includes(REWARD));
  setDate("2030-01-17T12:00Z", "Pacific/Auckland");
  assert.equal(await streak(page), 0);
});
