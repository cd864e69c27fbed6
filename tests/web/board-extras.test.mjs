import assert from "node:assert/strict";
import test from "node:test";
import { changedCells, describe, extrasOf } from "../../src/minewise/web/static/board/extras.js";

const [COVERED, FLAGGED] = [9, 10];

function shown(cells, more = {}) {
  const state = { cells: Uint8Array.from(cells), ...more };
  return { cells: state.cells, extras: extrasOf(state) };
}

test("a question mark is named as the state of a covered cell, and of no other", () => {
  const more = { questions: new Set([0, 1, 2]), marks: { safe: [0] } };
  const { cells, extras } = shown([COVERED, FLAGGED, 3], more);
  assert.deepEqual(
    [...cells].map((state, cell) => describe(state, extras.get(cell))),
    ["question mark, ringed: safe", "flagged", "3"],
  );
});

test("only the cells whose state or marks differ are drawn again", () => {
  const before = shown([COVERED, COVERED, COVERED, COVERED, 1], { odds: ["5", "5", "5"] });
  const after = shown([COVERED, COVERED, COVERED, 2, 1], { odds: ["5", "6"] });
  assert.deepEqual([...changedCells(before, after)].sort(), [1, 2, 3]);
});
