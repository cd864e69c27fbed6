import assert from "node:assert/strict";
import { test } from "node:test";
import { newDevice, openPage, wait } from "./device/device.mjs";
import { begin, leave, lose, mineOf, progress, win } from "./device/games.mjs";
import { exportText, importText, sample } from "./device/stored.mjs";

async function takenBack(page, field = "medium", more = {}) {
  const lost = begin(page, field, "a", more);
  wait(3000);
  await lose(page, lost);
  const practice = lost.takenBack();
  practice.setPaused(false);
  return practice;
}

test("Take back restores the field before a losing chord, with the clock at the loss", async () => {
  const page = await newDevice();
  const solo = begin(page, "8x6/8", "winter", { first: 18 });
  solo.play("flag", 22);
  const before = solo.game.cells.slice();
  wait(4000);
  const { opened, exploded } = solo.play("chord", 21);
  assert.deepEqual([opened.length, exploded.length], [2, 1]);
  wait(60_000);

  const { game, clock } = solo.takenBack();
  assert.deepEqual([game.status, game.shown, clock.ms], ["playing", before, 4000]);
  assert.equal(game.safeLeft, solo.game.safeLeft + 2);
  assert.equal(solo.game.status, "lost");
});

test("the loss stands, whether the practice is left, lost again or won", async () => {
  const page = await newDevice();
  let practice = await takenBack(page, "intermediate", { daily: "2030-01-15" });
  const before = await progress(page);
  await leave(page, practice);
  await lose(page, practice);
  practice = practice.takenBack();
  await win(page, practice);
  assert.equal(practice.game.status, "won");
  assert.deepEqual(await progress(page), before);
  assert.deepEqual([before.results.length, before.results[0].outcome], [1, "lost"]);
});

test("practice is saved inside the first loss, which is all that other readers see", async () => {
  const page = await newDevice();
  const first = await takenBack(page);
  first.play("flag", mineOf(first));
  first.play("reveal", Math.max(...first.game.layout.mines));
  const second = first.takenBack();
  await new page.Save("practice").write(page.toSave(second));

  const later = await openPage();
  const saved = await new later.Save("practice").read();
  assert.deepEqual(later.toRecord(later.fromRecord(saved)), page.toRecord(first.loss));
  assert.deepEqual(later.toSave(later.fromSave(saved)), page.toSave(second));
  assert.equal(later.fromSave(saved).game.status, "playing");
});

test("a backup brings practice to a new device, and one loss with it", async () => {
  const page = await newDevice();
  const saved = page.toSave(await takenBack(page));
  await new page.Save("practice").write(saved);
  const text = await exportText(page);

  const other = await newDevice();
  const [offer] = (await importText(other, text)).offers;
  assert.equal(offer.question, null);
  await offer.take();
  assert.deepEqual(other.toSave(other.fromSave(await new other.Save("practice").read())), saved);
  assert.deepEqual(
    (await other.readResults()).map(({ outcome }) => outcome),
    ["lost"],
  );
  assert.deepEqual((await importText(other, text)).offers, []);
});

test("stored practice opens, and practice that is not of its game is refused", async () => {
  const page = await newDevice();
  const saved = page.checkRecord(JSON.parse(sample("save-1-practice.json")));
  const { game, loss } = page.fromSave(saved);
  assert.deepEqual([game.status, game.minesLeft, loss.game.status], ["playing", 7, "lost"]);
  for (const change of [{ id: "other" }, { moves: "?" }, { practice: saved.practice }]) {
    const practice = { ...saved.practice, ...change };
    assert.throws(() => page.checkRecord({ ...saved, practice }), page.Unreadable);
  }
});
