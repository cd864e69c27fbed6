import assert from "node:assert/strict";
import { test } from "node:test";
import {
  keepPagesAndCoach,
  wantCoach,
  workOffline,
} from "../../src/minewise/web/static/client/offline.js";

// A real one, which the coach's download opens, would keep Node running.
globalThis.BroadcastChannel = class {};

/** Notes what a page asks of the browser, which has a new release waiting. */
function browserWith(controller) {
  const asked = [];
  const waiting = { postMessage: (message) => asked.push(message) };
  async function register() {
    asked.push("register");
    return Object.assign(new EventTarget(), { waiting });
  }
  const value = { serviceWorker: { controller, register } };
  Object.defineProperty(globalThis, "navigator", { value, configurable: true });
  return asked;
}

test("a release that waits is let in by any page but one with a solo game", async () => {
  const asked = browserWith({});
  await keepPagesAndCoach();
  assert.deepEqual(asked, ["register"]);
  await workOffline();
  assert.deepEqual(asked, ["register", "register", "take over"]);
});

test("after a game the pages are fetched again, unless they are kept", () => {
  for (const [controller, expected] of [
    [null, ["register"]],
    [{}, []],
  ]) {
    const asked = browserWith(controller);
    wantCoach();
    assert.deepEqual(asked, expected);
  }
});
