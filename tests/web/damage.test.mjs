import assert from "node:assert/strict";
import { test } from "node:test";
import { newDevice, openPage } from "./device/device.mjs";
import { begin, lose, outcomes } from "./device/games.mjs";
import { exported, put, sample, setAside, valuesIn } from "./device/stored.mjs";

const compact = (kind) => JSON.stringify(JSON.parse(sample(`${kind}-1.json`)));

for (const [name, damage, why] of [
  ["cut short", (text) => text.slice(0, text.length / 2), /^it is damaged$/],
  ["of the wrong shape", () => '{"version":1,"keys":{"up":7},"result":[]}', /damaged|impossible/],
  ["newer", (text) => text.replaceAll('"version":1', '"version":2'), /from a newer Minewise/],
]) {
  test(`every item that is ${name} is set aside, and the rest still loads`, async () => {
    const earlier = await newDevice();
    const [settings, outbox, save, text] = ["settings", "outbox", "save", "replay"].map((kind) =>
      damage(compact(kind)),
    );
    const items = { settings, "outbox.x": outbox, "save.practice": save, "save.daily": save };
    for (const [key, item] of Object.entries(items)) localStorage.setItem(`minewise.${key}`, item);
    const [line, ...sound] = sample("results-1.jsonl").trim().split("\n");
    const replay = text.endsWith("}") ? JSON.parse(text) : text;
    await put(earlier, "saves", "save.practice", save);
    await put(earlier, "results", 1, [damage(line), ...sound].join("\n"));
    await put(earlier, "replays", "x", replay);

    const page = await openPage();
    assert.equal((await exported(page)).results.length, sound.length);
    const expected = [...Object.values(items), save, damage(line), replay];
    const sorted = (values) => values.map((value) => JSON.stringify(value)).sort();
    assert.deepEqual(sorted(await setAside(page)), sorted(expected));
    assert.equal(page.failures.length, expected.length);
    for (const { error } of page.failures) assert.match(page.whyUnreadable(error), why);
  });
}

test("an item set aside is never overwritten, and the other copy saves the game", async () => {
  const first = await newDevice();
  const record = first.toRecord(begin(first, "medium", "a"));
  await new first.Save("practice").write(record);
  for (const text of ["{one", "{two"]) {
    localStorage.setItem("minewise.save.practice", text);
    const { Save } = await openPage();
    assert.deepEqual(await new Save("practice").read(), { ...record, revision: 1 });
  }
  assert.deepEqual(await setAside(first), ["{one", "{two"]);
});

test("a race that an earlier release set aside is taken back", async () => {
  const page = await newDevice();
  const race = JSON.parse(sample("race-2.json"));
  await put(page, "aside", 1, { from: `race.${race.id}`, value: JSON.stringify(race) });
  assert.deepEqual([(await exported(page)).races, await setAside(page)], [[race], []]);
});

test("a database that failed to open once is tried again", async (context) => {
  const page = await newDevice();
  context.mock.method(indexedDB, "open").mock.mockImplementationOnce(() => {
    throw new DOMException("Busy", "UnknownError");
  });
  assert.equal(await new page.Save("practice").read(), null);
  await lose(page, begin(page, "medium", "a"));
  assert.match((await valuesIn(page, "results"))[0], /"outcome":"lost"/);
});

test("a game that ended just before a crash still reaches the history", async () => {
  const before = await newDevice();
  const solo = begin(before, "medium", "a");
  await lose(before, solo);
  await new before.Save("practice").write(before.toRecord(solo));
  const [save] = await valuesIn(before, "saves");
  const page = await newDevice();
  await put(page, "saves", "save.practice", save);
  await new page.Save("practice").read();
  assert.deepEqual(await outcomes(page), ["lost"]);
});
