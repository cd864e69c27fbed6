// A position as text: on its way to the coach, and as a `.mine` file.

/** @import { Size } from "../rules/size.js" */
/** @typedef {ReturnType<typeof writePosition>} SentPosition */

/**
 * A position as it travels.
 * @param {Size} size
 * @param {Uint8Array} cells
 */
export const writePosition = ({ width, height, mines }, cells) => ({
  width,
  height,
  mines,
  cells: Array.from(cells, (state) => state.toString(16)).join(""),
});

/** @param {string} text A hexadecimal digit for each cell. */
export const readCells = (text) => Uint8Array.from(text, (digit) => Number.parseInt(digit, 16));

/**
 * As `Position.to_text` in Python. It is written here so that a drawing can be saved offline.
 * @param {SentPosition} position
 */
export function mineText({ width, height, mines, cells }) {
  const symbols = cells.replaceAll("9", "H").replace(/[ab]/g, "F");
  const rows = Array.from({ length: height }, (_, row) =>
    symbols.slice(row * width, (row + 1) * width),
  );
  return [`${width}x${height}x${mines}`, ...rows, ""].join("\n");
}
