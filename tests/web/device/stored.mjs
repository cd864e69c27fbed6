// What lies on a device, and the backups that go in and out.

import { readFileSync } from "node:fs";

export const sample = (name) =>
  readFileSync(new URL(`../../samples/${name}`, import.meta.url), "utf8");

/** A Beginner win, a minute after the one numbered before it. */
export const result = (number, changes = {}) => ({
  version: 1,
  id: `game${number}`,
  field: "beginner",
  seed: `seed${number}`,
  daily: null,
  outcome: "won",
  ended: Date.parse("2030-01-01T12:00Z") + number * 60_000,
  timeMs: 30_000,
  flags: 3,
  clicks: 30,
  bbbv: 15,
  bbbvSolved: 15,
  noGuess: false,
  hinted: false,
  known: false,
  ...changes,
});

export const backup = (parts) =>
  JSON.stringify({ format: "minewise-backup", version: 1, results: [], replays: [], ...parts });

export const importText = (page, text) => page.importBackup(new Blob([text]));

export const exportText = async (page, ...limit) => (await page.exportBackup(...limit)).file.text();

export const exported = async (page, ...limit) => JSON.parse(await exportText(page, ...limit));

export const put = (page, name, key, value) =>
  page.transact([name], (stores) => void stores[name].put(value, key));

export const valuesIn = (page, name) =>
  page.transact([name], (stores) => page.answer(stores[name].getAll()));

export async function everything(page) {
  const names = ["saves", "results", "replays", "aside"];
  return [{ ...localStorage }, ...(await Promise.all(names.map((name) => valuesIn(page, name))))];
}

export async function setAside(page) {
  const local = Object.entries(localStorage).filter(([key]) => key.startsWith("minewise.aside."));
  const held = await valuesIn(page, "aside");
  return [...local.map(([, text]) => text), ...held.map(({ value }) => value)];
}
