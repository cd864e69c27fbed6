import assert from "node:assert/strict";
import { test } from "node:test";
import { historyCsv } from "../../src/minewise/web/static/model/csv.js";
import { runsOf, streakOn } from "../../src/minewise/web/static/model/dates.js";
import { earnedBy } from "../../src/minewise/web/static/model/rewards.js";
import { summarise } from "../../src/minewise/web/static/model/statistics.js";
import { result } from "./device/stored.mjs";

// Its clocks go forward on 31 March 2030, and back on 27 October.
process.env.TZ = "Europe/Berlin";

const MET = "No record: you have met this field before.";

const remarksOnLast = async (...history) => (await earnedBy(history, history.at(-1).id)).remarks;

test("the streak is the run of dates that ends today or yesterday", () => {
  for (const [dates, today, streak] of [
    [[], "2030-01-15", 0],
    [["2030-01-14", "2030-01-15", "2030-01-15"], "2030-01-15", 2],
    [["2030-01-14", "2030-01-13"], "2030-01-15", 2],
    [["2030-01-12", "2030-01-13"], "2030-01-15", 0],
    [["2030-01-12", "2030-01-13", "2030-01-15"], "2030-01-15", 1],
    [["2030-02-28", "2030-03-01"], "2030-03-01", 2],
    [["2032-02-28", "2032-03-01"], "2032-03-01", 1],
    [["2030-12-31", "2031-01-01"], "2031-01-02", 2],
    [["2030-03-30", "2030-03-31", "2030-04-01"], "2030-04-01", 3],
    [["2030-10-26", "2030-10-27", "2030-10-28"], "2030-10-28", 3],
    [["2030-01-16"], "2030-01-15", 1],
    [["2031-01-15"], "2030-01-15", 0],
  ]) {
    assert.equal(streakOn(runsOf(dates), today), streak, `${dates} on ${today}`);
  }
});

test("a win with a hint, or on a known field, says why it is no record", async () => {
  const [earlier, fast] = [result(1), (changes) => result(2, { timeMs: 5000, ...changes })];
  const hinted = await remarksOnLast(earlier, fast({ hinted: true }));
  assert.deepEqual(hinted, ["No record: you had a hint."]);
  assert.deepEqual(await remarksOnLast(earlier, fast({ known: true })), [MET]);
});

test("a win rate counts a game left only after its opening and a tenth of its 3BV", () => {
  const left = (number, bbbvSolved, bbbv) =>
    result(number, { outcome: "abandoned", bbbvSolved, bbbv });
  const { played, winRate } = summarise([result(1), left(2, 1, 5), left(3, 2, 21), left(4, 2, 20)]);
  assert.deepEqual([played, winRate], [4, 50]);
});

test("the CSV has no cell that a spreadsheet would work out", () => {
  const cells = new Map([
    ["winter", '"winter"'],
    ['a,"b"', '"a,""b"""'],
    ["зима", '"зима"'],
    ...["=1+1", "+1", "-1", "@A1", " =1", "007"].map((seed) => [seed, `"'${seed}"`]),
    ["a;=1", `"a;'=1"`],
    ["a\n=1", `"a\n'=1"`],
  ]);
  const text = historyCsv([...cells.keys()].map((seed, at) => result(at, { seed })));
  const written = text.split("\r\n").slice(1, -1);
  assert.deepEqual(
    written.map((row) => row.slice(row.indexOf('"'), row.lastIndexOf(","))),
    [...cells.values()],
  );
  assert.doesNotMatch(text, /[,;\t\n]"?[-=+@]/);
});
