import assert from "node:assert/strict";
import { test } from "node:test";
import {
  challengePath,
  readChallenge,
  readSender,
  winText,
} from "../../src/minewise/web/static/model/challenge-link.js";
import { sample } from "./device/stored.mjs";

const [PLAIN, TIMED] = [1, 2].map((version) => sample(`challenge-${version}.txt`).trim().slice(1));
const linkFrom = (sender) => challengePath(readChallenge(PLAIN), sender).slice(1);

test("both versions open the same field, and only the second has a sender", () => {
  assert.deepEqual(readChallenge(TIMED), readChallenge(PLAIN));
  assert.equal(readSender(PLAIN), null);
  assert.deepEqual(readSender(`${TIMED}).`), { timeMs: 42_000, name: "Zoë <b>.", hinted: false });
  assert.equal(linkFrom(), PLAIN);
});

test("a win with a hint says so, and that cannot be taken out of the link", () => {
  const hinted = sample("challenge-2-hinted.txt").trim().slice(1);
  assert.equal(linkFrom({ ...readSender(TIMED), hinted: true }), hinted);
  assert.equal(winText(readSender(hinted)), "42.00 s with a hint");
  assert.throws(() => readSender(hinted.replace("42000h", "42000")), /was changed/);
});

test("a name may be empty or in any script, and loses what could hide or reorder it", () => {
  for (const [name, read = name] of [[""], ["😀".repeat(24)], ["\u202eab\nc", "abc"]]) {
    assert.equal(readSender(linkFrom({ timeMs: 0, name })).name, read);
  }
});

test("a changed or impossible time or name is refused", () => {
  for (const [link, cause] of [
    [TIMED.replace("42000", "41000"), /missing or was changed/],
    [linkFrom({ timeMs: -1, name: "" }), /its time is/],
    [linkFrom({ timeMs: 1, name: "a".repeat(25) }), /its name is/],
  ]) {
    assert.throws(() => readChallenge(link), cause);
  }
});
