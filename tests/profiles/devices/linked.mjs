// Devices with no browser that are linked through a real server. test_devices.py runs what uses them.

import { once } from "node:events";
import { request } from "node:http";
import { Socket } from "node:net";
import { createInterface } from "node:readline";
import { newDevice, openPage, setDate } from "../../web/device/device.mjs";

const MODULES = [
  ...["sync", "unfinished"].map((name) => `features/sync/${name}`),
  ...["erase", "imported-games", "profile", "races", "replays", "result-pages"].map(
    (name) => `storage/${name}`,
  ),
  ...["settings", "take-up", "training"].map((name) => `storage/${name}`),
  "client/profile",
];

const pipe = new Socket({ fd: Number(process.env.HOST_PIPE) }).unref();
const answers = createInterface({ input: pipe });

/** Has the test's Python side `back-up`, `restore` or `kill` the server. */
export async function tellHost(command) {
  pipe.ref().write(`${command}\n`);
  await once(answers, "line");
  pipe.unref();
}

function send(address, { method, body, headers }) {
  const url = process.env.SERVER + address.slice(address.indexOf("/api/"));
  return new Promise((resolve, reject) => {
    const sending = request(
      url,
      { method, headers: Object.fromEntries(headers), agent: false },
      (response) => {
        const status = response.statusCode;
        const text = response.toArray().then((parts) => Buffer.concat(parts).toString());
        text.then((whole) => resolve({ status, ok: status === 200, text: whole }), reject);
      },
    );
    sending.on("error", reject).end(body);
  });
}

/** `carry` stands between a device and the server: it is given the function that sends, and the request. */
export const network = { carry: (sending) => sending(), bytes: 0 };

globalThis.fetch = async (address, options) => {
  const { text, ...response } = await network.carry(() => send(address, options), options);
  network.bytes += text.length + (options.body?.length ?? 0);
  return { ...response, json: async () => JSON.parse(text) };
};

export const inUse = { device: null };

export class Device {
  static async start(date = "2030-01-15T12:00Z") {
    const page = await newDevice(MODULES);
    const device = Object.assign(new Device(), { page, localStorage, indexedDB, date });
    inUse.device = null;
    device.use();
    return device;
  }

  /** Its storage and its clock are the global ones from now on. Gives its page. */
  use() {
    if (inUse.device) inUse.device.date = new Date().toISOString();
    Object.assign(globalThis, { localStorage: this.localStorage, indexedDB: this.indexedDB });
    setDate(this.date);
    inUse.device = this;
    return this.page;
  }

  anotherTab() {
    this.use();
    return openPage(MODULES);
  }

  call(method, action, body) {
    const page = this.use();
    return page.callProfile(page.membership(), method, `/api/profile/${action}`, body);
  }

  async create() {
    this.page.setMembership(await this.call("POST", "create", { name: "Ada" }));
    return this;
  }

  async join(other) {
    const { url } = await other.call("POST", "link");
    const secret = url.split("#link=")[1];
    this.page.setMembership(await this.call("POST", "join", { secret }));
    return this;
  }

  /** As it does by itself. */
  sync(thorough = false) {
    return this.use().syncNow({ thorough });
  }

  /** All that linked devices share. */
  async shared() {
    const page = this.use();
    const byId = (events) => events.toSorted((a, b) => (a.id < b.id ? -1 : 1));
    const results = byId(await page.readResults());
    const counted = new Set(results.filter(({ withdrawn }) => !withdrawn).map(({ id }) => id));
    const { points, level, best, runs } = page.progressOf(await page.readHistory());
    const { theme, plainSeconds, chordOnTap, noGuess, keys } = page.settings;
    return {
      results,
      progress: { points, level, best, runs },
      replays: byId(await page.readReplays())
        .filter(({ id }) => counted.has(id))
        .map(({ id, moves }) => ({ id, moves })),
      races: byId(await page.readRaces()),
      imported: byId(await page.readImported()),
      training: byId(await page.readTraining()),
      settings: { theme, plainSeconds, chordOnTap, noGuess, keys },
    };
  }
}

export async function linkedPair() {
  const phone = await (await Device.start()).create();
  return [phone, await (await Device.start("2001-01-01T00:00Z")).join(phone)];
}
