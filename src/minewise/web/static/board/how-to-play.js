// How a move is made with the controls that this device has.

import { keyName } from "../model/settings.js";
import { settings } from "../storage/settings.js";

/** @import { MoveKind } from "../rules/game.js" */

const BY_TOUCH = {
  reveal: "Tap a cell to open it.",
  flag: "Hold a cell to flag it.",
  chord: "Tap the number to chord it.",
  chordByMode: "Choose Chord, then tap the number.",
};
const BY_MOUSE = {
  reveal: "Click a cell to open it.",
  flag: "Right-click a cell to flag it.",
  chord: "Click the number to chord it.",
  chordByMode: "Click the number with both buttons to chord it.",
};
/** @type {Record<MoveKind, (key: string) => string>} */
const BY_KEYS = {
  reveal: (key) => `${key} opens the selected cell.`,
  flag: (key) => `${key} flags the selected cell.`,
  chord: (key) => `${key} chords the selected number.`,
};

/**
 * @param {MoveKind[]} kinds
 * @param {boolean} keyed Whether the player has been using the keys.
 */
export function howToPlay(kinds, keyed) {
  const words = matchMedia("(pointer: coarse)").matches ? BY_TOUCH : BY_MOUSE;
  /** @param {MoveKind} kind */
  const sentence = (kind) => {
    const [key] = settings.keys[kind];
    if (keyed && key) return BY_KEYS[kind](keyName(key));
    return kind === "chord" && settings.chordOnTap === "chord" ? words.chordByMode : words[kind];
  };
  return kinds.map(sentence).join(" ");
}
