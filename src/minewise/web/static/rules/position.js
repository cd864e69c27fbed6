// The states of a cell, as in minewise/rules/position.py. An open cell is its number, 0 to 8.

export const COVERED = 9;
export const FLAGGED = 10;
export const EXPLODED = 11;

// Only ever drawn, after a loss.
export const MINE = 12;
export const WRONG_FLAG = 13;
