import assert from "node:assert/strict";
import { test } from "node:test";
import { newDevice, openPage, wait } from "./device/device.mjs";
import { begin, mineOf, progress, win } from "./device/games.mjs";
import { exportText, importText, sample, setAside } from "./device/stored.mjs";

const [WHOLE, TAIL] = ["minewise.save.practice", "minewise.save.practice.tail"];

function waste(solo, clicks) {
  for (let click = 0; click < clicks; click++) {
    wait(100);
    solo.play("chord", 45);
  }
}

/** A long game, saved whole and then with a tail of one flag. */
async function longGame(page, solo = begin(page, "100x100/1500", "a")) {
  const save = new page.Save("practice");
  waste(solo, 2000);
  await save.write(page.toSave(solo), true);
  solo.play("flag", mineOf(solo));
  await save.write(page.toSave(solo), true);
  return { solo, save };
}

async function reopened() {
  const page = await openPage();
  return page.toSave(page.fromSave(await new page.Save("practice").read()));
}

test("a move in a long game writes a short tail, and only seldom the whole", async ({ mock }) => {
  const page = await newDevice();
  const { solo, save } = await longGame(page);
  waste(solo, 5000);
  await save.write(page.toSave(solo), true);
  const lengths = [];
  mock.method(Object.getPrototypeOf(localStorage), "setItem", (key, text) => {
    lengths.push(text.length);
    localStorage[key] = text;
  });
  for (let move = 0; move < 700; move++) {
    waste(solo, 1);
    save.peek();
    save.write(page.toSave(solo), true);
  }
  assert.equal(lengths.length, 700);
  assert.equal(lengths.filter((length) => length > 7000).length, 1);
  assert.deepEqual(await reopened(), page.toSave(solo));
});

test("a tail outlives the loss of localStorage, and a pause saves the game whole", async () => {
  const page = await newDevice();
  const { solo, save } = await longGame(page);
  for (const key of [WHOLE, TAIL]) localStorage.removeItem(key);
  assert.deepEqual(await reopened(), page.toSave(solo));
  await save.write(page.toSave(solo));
  assert.equal(JSON.parse(localStorage[WHOLE]).moves, page.toRecord(solo).moves);
  assert.equal(localStorage[TAIL], undefined);
});

test("practice after Take back has a tail too", async () => {
  const page = await newDevice();
  const lost = begin(page, "100x100/1500", "a");
  waste(lost, 2000);
  lost.play("reveal", mineOf(lost));
  const { solo } = await longGame(page, lost.takenBack());
  assert.ok(localStorage[TAIL].length < 6000);
  assert.deepEqual(await reopened(), page.toSave(solo));
});

test("a flag that is withdrawn leaves the save, even where it was saved whole", async () => {
  const page = await newDevice();
  const { solo, save } = await longGame(page);
  await save.write(page.toSave(solo));
  assert.ok(solo.withdraw(mineOf(solo)));
  waste(solo, 2);
  await save.write(page.toSave(solo), true);
  assert.deepEqual(await reopened(), page.toSave(solo));
  assert.doesNotMatch((await reopened()).moves, /F/);
});

test("what an earlier release saves stands before the tail that it knows nothing of", async () => {
  const page = await newDevice();
  const { solo, save } = await longGame(page);
  const whole = JSON.parse(localStorage[WHOLE]);
  const theirs = { ...whole, moves: `${whole.moves}C0.0`, revision: whole.revision + 1 };
  localStorage[WHOLE] = JSON.stringify(theirs);
  assert.deepEqual(save.peek(), theirs);
  await save.write(page.toSave(solo), true);
  assert.deepEqual(await reopened(), page.toSave(solo));
});

test("a stored tail opens, and a damaged one is set aside without costing the game", async () => {
  const page = await newDevice();
  localStorage[WHOLE] = sample("save-1.json");
  localStorage[TAIL] = sample("save-tail-1.json");
  assert.equal((await reopened()).moves, "Ri.0Ft.2sCl.5k");
  localStorage[TAIL] = sample("save-tail-1.json").replace("Cl", "Xl");
  assert.equal((await reopened()).moves, "Ri.0Ft.2s");
  assert.equal((await setAside(page)).length, 1);
});

test("a win on the largest field goes through a backup and a challenge link whole", async () => {
  const page = await newDevice(["model/challenge-link"]);
  const solo = begin(page, "100x100/1500", "a");
  await win(page, solo);
  const { size, layout } = solo.game;
  const sender = { timeMs: 86_400_000, name: "😀".repeat(24) };
  const link = page.challengePath({ size, layout, start: 45, grade: "advanced" }, sender);
  assert.deepEqual(page.readChallenge(link.slice(1)).layout.faces, layout.faces);

  const text = await exportText(page);
  const other = await newDevice();
  await importText(other, text);
  assert.equal((await progress(other)).points, solo.figures.bbbv);
  assert.deepEqual(JSON.parse(await exportText(other)).replays, [page.toRecord(solo)]);
});
