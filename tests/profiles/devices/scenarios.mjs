import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { setDate, wait } from "../../web/device/device.mjs";
import { begin, lose, mineOf, outcomes, progress, win } from "../../web/device/games.mjs";
import {
  backup,
  exportText,
  importText,
  put,
  result,
  sample,
  valuesIn,
} from "../../web/device/stored.mjs";
import { Device, linkedPair, network, tellHost } from "./linked.mjs";

const parsed = (name) => JSON.parse(sample(name));
const many = (count, from = 0) => Array.from({ length: count }, (_, at) => result(from + at));
const add = (device, results) => importText(device.use(), backup({ results }));
const countOn = async (device) => (await device.shared()).results.length;

async function syncInTurn(...devices) {
  for (const device of devices) assert.equal((await device.sync()).problem, null);
}

async function pushRaw(device, events) {
  const call = (body) => device.call("POST", "sync", body);
  const { cursor } = await call({ cursor: [0, 0, 0] });
  return call({ cursor, events });
}

async function bytesOf(work) {
  const before = network.bytes;
  await work();
  return network.bytes - before;
}

const { add: addItem, put: putItem } = IDBObjectStore.prototype;

/** From now on these stores of every device take nothing. */
function fillStores(...names) {
  const refusing = (write) =>
    function (...given) {
      if (names.includes(this.name)) throw new DOMException("", "QuotaExceededError");
      return write.apply(this, given);
    };
  Object.assign(IDBObjectStore.prototype, { add: refusing(addItem), put: refusing(putItem) });
}

beforeEach(() => {
  network.carry = (sending) => sending();
  fillStores();
});

test("linking merges two histories, shows progress, and then moves only what is new", async () => {
  const [phone, laptop] = await linkedPair();
  await add(phone, many(1300));
  await add(laptop, many(400, 1100));
  await phone.sync();
  const shown = [];
  laptop.use().watchSync(({ done, total }) => shown.push([done, total]));
  await syncInTurn(laptop, phone);
  assert.ok(shown.some(([done, total]) => done === 1000 && total === 1300));
  assert.equal(await countOn(phone), 1500);
  assert.deepEqual(await laptop.shared(), await phone.shared());
  assert.equal((await valuesIn(laptop.use(), "results")).join("\n").split("\n").length, 1500);
  await win(phone.use(), begin(phone.page, "beginner", "new"));
  assert.ok((await bytesOf(() => syncInTurn(phone, laptop, phone, laptop))) < 3500);
  assert.equal((await laptop.shared()).replays.length, 1);
});

test("each result takes its own replay along, in whatever order the games ended", async () => {
  const [phone, laptop] = await linkedPair();
  for (const days of [[2], [1, 3]]) {
    for (const day of days) {
      const page = phone.use();
      setDate(`2030-02-0${day}T12:00Z`);
      await win(page, begin(page, "beginner", `day${day}`));
    }
    await syncInTurn(phone, laptop);
  }
  assert.equal((await laptop.shared()).replays.length, 3);
  assert.deepEqual(await laptop.shared(), await phone.shared());
});

test("what a tab on the earlier release wrote is not missed", async () => {
  const [phone, laptop] = await linkedPair();
  await phone.sync();
  const [page, race] = [phone.use(), parsed("race-1.json")];
  await page.transact(["results"], (stores) => page.appendToPages(stores, [result(1)]));
  await put(page, "saves", `race.${race.id}`, JSON.stringify(race));
  await put(page, "saves", "training.cards.1", sample("training-1.jsonl").trim());
  await syncInTurn(phone, laptop);
  assert.equal(await countOn(laptop), 1);
  phone.use();
  wait(3_600_001);
  await syncInTurn(phone, laptop);
  assert.deepEqual(await laptop.shared(), await phone.shared());
  assert.deepEqual((await laptop.shared()).races, [race]);
});

test("a damaged event is set aside, and one that only a later release knows waits for it", async () => {
  const [phone, laptop] = await linkedPair();
  const event = (kind, value) => ({ kind, data: JSON.stringify(value) });
  const odd = [
    event("result", { version: 1, id: "cut" }),
    event("result", result(1, { version: 9 })),
    event("constructor", { version: 1 }),
  ];
  await pushRaw(phone, [...odd, event("result", result(2, { seed: "\ud800" }))]);
  await syncInTurn(laptop);
  assert.equal(await countOn(laptop), 1);
  const aside = (await valuesIn(laptop.use(), "aside")).map(({ value }) => value.data);
  assert.deepEqual(aside.sort(), odd.map(({ data }) => data).sort());
  // As this release finds what the one before it could not read.
  await put(laptop.page, "aside", "sync.earlier", {
    from: "sync",
    value: event("result", result(3)),
  });
  await laptop.sync(true);
  assert.equal(await countOn(laptop), 2);
  assert.equal((await valuesIn(laptop.use(), "aside")).length, 3);
});

