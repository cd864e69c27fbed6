// The twin of minewise/rules/size.py. In the browser a cell is its index in reading order.

/** @typedef {{width: number, height: number, mines: number, name: string | null}} Size */

/** @type {Size[]} */
export const STANDARD = [
  { width: 9, height: 9, mines: 10, name: "beginner" },
  { width: 16, height: 16, mines: 40, name: "intermediate" },
  { width: 30, height: 16, mines: 99, name: "expert" },
  { width: 10, height: 14, mines: 22, name: "medium" },
  { width: 12, height: 18, mines: 44, name: "hard" },
];

/**
 * What is wrong with a custom size: a message for each part that is out of range.
 * @param {number} width
 * @param {number} height
 * @param {number} mines
 */
export function customFaults(width, height, mines) {
  /** @type {(what: string, value: number, least: number, most: number) => string} */
  const fault = (what, value, least, most) =>
    Number.isInteger(value) && least <= value && value <= most
      ? ""
      : `${what} must be from ${least} to ${most}${Number.isNaN(value) ? "" : `, not ${value}`}.`;
  const sides = { width: fault("Columns", width, 5, 100), height: fault("Rows", height, 5, 100) };
  const area = sides.width || sides.height ? 100 * 100 : width * height;
  return { ...sides, mines: fault("Mines", mines, 1, area - 1) };
}

/**
 * Read a standard name or a custom size. Throws a RangeError that is fit to show.
 * @param {string} text
 * @returns {Size}
 */
export function parseSize(text) {
  const spelling = text.trim().toLowerCase();
  const standard = STANDARD.find(({ name }) => name === spelling.replace(/^easy$/, "beginner"));
  if (standard) return standard;
  const match = /^(-?\d{1,9}) *[x×] *(-?\d{1,9}) *\/ *(-?\d{1,9})$/.exec(spelling);
  if (!match) {
    throw new RangeError(
      `'${text.slice(0, 40)}' is not a size. Use beginner, easy, intermediate, expert, medium ` +
        "or hard, or columns x rows / mines, such as 20x12/50.",
    );
  }
  const [width, height, mines] = match.slice(1).map(Number);
  const fault = Object.values(customFaults(width, height, mines)).find(Boolean);
  if (fault) throw new RangeError(fault);
  return { width, height, mines, name: null };
}

/** @param {Size} size */
export const sizeNumbers = ({ width, height, mines }) => `${width}x${height}/${mines}`;

/** The text that `parseSize` reads back. @param {Size} size */
export const sizeText = (size) => size.name ?? sizeNumbers(size);

/** @type {Map<string, number[][]>} */
const tables = new Map();

/**
 * For each cell, its neighbours in reading order.
 * @param {Size} size
 */
export function around({ width, height }) {
  const key = `${width}x${height}`;
  const table =
    tables.get(key) ??
    Array.from({ length: width * height }, (_, cell) => {
      const [row, column] = [Math.floor(cell / width), cell % width];
      const near = [];
      for (let y = Math.max(row - 1, 0); y < Math.min(row + 2, height); y++) {
        for (let x = Math.max(column - 1, 0); x < Math.min(column + 2, width); x++) {
          if (y !== row || x !== column) near.push(y * width + x);
        }
      }
      return near;
    });
  tables.set(key, table);
  return table;
}
