import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  challengePath,
  readChallenge,
  readSender,
} from "../../src/minewise/web/static/model/challenge-link.js";
import { FairGame } from "../../src/minewise/web/static/model/fair-game.js";
import { checkRecord, fromRecord, toRecord } from "../../src/minewise/web/static/model/record.js";
import { replayOf, writeReplay } from "../../src/minewise/web/static/model/replay.js";
import { readLink, replayPath } from "../../src/minewise/web/static/model/replay-link.js";
import { checkResult } from "../../src/minewise/web/static/model/result.js";
import { Solo } from "../../src/minewise/web/static/model/solo.js";
import { Game } from "../../src/minewise/web/static/rules/game.js";
import { COVERED, FLAGGED } from "../../src/minewise/web/static/rules/position.js";
import { parseSize } from "../../src/minewise/web/static/rules/size.js";
import { newDevice, wait } from "./device/device.mjs";
import { begin, progress, win } from "./device/games.mjs";
import { exportText, importText, result } from "./device/stored.mjs";

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");

const SETUP = { size: parseSize("8x6/8"), seed: "winter", fair: true };

/** A fair game after its first reveal, with a hand that makes moves as the screen does. */
function begun(solo = new Solo(SETUP)) {
  const fair = new FairGame(solo);
  const proceed = () => fair.proceed(({ kind, cell, ms }) => solo.play(kind, cell, ms));
  const make = (kind, cell) => {
    solo.pending.push({ kind, cell, ms: solo.clock.ms });
    return proceed();
  };
  const tell = (answer, move) => {
    fair.learn(fair.question(move), { mines: null, ahead: [], ...answer }, move);
    return proceed();
  };
  if (!solo.moves.length) make("reveal", 18);
  const { cells, layout } = solo.game;
  const numbers = [...cells.keys()].filter(
    (cell) => cells[cell] === COVERED && layout.faces[cell] % 11,
  );
  return { solo, fair, make, tell, proceed, numbers };
}

/** The mines, with the last corner's changed so that this cell holds one. */
const withMineAt = (solo, cell) => [
  ...solo.game.layout.mines.toSorted((a, b) => a - b).slice(0, -1),
  cell,
];

test("a run of moves that the solver has proven ahead is played at once, and no other", () => {
  const { make, tell, numbers } = begun();
  const [a, b, c] = numbers;
  const ahead = [
    [[], [a]],
    [[a], [b]],
    [[a, b], [c]],
  ];
  tell({ ahead });
  assert.deepEqual(
    [a, b, c].map((cell) => make("reveal", cell)),
    [undefined, undefined, undefined],
  );

  const hasty = begun();
  hasty.tell({ ahead });
  hasty.make("reveal", a);
  assert.equal(hasty.make("reveal", c).cell, c);
  assert.equal(hasty.solo.game.cells[c], COVERED);
});

test("moves behind a wait keep their order and their times, and the wait is not charged", () => {
  const { solo, fair, make, tell, numbers } = begun();
  const [a, b, c] = numbers;
  wait(500);
  const first = make("reveal", a);
  wait(120);
  make("flag", b);
  wait(9000);
  make("reveal", c);
  assert.equal(solo.moves.length, 1);
  const { cells, awaited } = fair.pendingOnField;
  assert.deepEqual([awaited, cells[b], solo.game.cells[b]], [[a, c], FLAGGED, COVERED]);
  wait(3000);
  assert.equal(tell({ ahead: [[[], [c]]] }, first), undefined);
  assert.deepEqual(solo.moves.slice(1), [
    { kind: "reveal", cell: a, ms: 500 },
    { kind: "flag", cell: b, ms: 620 },
    { kind: "reveal", cell: c, ms: 1620 },
  ]);
  wait(80);
  assert.equal(solo.clock.ms, 1700);
});

test("once mines have moved, nothing counts that was worked out from the old ones", () => {
  const { solo, fair, make, tell, numbers } = begun();
  const [a, b, c, d] = numbers;
  tell({
    ahead: [
      [[], [c]],
      [[a], [b]],
    ],
  });
  make("reveal", c);
  const late = fair.question();
  tell({ mines: withMineAt(solo, 47) }, make("reveal", a));
  fair.learn(late, { mines: null, ahead: [[[], [b, d]]] });
  assert.equal(make("reveal", b).cell, b);
});

