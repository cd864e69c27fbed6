import assert from "node:assert/strict";
import { test } from "node:test";
import {
  ago,
  deviceLabel,
  deviceWords,
  secretOfLink,
  syncWords,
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

test("syncing says when it last worked, and shows progress only while a long one runs", () => {
  const idle = { running: false, done: 0, total: 0, lastWorked: NOW - 5 * MINUTE, problem: null };
  const told = (changes) => Object.values(syncWords({ ...idle, ...changes }, NOW));
  assert.deepEqual(told({}), ["✓ Synced 5 minutes ago.", "", null]);
  assert.deepEqual(told({ running: true, total: 3 }), told({}));
  assert.deepEqual(told({ done: 900, total: 900 }), told({}));
  assert.deepEqual(told({ problem: "Away." }), ["Last synced 5 minutes ago.", "Away.", null]);
  assert.deepEqual(told({ remark: "But one." }), ["✓ Synced 5 minutes ago.", "But one.", null]);
  assert.deepEqual(told({ lastWorked: null }), ["Not synced yet.", "", null]);
  const long = { running: true, done: 12_500, total: 50_000 };
  assert.deepEqual(told(long), ["Syncing… 25%", "You can play meanwhile.", 0.25]);
});
