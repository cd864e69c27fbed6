import assert from "node:assert/strict";
import { test } from "node:test";
import { Moves } from "../../src/minewise/web/static/features/race/moves.js";
import {
  checkRaceRecord,
  toLeftRaceRecord,
} from "../../src/minewise/web/static/model/race-record.js";
import { COVERED, FLAGGED } from "../../src/minewise/web/static/rules/position.js";
import { newDevice } from "./device/device.mjs";
import { backup, exported, importText, sample, setAside } from "./device/stored.mjs";

const ROUND = JSON.parse(sample("race-3.json"));

/** A room's view. Its field is 3 by 2, with two mines. */
const viewOf = ({ round = 1, cells = "999999", acked = 0, shared = false, ...rest } = {}) => ({
  id: `ROOM-${round}`,
  opponent: shared ? "coop" : "room",
  rules: { field: "3x2/2", width: 3, height: 2, mines: 2, lives: 3, hosted: true, shared },
  round,
  startsAt: 1000,
  ending: null,
  you: { cells, acked, waiting: [], share: 50, lives: 3 },
  ...rest,
});

function withAFlagOnItsWay() {
  const moves = new Moves();
  moves.confirm(viewOf());
  moves.add("flag", 4, 0);
  assert.deepEqual([moves.nextToSend().round, moves.cells[4], moves.minesLeft], [1, FLAGGED, 1]);
  return moves;
}

test("a move on its way keeps its number in the next round, and does not show there", () => {
  const moves = withAFlagOnItsWay();
  moves.confirm(viewOf({ round: 2, cells: "" }));
  assert.deepEqual([...moves.cells], Array(6).fill(COVERED));
  moves.add("reveal", 0, 0);
  const { number, round } = moves.nextToSend();
  assert.deepEqual([number, round], [2, 2]);
});

test("a new socket sends this round's moves again, but no earlier round's and no watcher's", () => {
  for (const [round, seated, sent] of [
    [1, true, true],
    [2, true, false],
    [1, false, false],
  ]) {
    const moves = new Moves(JSON.parse(JSON.stringify(withAFlagOnItsWay().backlog)));
    moves.confirm(viewOf({ round }));
    moves.sendAgain(seated);
    assert.equal(moves.hasUnsent, sent);
  }
});

test("a chord in co-op carries the flags that its player saw, and learns if they had changed", () => {
  const moves = new Moves();
  moves.confirm(viewOf({ shared: true, cells: "b29999" }));
  moves.add("flag", 5, 0);
  moves.add("chord", 1, 0);
  moves.nextToSend();
  assert.deepEqual(moves.nextToSend().flags, [0, 5]);
  assert.ok(moves.confirm(viewOf({ shared: true, cells: "b299a9", acked: 2 })).outdated);
});

test("a round that was left is lost, unless its field was cleared and the place is unknown", () => {
  const left = (ending) => {
    const record = toLeftRaceRecord(viewOf({ ending }), 4000, { resigned: false, cutOff: false });
    const { outcome, reason, timeMs } = checkRaceRecord(record);
    return [outcome, reason, timeMs];
  };
  assert.deepEqual(left(null), ["lost", "absent", 3000]);
  assert.deepEqual(left("lives"), ["lost", "lives", 3000]);
  assert.deepEqual(left("cleared"), ["void", "cleared", 3000]);
});

test("a round goes through a backup beside duels of the earlier versions", async () => {
  const page = await newDevice();
  const races = ["race-1.json", "race-2.json", "race-3.json"].map((name) =>
    JSON.parse(sample(name)),
  );
  await importText(page, backup({ races }));
  assert.deepEqual(new Set((await exported(page)).races), new Set(races));
});

test("an impossible round is refused", () => {
  const round = (changes) => ({ round: { ...ROUND.round, ...changes } });
  for (const [changes, cause] of [
    [round({ place: 3 }), /its round is/],
    [round({ lives: 0 }), /its round is/],
    [round({ field: "huge" }), /its field is/],
    [{ round: undefined }, /its round is/],
    [{ opponent: "friend" }, /its opponent is/],
    [{ version: 2 }, /its opponent is/],
  ]) {
    assert.throws(() => checkRaceRecord({ ...ROUND, ...changes }), cause);
  }
});

test("an unfinished round opens, and is counted once its room has gone on to another", async () => {
  const page = await newDevice();
  const kept = JSON.parse(sample("unfinished-race-2.json"));
  localStorage.setItem("minewise.unfinished-race.HNFG9W", JSON.stringify(kept));
  globalThis.history = {};
  // An open channel would keep Node running.
  globalThis.BroadcastChannel = class extends EventTarget {};
  const { readUnfinished, settleEarlierRound } = await import(
    "../../src/minewise/web/static/features/race/unfinished.js?page=0"
  );
  await settleEarlierRound({ code: "HNFG9W", id: kept.record.id });
  assert.deepEqual(readUnfinished("HNFG9W"), kept);
  await settleEarlierRound({ code: "HNFG9W", id: "another" });
  assert.equal(readUnfinished("HNFG9W"), null);
  assert.deepEqual([(await exported(page)).races, await setAside(page)], [[kept.record], []]);
});
