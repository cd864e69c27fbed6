// What a player can set.

import { isWhole, requireAll, requireVersion } from "./checks.js";

/** Keys are as `KeyboardEvent.key`, in lower case. */
export const DEFAULT_KEYS = {
  up: ["arrowup"],
  down: ["arrowdown"],
  left: ["arrowleft"],
  right: ["arrowright"],
  reveal: ["enter", " "],
  flag: ["f"],
  chord: ["c"],
  pause: ["p"],
  fresh: ["n", "f2"],
  undo: ["u"],
  hint: ["h"],
  takeBack: ["t"],
};

/** @typedef {keyof typeof DEFAULT_KEYS} Action */

export const GRADES = ["basic", "patterns", "advanced"];

export const DEFAULTS = {
  version: 1,
  theme: "system",
  /** A variant of the light theme, because a release without it refuses any other theme's name. */
  classic: false,
  cellSize: 0,
  plainSeconds: false,
  holdMs: 350,
  chordOnTap: "usual",
  questionMarks: false,
  sound: false,
  vibration: true,
  /** The grade of new fields, `any`, or empty for ordinary ones. */
  noGuess: "",
  /** New games are fair, whatever `noGuess` says. */
  fair: false,
  keys: DEFAULT_KEYS,
};

/** @typedef {typeof DEFAULTS} Settings */

/**
 * @param {any} stored
 * @returns {Settings}
 */
export function checkSettings(stored) {
  requireVersion(stored, 1);
  // An action that is newer than these settings does not take a key that the player has bound.
  const taken = Object.values(stored.keys ?? {}).flat();
  const free = Object.entries(DEFAULT_KEYS).map(([action, keys]) => [
    action,
    keys.filter((key) => !taken.includes(key)),
  ]);
  const all = { ...DEFAULTS, ...stored, keys: { ...Object.fromEntries(free), ...stored.keys } };
  requireAll({
    theme: ["system", "light", "dark", "contrast"].includes(all.theme),
    "classic look": typeof all.classic === "boolean",
    "cell size": all.cellSize === 0 || isWhole(all.cellSize, 12, 96),
    "setting for times": typeof all.plainSeconds === "boolean",
    "hold time": isWhole(all.holdMs, 100, 2000),
    "chord setting": ["usual", "always", "chord"].includes(all.chordOnTap),
    "setting for question marks": typeof all.questionMarks === "boolean",
    "sound setting": typeof all.sound === "boolean" && typeof all.vibration === "boolean",
    "no-guess grade": ["", "any", ...GRADES].includes(all.noGuess),
    "setting for fair games": typeof all.fair === "boolean",
    "list of keys": Object.values(all.keys).every(
      (keys) => Array.isArray(keys) && keys.every((key) => typeof key === "string"),
    ),
  });
  return all;
}

/** The theme as the player knows it. @param {Settings} settings */
export const themeOf = ({ theme, classic }) => (classic && theme === "light" ? "classic" : theme);

/** The settings that store it. @param {string} theme */
export const withTheme = (theme) =>
  theme === "classic" ? { theme: "light", classic: true } : { theme, classic: false };

/** @param {string} key */
export const keyName = (key) =>
  key === " " ? "Space" : key.replace("arrow", "").replace(/./, (first) => first.toUpperCase());
