// How numbers and sizes are put for people.

/** @import { Size } from "../rules/size.js" */

/**
 * @param {number} count
 * @param {string} noun
 */
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

let plainSeconds = false;

/** Follow the player's setting from now on. @param {boolean} wanted */
export function setPlainSeconds(wanted) {
  plainSeconds = wanted;
}

/**
 * A running clock: 1:05, or 65 s for a player who wants plain seconds.
 * @param {number} ms
 */
export const clockText = (ms) => (plainSeconds ? `${Math.floor(ms / 1000)} s` : durationText(ms));

/**
 * 1:05, or 1:01:05, whatever the setting: for the total of many games.
 * @param {number} ms
 */
export function durationText(ms) {
  const seconds = Math.floor(ms / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(parts[0] ? 0 : 1)
    .map((part, at) => String(part).padStart(at ? 2 : 1, "0"))
    .join(":");
}

/**
 * A finished game's time: 41.23 s, or 2:05.10.
 * @param {number} ms
 */
export function timeText(ms) {
  const hundredths = String(Math.floor(ms / 10) % 100).padStart(2, "0");
  return plainSeconds || ms < 60_000
    ? `${Math.floor(ms / 1000)}.${hundredths} s`
    : `${durationText(ms)}.${hundredths}`;
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} what */
export const notLoaded = (what) => `${what} could not be loaded: no connection. You can play on.`;

/** @param {Size} size */
export const sizeName = (size) => capitalised(size.name ?? "custom");

/** @param {Size} size */
export const sizeWords = (size) => `${size.width}×${size.height}, ${plural(size.mines, "mine")}`;

/** @type {(step: number, steps: number) => string} */
export const stepCount = (step, steps) => `Step ${step} of ${steps}`;

/** @param {number} count */
export const timesMissed = (count) => (count === 1 ? "once" : plural(count, "time"));