test("a loss drops the moves behind it, and its record replays by the last layout", () => {
  const { solo, make, tell, numbers } = begun();
  const guess = make("reveal", 47);
  wait(200);
  make("reveal", numbers[0]);
  tell({ mines: withMineAt(solo, 47) }, guess);
  const record = checkRecord(toRecord(solo));
  assert.deepEqual([solo.game.status, record.pending, record.ms], ["lost", undefined, 0]);
  assert.deepEqual(fromRecord(record).game.cells, solo.game.cells);
  // As an earlier release reads it.
  assert.deepEqual(fromRecord({ ...record, fair: undefined }).game.cells, solo.game.cells);
  assert.deepEqual(solo.takenBack().game.layout, solo.game.layout);

  const again = new Solo(fromRecord(record).setup);
  again.play("reveal", 18);
  const seeded = new Game(SETUP.size, SETUP.seed);
  seeded.play("reveal", 18);
  assert.deepEqual([again.setup.fair, again.game.layout], [true, seeded.layout]);
});

test("the sample save resumes with its pending move, at that move's time", () => {
  const { revision, ...record } = checkRecord(JSON.parse(sample("save-1-fair.json")));
  assert.deepEqual(toRecord(fromRecord(record)), record);
  const { solo, proceed, tell } = begun(fromRecord(record));
  const move = proceed();
  assert.equal(tell({}, move), move, "nothing is played while the game is paused");
  solo.setPaused(false);
  proceed();
  assert.deepEqual([solo.moves.at(-1), solo.clock.ms, solo.pending], [move, move.ms, []]);
});

test("moves made before the solver could be asked stay a sound save when their wait is refunded", () => {
  const { solo, numbers } = begun();
  for (const cell of numbers.slice(0, 3)) {
    wait(5000);
    solo.pending.push({ kind: "reveal", cell, ms: solo.clock.ms });
    toRecord(solo);
  }
  begun(solo).proceed();
  assert.deepEqual(fromRecord(checkRecord(toRecord(solo))).pending, solo.pending);
});

test("a field begun as a fair game is known elsewhere, though its mines have moved", async () => {
  const page = await newDevice();
  const { solo, make, tell, numbers } = begun();
  tell({ mines: withMineAt(solo, numbers[1]) }, make("reveal", numbers[0]));
  await new page.Save("practice").write(toRecord(solo));
  const isKnown = (first) =>
    new page.Save("daily").otherSlotHolds(begin(page, "8x6/8", "winter", { first }));
  assert.deepEqual([isKnown(18), isKnown(0)], [true, false]);
});

test("pending moves that cannot be are refused", () => {
  const record = JSON.parse(sample("save-1-fair.json"));
  for (const change of [
    { fair: false },
    { pending: "Rzz.1" },
    { pending: "R1.0" },
    { pending: 3 },
  ]) {
    assert.throws(() => checkRecord({ ...record, ...change }), /list of pending moves/);
  }
});

test("links to a fair game say that it is fair, and others are as earlier releases read them", () => {
  const replay = replayOf(JSON.parse(sample("save-1-fair.json")));
  const links = JSON.parse(sample("fair-links-1.json"));
  assert.equal(replayPath(replay), links.replay);
  assert.deepEqual(readLink(links.replay.split("#")[1]), replay);
  assert.equal(writeReplay(replay).fair, true);
  assert.match(replayPath({ ...replay, fair: false }), /#1\./);

  const setup = readChallenge(links.challenge.slice(1));
  assert.deepEqual([setup.fair, setup.start, setup.layout.mines], [true, 18, replay.mines]);
  assert.equal(challengePath(setup, readSender(links.challenge.slice(1))), links.challenge);
  assert.equal(readChallenge(challengePath(setup).slice(1)).fair, true);
});

test("fair games have records of their own, also after a backup", async () => {
  const page = await newDevice();
  const stored = checkResult(JSON.parse(sample("result-1-fair.json")));
  await page.merge([result(1, { timeMs: 2000 }), stored], []);
  const earned = await win(page, begin(page, "beginner", "b", { fair: true }), 9);
  assert.deepEqual([earned[0], earned.at(-1)], ["New best time", "Best before: 30.00 s"]);
  const [file, other] = [await exportText(page), await newDevice()];
  assert.equal(JSON.parse(file).replays[0].fair, true);
  await importText(other, file);
  const { best } = await progress(other);
  assert.deepEqual([best.get("beginner").timeMs, best.get("beginner fair").timeMs], [2000, 9000]);
});
