import assert from "node:assert/strict";
import { test } from "node:test";
import { newDevice, wait } from "./device/device.mjs";
import { begin, mineOf, win } from "./device/games.mjs";
import { sample } from "./device/stored.mjs";

const page = await newDevice(["model/question-marks", "model/settings"]);

// In the game of tests/browser/winter.py, the 1 at CLUE touches MINE and SAFE.
const [CLUE, SAFE, MINE] = [21, 22, 29];
const winter = () => begin(page, "8x6/8", "winter", { first: 18 });

/** Flags as the screen does, and gives what withdraws it. */
function flag(solo, cell, isOn = true) {
  wait(100);
  const withdraw = page.cycleQuestionMark(solo, cell, isOn);
  if (!withdraw) solo.play("flag", cell);
  return withdraw ?? (() => solo.withdraw(cell));
}

function question(solo, cell) {
  flag(solo, cell);
  flag(solo, cell);
}

const stateOf = (solo) => [
  { ...page.toSave(solo), ms: 0 },
  solo.game.cells.slice(),
  solo.game.flagsPlaced,
];

test("flagging cycles through a flag, a question mark and nothing", () => {
  const solo = winter();
  const steps = [1, 2, 3, 4].map(() => {
    flag(solo, MINE);
    return `${solo.game.minesLeft}${solo.questions.has(MINE) ? "?" : ""}`;
  });
  assert.deepEqual(steps, ["7", "8?", "8", "7"]);
});

test("the setting is off at first; then flagging makes no question mark, but removes one", () => {
  assert.equal(page.checkSettings(JSON.parse(sample("settings-1.json"))).questionMarks, false);
  assert.throws(() => page.checkSettings({ version: 1, questionMarks: "yes" }), page.Unreadable);
  const solo = winter();
  question(solo, SAFE);
  for (const cell of [MINE, MINE, SAFE]) flag(solo, cell, false);
  assert.deepEqual([solo.questions.size, solo.game.minesLeft, solo.game.flagsPlaced], [0, 8, 1]);
});

test("a question mark is no flag for a chord, and stops no chord, reveal or spread", () => {
  const solo = winter();
  question(solo, MINE);
  question(solo, SAFE);
  assert.deepEqual(solo.play("chord", CLUE).opened, []);
  question(solo, MINE);
  assert.ok(solo.play("chord", CLUE).opened.includes(SAFE));
  assert.equal(page.toSave(solo).questions, undefined);

  const early = new page.Solo(solo.setup);
  question(early, 18);
  question(early, 19);
  early.play("reveal", 18);
  assert.deepEqual(early.game.cells, winter().game.cells);
});

test("a flag on the way to a question mark costs no No Flag Win; one that stood does", async () => {
  for (const [seed, stands] of [
    ["a", false],
    ["b", true],
  ]) {
    const solo = begin(page, "beginner", seed);
    flag(solo, mineOf(solo));
    if (stands) solo.play("chord", 45);
    flag(solo, mineOf(solo));
    assert.equal(page.toRecord(solo).moves.split("F").length - 1, stands ? 2 : 0);
    await win(page, solo);
    const { noFlagWins } = page.progressOf(await page.readHistory());
    assert.equal(
      noFlagWins.some(({ id }) => id === solo.id),
      !stands,
    );
  }
});

test("each step of the cycle can be withdrawn, as when a long press slides away", () => {
  for (const withMovesBetween of [false, true]) {
    const solo = winter();
    for (let step = 0; step < 3; step++) {
      const before = stateOf(solo);
      flag(solo, MINE)();
      assert.deepEqual(stateOf(solo), before);
      flag(solo, MINE);
      if (withMovesBetween) solo.play("chord", 18);
    }
  }
});

test("question marks are in the save and outlast Take back, but are not in the replay", () => {
  const saved = page.checkRecord(JSON.parse(sample("save-1-questions.json")));
  const solo = page.fromSave(saved);
  assert.deepEqual([...solo.questions], [SAFE]);
  solo.play("reveal", mineOf(solo));
  assert.equal(page.toRecord(solo).questions, undefined);
  assert.deepEqual([...page.fromSave(page.toSave(solo.takenBack())).questions], [SAFE]);
  for (const questions of [[48], "22", null]) {
    assert.throws(() => page.checkRecord({ ...saved, questions }), /question marks/);
  }
});