test("a line that is damaged or too long here holds up no other, and the player is told", async () => {
  const [phone, laptop] = await linkedPair();
  const lines = ["\ud800", "💣".repeat(2 ** 18), JSON.stringify(result(1))];
  await put(phone.use(), "results", 1, lines.join("\n"));
  await syncInTurn(phone, laptop);
  assert.equal(await countOn(laptop), 1);
  assert.equal(laptop.page.syncState().remark, null);
  await put(phone.use(), "saves", "sync.resend", 0);
  assert.match((await phone.sync()).remark, /could not take 2 damaged or oversized items/);
});

test("a device that is short of space goes without replays, and a full one misses nothing", async () => {
  const [phone, laptop] = await linkedPair();
  await win(phone.use(), begin(phone.page, "beginner", "short"));
  await phone.sync();
  fillStores("replays");
  await syncInTurn(laptop);
  assert.deepEqual([await countOn(laptop), (await laptop.shared()).replays], [1, []]);
  assert.deepEqual(laptop.page.failures, [{ kind: "short" }]);
  fillStores();
  await win(phone.use(), begin(phone.page, "beginner", "full"));
  await phone.sync();
  fillStores("replays", "results");
  assert.match((await laptop.sync()).problem, /storage is blocked or full/);
  assert.equal(await countOn(laptop), 1);
  fillStores();
  await syncInTurn(laptop);
  assert.deepEqual([await countOn(laptop), (await laptop.shared()).replays.length], [2, 1]);
});

test("a setting that the ledger's release did not share is shared from now on", async () => {
  const [phone, laptop] = await linkedPair();
  await phone.sync();
  const ledger = (await valuesIn(phone.use(), "saves")).find(({ cursor }) => cursor);
  delete ledger.settings.theme;
  await put(phone.page, "saves", "sync.ledger", ledger);
  phone.page.changeSettings({ theme: "dark" });
  await syncInTurn(phone, laptop);
  assert.equal(laptop.page.settings.theme, "dark");
});

test("settings follow the player whatever the clocks say, and the device's own stay", async () => {
  const [phone, laptop] = await linkedPair();
  phone.use().changeSettings({ theme: "dark", cellSize: 40, sound: true });
  laptop.use().changeSettings({ theme: "light", plainSeconds: true });
  await syncInTurn(phone, laptop, phone);
  const { theme, cellSize, sound } = laptop.page.settings;
  assert.deepEqual([theme, cellSize, sound], ["dark", 0, false]);
  assert.equal(phone.page.settings.plainSeconds, true);
  laptop.use().changeSettings({ theme: "contrast" });
  await syncInTurn(laptop, phone);
  assert.equal(phone.page.settings.theme, "contrast");
  // The echo of a change whose answer was lost must not undo the next one.
  phone.page.changeSettings({ noGuess: "any" });
  network.carry = (sending) => sending().then(() => Promise.reject(new Error("Cut.")));
  assert.match((await phone.sync()).problem, /cannot be reached/);
  network.carry = (sending) => sending();
  phone.page.changeSettings({ noGuess: "basic" });
  await syncInTurn(phone, laptop);
  assert.equal(laptop.page.settings.noGuess, "basic");
});

test("removing imported games removes those same games everywhere, until they are added again", async () => {
  const [phone, laptop] = await linkedPair();
  const game = (id) => ({ ...parsed("imported-1.json"), id });
  const ids = async (device) => (await device.shared()).imported.map(({ id }) => id);
  await phone.use().mergeImported([game("a")]);
  await syncInTurn(phone, laptop);
  await laptop.use().mergeImported([game("b")]);
  await phone.use().removeImported();
  await syncInTurn(laptop, phone, laptop);
  assert.deepEqual([await ids(phone), await ids(laptop)], [["b"], ["b"]]);
  await laptop.use().mergeImported([game("a")]);
  await syncInTurn(laptop, phone);
  assert.deepEqual(await ids(phone), ["a", "b"]);
});

