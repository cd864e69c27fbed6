import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readLink, replayPath } from "../../src/minewise/web/static/model/replay-link.js";

const sample = new URL("../samples/replay-link-1.json", import.meta.url);
const { fragment, replay } = JSON.parse(readFileSync(sample, "utf8"));

test("version 1 of the link is read whole, and is what is written", () => {
  assert.deepEqual(readLink(fragment), replay);
  assert.equal(replayPath(replay).split("#")[1], fragment);
});

test("no link that is cut or has a character changed is misread", () => {
  for (const [at, was] of [...fragment].entries()) {
    const changed = fragment.slice(0, at) + (was > "Z" ? "A" : "z") + fragment.slice(at + 1);
    for (const text of [changed, fragment.slice(0, at)]) {
      assert.throws(() => readLink(text), RangeError, text);
    }
  }
});
