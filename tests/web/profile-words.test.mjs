import assert from "node:assert/strict";
import { test } from "node:test";
import {
  ago,
  deviceLabel,
  deviceWords,
  secretOfLink,
} from "../../src/minewise/web/static/features/profile/words.js";

const MINUTE = 60_000;
const NOW = new Date(2030, 0, 15, 12).getTime();

test("a device is named for its browser and system, within a name's length", () => {
  const named = [
    ["Safari on iPhone", "(iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1"],
    ["Chrome on iPhone", "(iPhone; CPU iPhone OS 18_0 like Mac OS X) CriOS/130 Safari/604.1"],
    ["Safari on iPad", "(Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1", 5],
    ["Safari on Mac", "(Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1"],
    ["Chrome on Android", "(Linux; Android 10; K) Chrome/130 Mobile Safari/537.36", 5],
    ["Samsung on Android", "(Linux; Android 10; K) SamsungBrowser/26 Chrome/122 Safari/537.36"],
    ["Edge on Windows", "(Windows NT 10.0) Chrome/130 Safari/537.36 Edg/130"],
    ["Firefox on Chromebook", "(X11; CrOS x86_64) Gecko/20100101 Firefox/130"],
    ["Firefox on Linux", "(X11; Linux x86_64) Gecko/20100101 Firefox/130"],
    ["Browser", ""],
  ];
  for (const [label, userAgent, maxTouchPoints = 0] of named) {
    assert.equal(deviceLabel({ userAgent, maxTouchPoints }), label);
    assert.ok(label.length <= 24);
  }
});

test("a moment is told by how long ago it was, and by its date after two days", () => {
  const told = [-5, 0.9, 1, 59, 60, 47 * 60, 48 * 60].map((back) => ago(NOW - back * MINUTE, NOW));
  const later = ["1 minute ago", "59 minutes ago", "1 hour ago", "47 hours ago", "on 13 Jan 2030"];
  assert.deepEqual(told, ["just now", "just now", ...later]);
});

test("a device's last visit is told no more exactly than the server knows it", () => {
  const seen = (back) => deviceWords({ created: NOW - 60 * MINUTE, seen: NOW - back }, false, NOW);
  assert.equal(seen(9 * MINUTE), "Seen in the last 10 minutes. Linked 1 hour ago.");
  assert.equal(seen(11 * MINUTE), "Seen 11 minutes ago. Linked 1 hour ago.");
});

test("a pasted link gives its secret, and a recovery key gives none", () => {
  assert.equal(secretOfLink(" https://mines.example/profile#link=AB12 \n"), "AB12");
  assert.equal(secretOfLink("AB12-CD34"), null);
});