test("an unfinished game is offered, overwrites nothing, and counts once", async () => {
  const [phone, laptop] = await linkedPair();
  const games = [];
  for (const device of [phone, laptop]) {
    games.push(begin(device.use(), "expert", `seed${games.length}`));
    await new device.page.Save("practice").write(device.page.toRecord(games.at(-1)));
  }
  await syncInTurn(phone, laptop);
  const saved = () => new laptop.page.Save("practice").read();
  const offer = await laptop.use().gameOnOffer("practice");
  assert.deepEqual([offer.displaced.id, (await saved()).id], [games[1].id, games[1].id]);
  await offer.take();
  const taken = laptop.page.fromRecord(await saved());
  assert.deepEqual([taken.id, taken.setup.known], [games[0].id, false]);
  taken.setPaused(false);
  await lose(laptop.page, taken);
  await syncInTurn(laptop, phone);
  assert.equal(await phone.use().endedElsewhere("practice"), taken.id);
  await win(phone.page, games[0]);
  await syncInTurn(phone, laptop);
  for (const device of [phone, laptop]) {
    assert.deepEqual((await outcomes(device.use())).sort(), ["abandoned", "lost"]);
    assert.equal(await device.page.gameOnOffer("practice"), null);
  }
});

test("a fair game is taken over with its moved mines, waiting move and question marks", async () => {
  const [phone, laptop] = await linkedPair();
  const moved = begin(phone.use(), "expert", "other", { first: 0 }).game.layout;
  const solo = new phone.page.Solo({ size: moved.size, seed: "fair", fair: true }, [], 0, moved);
  solo.play("reveal", 0);
  solo.pending.push({ kind: "reveal", cell: mineOf(solo), ms: 0 });
  solo.questions.add(mineOf(solo));
  const saved = phone.page.toSave(solo);
  await new phone.page.Save("practice").write(saved);
  await syncInTurn(phone, laptop);
  await (await laptop.use().gameOnOffer("practice")).take();
  const taken = laptop.page.fromSave(await new laptop.page.Save("practice").read());
  assert.deepEqual(laptop.page.toSave(taken), saved);
  taken.setPaused(false);
  await win(laptop.page, taken);
  await syncInTurn(laptop, phone);
  assert.deepEqual([...(await progress(phone.use())).best.keys()], ["expert fair"]);
  const [replay] = await phone.page.readReplays(solo.id);
  assert.deepEqual([replay.fair, replay.layout], [true, saved.layout]);
});

test("a game that grows too long to travel is no longer offered, and its result travels", async () => {
  const [phone, laptop] = await linkedPair();
  const solo = begin(phone.use(), "100x100/1500", "long");
  const isOffered = async () => {
    const page = phone.use();
    await new page.Save("practice").write(page.toRecord(solo));
    await syncInTurn(phone, laptop);
    return Boolean(await laptop.use().gameOnOffer("practice"));
  };
  assert.equal(await isOffered(), true);
  solo.moves.push(...Array(110_000).fill({ kind: "reveal", cell: 45, ms: 0 }));
  assert.equal(await isOffered(), false);
  await lose(phone.use(), solo);
  await syncInTurn(phone, laptop);
  assert.deepEqual(await outcomes(laptop.use()), ["lost"]);
  assert.deepEqual(await laptop.page.readReplays(solo.id), []);
});

test("a game that went two ways sets no record when the other way is taken", async () => {
  const [phone, laptop] = await linkedPair();
  const record = phone.use().toRecord(begin(phone.page, "expert", "fork"));
  for (const [device, kind] of [
    [phone, "flag"],
    [laptop, "chord"],
  ]) {
    const solo = device.use().fromRecord(record);
    solo.setPaused(false);
    solo.play(kind, mineOf(solo));
    await new device.page.Save("practice").write(device.page.toRecord(solo));
    await device.sync();
  }
  const offer = await laptop.use().gameOnOffer("practice");
  assert.ok(offer.displaced);
  await offer.take();
  assert.equal((await new laptop.page.Save("practice").read()).known, true);
});

