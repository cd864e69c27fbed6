import assert from "node:assert/strict";
import { test } from "node:test";
import { newDevice } from "./device/device.mjs";
import { begin, leave, lose, outcomes, progress, win } from "./device/games.mjs";
import {
  backup,
  everything,
  exported,
  exportText,
  importText,
  result,
  sample,
  valuesIn,
} from "./device/stored.mjs";

/** How many of its games were new, and how many it has. */
async function importCounts(page, text) {
  const { added, games } = await importText(page, text);
  return [added, games];
}

test("a backup merges on a new device, and a second import changes nothing", async () => {
  const old = await newDevice();
  await win(old, begin(old, "medium", "a"), 12);
  const file = await exportText(old);
  const page = await newDevice();
  await lose(page, begin(page, "medium", "b"));
  assert.deepEqual(await importCounts(page, file), [1, 1]);
  const once = await everything(page);
  assert.deepEqual(await importCounts(page, file), [0, 1]);
  assert.deepEqual(await everything(page), once);
  const { results, best } = await progress(page);
  assert.deepEqual([results.length, best.get("medium").timeMs], [2, 12_000]);
  assert.equal((await valuesIn(page, "replays")).length, 2);
});

test("a bad backup is refused whole, with the cause", async () => {
  const record = JSON.parse(sample("replay-1.json")).game;
  const training = sample("training-1.jsonl").trim().split("\n").map(JSON.parse);
  const afterASoundOne = (changes) => backup({ results: [result(2), result(3, changes)] });
  const withReplay = (changes) =>
    backup({ results: [result(2)], replays: [{ ...record, ...changes }] });
  const page = await newDevice();
  await page.merge([result(1)], []);
  const before = await everything(page);
  for (const [file, cause] of [
    ["", "it is empty"],
    [sample("backup-1.json").slice(0, -40), "it is cut short"],
    ['{"games": []}', "it is not a Minewise backup"],
    [backup({ version: 2 }), "from a newer Minewise"],
    [backup({ results: null }), "its list of results"],
    [afterASoundOne({ timeMs: -1 }), "result 2 cannot be read, as its time"],
    [afterASoundOne({ bbbv: 72, bbbvSolved: 72 }), "its 3BV"],
    [afterASoundOne({ bbbvSolved: 14 }), "its solved 3BV"],
    [afterASoundOne({ clicks: 1, flags: 0 }), "its count of clicks"],
    [afterASoundOne({ field: "5x5/25" }), "its field"],
    [afterASoundOne({ field: "intermediate", daily: "2030-02-29" }), "its daily date"],
    [withReplay({ layout: "f" }), "its layout"],
    [withReplay({ moves: "Rzz.0" }), "its list of moves"],
    [withReplay({ ms: 0 }), "its time"],
    [
      backup({ training: [training[0], { ...training[2], day: "2030-02-30" }] }),
      "training record 2 cannot be read, as its day is missing or impossible",
    ],
  ]) {
    const names = (error) => error instanceof page.Unreadable && error.message.includes(cause);
    await assert.rejects(importText(page, file), names, cause);
  }
  assert.deepEqual(await everything(page), before);
});

test("a backup that would pass the limit leaves out its oldest replays", async () => {
  const page = await newDevice();
  await importText(page, sample("backup-1.json"));
  const whole = await exported(page);
  const cut = await exported(page, (await page.exportBackup()).file.size - 1);
  assert.ok(whole.replays.length);
  assert.deepEqual(cut, { ...whole, replays: whole.replays.slice(1) });
});

test("a backup made before an Undo does not bring back the abandoned game", async () => {
  const page = await newDevice();
  const solo = begin(page, "medium", "a");
  await leave(page, solo);
  assert.deepEqual(await outcomes(page), ["abandoned"]);
  const earlier = await exportText(page);
  page.post(solo, { withdrawn: true });
  assert.deepEqual(await importCounts(page, earlier), [0, 1]);
  const marks = (await exported(page)).results.map(({ withdrawn }) => withdrawn);
  assert.deepEqual([marks, await outcomes(page)], [[true], []]);
});
