import assert from "node:assert/strict";
import { test } from "node:test";
import { Moves } from "../../src/minewise/web/static/features/race/moves.js";
import { FLAGGED } from "../../src/minewise/web/static/rules/position.js";

/** A duel's view, in which each move so far has flagged the next cell. */
const viewAfter = (acked) => ({
  rules: { hosted: false },
  you: { acked, cells: "a".repeat(acked).padEnd(new Moves().cells.length, "9"), waiting: [] },
});

test("when a failover has lost answered moves, the next follow on from the last that was kept", () => {
  const moves = new Moves();
  for (const cell of [0, 1, 2, 3]) {
    moves.add("flag", cell, 0);
    moves.nextToSend();
  }
  moves.confirm(viewAfter(3));

  moves.confirm(viewAfter(1));
  moves.sendAgain(true);
  moves.add("flag", 4, 0);

  const sent = [moves.nextToSend(), moves.nextToSend()];
  assert.deepEqual(
    sent.map(({ number, cell }) => `${number}: ${cell}`),
    ["2: 3", "3: 4"],
  );
  const flagged = [...moves.cells.keys()].filter((cell) => moves.cells[cell] === FLAGGED);
  assert.deepEqual(flagged, [0, 3, 4]);
});