test("a restored server gets its events back, even once its log is longer than before", async () => {
  const [phone, laptop] = await linkedPair();
  await add(phone, many(2));
  phone.use().changeSettings({ theme: "light" });
  await syncInTurn(phone, laptop);
  await tellHost("back-up");
  await win(phone.use(), begin(phone.page, "beginner", "after"));
  phone.page.changeSettings({ theme: "dark" });
  await phone.sync();
  await tellHost("restore");
  for (const from of [10, 20, 30]) {
    await add(laptop, many(5, from));
    await laptop.sync();
  }
  await syncInTurn(phone, laptop);
  const shared = await laptop.shared();
  assert.deepEqual(
    [shared.results.length, shared.replays.length, shared.settings.theme],
    [18, 1, "dark"],
  );
  assert.deepEqual(await phone.shared(), shared);
});

test("a removed device keeps its games and says so, and no backup holds its secret", async () => {
  const [phone, laptop] = await linkedPair();
  await add(laptop, many(3));
  const { device, secret } = laptop.page.membership();
  assert.ok(!(await exportText(laptop.page)).includes(secret));
  await phone.call("POST", "unlink", { id: device });
  const { removed, problem } = await laptop.sync();
  assert.deepEqual([removed, await countOn(laptop)], [true, 3]);
  assert.match(problem, /no longer linked/);
  await laptop.join(phone);
  await syncInTurn(laptop, phone);
  assert.equal(await countOn(phone), 3);
});

test("a device that is erased during a sync stays empty, and the profile keeps its copy", async () => {
  const [phone, laptop] = await linkedPair();
  await add(phone, many(3));
  await phone.sync();
  globalThis.sessionStorage = {};
  network.carry = (sending) => laptop.page.eraseEverything().then(sending);
  await laptop.sync();
  assert.deepEqual([await valuesIn(laptop.page, "saves"), { ...localStorage }], [[], {}]);
  network.carry = (sending) => sending();
  await syncInTurn(await laptop.join(phone));
  assert.equal(await countOn(laptop), 3);
});

test("the download imports as a backup, with the replay of each game's ending", async () => {
  const [phone] = await linkedPair();
  await importText(phone.use(), sample("backup-1.json"));
  await phone.page.mergeImported([parsed("imported-1.json")]);
  const solo = begin(phone.page, "beginner", "twice");
  phone.page.post(solo);
  await phone.sync();
  await win(phone.page, solo);
  await phone.sync();
  await pushRaw(phone, [{ kind: "result", data: '{"version":1}' }]);
  const file = await phone.call("GET", "download");
  const fresh = await Device.start();
  assert.equal((await importText(fresh.page, JSON.stringify(file))).skipped, 1);
  assert.deepEqual(await fresh.shared(), await phone.shared());
});

test("the stored samples of a linked device open", async () => {
  const page = (await Device.start()).use();
  localStorage.setItem("minewise.profile", sample("profile-1.json"));
  localStorage.setItem("minewise.sync", sample("sync-1.json"));
  assert.deepEqual([page.membership().name, page.syncState().lastWorked], ["Ada", 1893499200000]);
  localStorage.setItem("minewise.sync", sample("sync-1-refused.json"));
  assert.equal(page.syncState().refused, 2);
  localStorage.setItem("minewise.unconfirmed-key", sample("unconfirmed-key-1.json"));
  assert.equal(page.isKeyUnconfirmed(), true);
  const [phone, laptop] = await linkedPair();
  await pushRaw(phone, parsed("sync-events-1.json"));
  await laptop.sync();
  assert.deepEqual(await valuesIn(laptop.page, "aside"), []);
  assert.equal(laptop.page.settings.theme, "dark");
});

test("a stored ledger goes on from its cursor, and sends only what it had not", async () => {
  const page = (await Device.start()).use();
  localStorage.setItem("minewise.profile", sample("profile-1.json"));
  for (const [key, value] of Object.entries(parsed("sync-ledger-1.json"))) {
    await put(page, "saves", key, value);
  }
  await put(page, "results", 1, sample("results-1.jsonl"));
  page.changeSettings({ theme: "dark" });
  const requests = [];
  network.carry = async (_, { body }) => {
    const { cursor, events } = JSON.parse(body);
    requests.push([cursor, events.map(({ data }) => JSON.parse(data).id)]);
    const reply = { outcome: "taken", cursor, events: [], left: 0, refused: [] };
    return { ok: true, text: JSON.stringify(reply) };
  };
  setDate("2030-01-01T12:00Z");
  assert.equal((await page.syncNow({ thorough: false })).refused, 1);
  const unsent = ["gznjb6k5wra3pa1t", "0a1b2c3d"];
  assert.deepEqual(requests, [[[12, 3, 81726354], unsent]]);
  assert.equal((await page.gameOnOffer("practice")).record.seed, "winter");
});
