// Three devices with wrong clocks play, train and sync over a network that fails in every way.

import assert from "node:assert/strict";
import { draws } from "../../../src/minewise/web/static/rules/draws.js";
import { wait } from "../../web/device/device.mjs";
import { begin, leave, lose, win } from "../../web/device/games.mjs";
import { backup, importText, result, sample } from "../../web/device/stored.mjs";
import { Device, inUse, network, tellHost } from "./linked.mjs";

const [seed, steps] = process.argv.slice(2);
const draw = draws(seed);
const pick = (items) => items[draw(items.length)];
// Ids too follow from the seed.
crypto.getRandomValues = (array) => array.map(() => draw(2 ** (8 * array.BYTES_PER_ELEMENT)));

const [race, imported] = ["race-1.json", "imported-1.json"].map((name) => JSON.parse(sample(name)));
const devices = [];
for (const date of ["2030-01-15T12:00Z", "1999-06-01T00:00Z", "2071-12-31T23:59Z"]) {
  devices.push(await Device.start(date));
}
const made = { results: new Set(), races: new Set(), training: new Set() };
const played = new Set();
const late = [];
let nested = false;

function newGame(page) {
  const solo = begin(page, "beginner", `seed${draw(30)}`);
  made.results.add(solo.id);
  played.add(solo.id);
  return solo;
}

const noted = (kind, id) => made[kind].add(id) && id;

const ACTS = [
  (page) => win(page, newGame(page), 1 + draw(90)),
  (page) => lose(page, newGame(page)),
  async function leaveAndComeBack(page) {
    const solo = newGame(page);
    await leave(page, solo);
    if (draw(2)) await inUse.device.sync();
    page.post(solo, { withdrawn: true });
    await page.deliver();
    if (draw(2)) await win(page, solo);
  },
  async function endOneGameTwice(page) {
    const solo = newGame(page);
    const record = page.toRecord(solo);
    await pick([win, lose, leave])(page, solo);
    const other = pick(devices).use();
    const copy = other.fromRecord(record);
    copy.setPaused(false);
    await pick([win, lose])(other, copy);
  },
  (page) => {
    const id = noted("races", `race${draw(12)}`);
    return page.keepRace({ ...race, id, ...pick([{}, { version: 2, game: null }]) });
  },
  (page) => {
    const id = noted("training", `lesson.${draw(40)}`);
    const lesson = { kind: "lesson", lesson: "single", drill: true };
    return page.keepTraining({ version: 1, id, at: Date.now(), day: "2030-01-15", ...lesson });
  },
  (page) => page.mergeImported([{ ...imported, id: `file${draw(8)}`, ended: Date.now() }]),
  (page) => draw(3) || page.removeImported(),
  (page) =>
    page.changeSettings(
      pick([{ theme: pick(["light", "dark", "system"]) }, { noGuess: pick(["", "any"]) }]),
    ),
  (page) => {
    const numbers = Array.from({ length: 60 }, () => draw(600));
    const results = numbers.map((n) => result(n, { id: noted("results", `game${n}`) }));
    return importText(page, backup({ results }));
  },
];

async function step() {
  const device = pick(devices);
  const page = device.use();
  wait(draw(20 * 60_000));
  if (draw(15) === 0) device.offline = !device.offline;
  if (draw(2)) await pick(ACTS)(page);
  else await pick([page, device.tab]).syncNow({ thorough: false });
}

const cut = () => Promise.reject(new TypeError("The network failed."));
const FAULTS = [
  cut,
  (sending) => sending().then(cut),
  (sending) => sending().then(sending),
  (sending) => late.push(sending) && cut(),
  async (sending) => ({ ...(await sending()), text: '{"outcome":"ta' }),
  async function whileOthersAct(sending) {
    const [device, response] = [inUse.device, await sending()];
    if (nested) return response;
    nested = true;
    await pick(ACTS.slice(4))(device.page);
    const other = pick(devices);
    other.use();
    await other.thirdTab.syncNow({ thorough: false });
    nested = false;
    device.use();
    return response;
  },
];

function faultyNetwork(sending) {
  if (inUse.device.offline) return cut();
  return draw(3) ? sending() : pick(FAULTS)(sending);
}

async function killedDuring(sending) {
  network.carry = faultyNetwork;
  const [sent] = await Promise.allSettled([sending(), tellHost("kill")]);
  return sent.value ?? cut();
}

for (const device of devices) {
  for (let acts = 0; acts < 5; acts++) await pick(ACTS)(device.use());
  await (device === devices[0] ? device.create() : device.join(devices[0]));
  [device.tab, device.thirdTab] = [await device.anotherTab(), await device.anotherTab()];
}
network.carry = faultyNetwork;
for (let at = 1; at <= steps; at++) {
  await step();
  if (late.length && draw(8) === 0)
    await late
      .shift()()
      .catch(() => {});
  if (at === steps / 4) await tellHost("back-up");
  if (at === steps / 2) network.carry = killedDuring;
  if (at === (3 * steps) / 4) await tellHost("restore");
}

network.carry = (sending) => sending();
for (let round = 0; round < 3; round++) {
  for (const device of devices) assert.equal((await device.sync()).problem, null);
}
for (const sending of late) await sending();
const newcomer = await (await Device.start()).join(devices[0]);
await newcomer.sync();

// A tab hears of another's settings by an event, which Node lacks.
for (const device of devices) device.page = await device.anotherTab();
const expected = await newcomer.shared();
for (const device of devices) assert.deepEqual(await device.shared(), expected);
for (const [kind, ids] of Object.entries(made)) {
  assert.deepEqual(
    expected[kind].map(({ id }) => id),
    [...ids].sort(),
  );
}
assert.deepEqual(
  expected.replays.map(({ id }) => id),
  expected.results.filter(({ id, withdrawn }) => played.has(id) && !withdrawn).map(({ id }) => id),
);
