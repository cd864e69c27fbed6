// The cell size that the player has zoomed to, for each size of field, on this device.

import { requireAll, requireVersion } from "../model/checks.js";
import { readItem, writeText } from "./local.js";

export const [LEAST_SIDE_PX, MOST_SIDE_PX] = [10, 96];

/** @returns {Record<string, number>} */
const readSides = () => readItem("zoom", "zoom", check) ?? {};

/** 0 where there is none. @type {(columns: number, rows: number) => number} */
export const readZoom = (columns, rows) => readSides()[`${columns}x${rows}`] ?? 0;

/** @type {(columns: number, rows: number, side: number) => void} */
export function writeZoom(columns, rows, side) {
  const sides = { ...readSides(), [`${columns}x${rows}`]: side || undefined };
  writeText("zoom", JSON.stringify({ version: 1, sides }));
}

export const forgetZooms = () => writeText("zoom", null);

/** @param {any} value */
function check(value) {
  requireVersion(value, 1);
  /** @param {unknown} side */
  const fits = (side) => typeof side === "number" && side >= LEAST_SIDE_PX && side <= MOST_SIDE_PX;
  requireAll({ "cell size": Object.values(value.sides).every(fits) });
  return value.sides;
}
