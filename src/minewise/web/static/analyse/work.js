// What is on the page. It is kept in the tab's history, so Back and reload bring it back.

/** @import { SentReplay } from "../review/replay.js" */
/** @import { SentPosition } from "../study/files.js" */

/**
 * What the server made of a paste or a file.
 * @typedef {object} Reading
 * @property {string} format
 * @property {string[]} notes
 * @property {[string, string][]} meanings
 * @property {string[]} doubtful
 * @property {boolean} needsMines
 * @property {SentPosition | null} position
 * @property {SentReplay | null} layout
 * @property {number | null} start
 * @property {SentReplay | null} replay
 */

/**
 * @typedef {object} Source
 * @property {ArrayBuffer} bytes
 * @property {string} name
 * @property {Record<string, string>} meanings Those that the player has given.
 */

/**
 * A field that was read or drawn.
 * @typedef {object} Work
 * @property {SentPosition | null} position With the player's corrections. Null for a layout.
 * @property {boolean} needsMines
 * @property {boolean} editing
 * @property {Reading | null} reading
 * @property {Source | null} source Kept only if its symbols could be read another way.
 */

/** @typedef {{text: string, work: Work | null}} Entry */

const VERSION = 1;
const HEX_COVERED = "9";

/** @returns {Entry} */
export const readEntry = () =>
  history.state?.version === VERSION ? history.state : { text: "", work: null };

/**
 * @param {Entry} entry
 * @param {"pushState" | "replaceState"} how
 */
export function keep({ text, work }, how = "replaceState") {
  try {
    history[how]({ version: VERSION, text, work }, "", location.pathname);
  } catch {
    // Browsers limit how large and how frequent entries are. The page itself works on.
  }
}

/** @returns {Work} */
export const blankWork = () => ({
  position: { width: 9, height: 9, mines: 10, cells: HEX_COVERED.repeat(81) },
  needsMines: false,
  editing: true,
  reading: null,
  source: null,
});

/**
 * @param {Reading} reading
 * @param {Source} source
 * @param {Work | null} earlier The same source, read another way. Its corrections are kept.
 * @returns {Work}
 */
export function workFrom(reading, source, earlier = null) {
  const work = {
    position: reading.position,
    needsMines: reading.needsMines,
    editing: false,
    reading,
    source: reading.meanings.length ? source : null,
  };
  const [now, mended, read] = [reading.position, earlier?.position, earlier?.reading?.position];
  if (!earlier || !now || !mended || !read) return work;
  const [was, is] = [read, now].map((each) => resized(each, mended.width, mended.height).cells);
  const cells = Array.from(mended.cells, (cell, at) => (cell === was[at] ? is[at] : cell)).join("");
  const counted =
    !earlier.needsMines && (earlier.reading?.needsMines || mended.mines !== read.mines);
  return {
    ...work,
    position: { ...mended, cells, mines: counted ? mended.mines : now.mines },
    needsMines: reading.needsMines && !counted,
    editing: earlier.editing,
  };
}

/**
 * Cut, or filled with covered cells, at the right and the bottom.
 * @param {SentPosition} position
 * @param {number} width
 * @param {number} height
 */
export function resized(position, width, height) {
  const rows = Array.from({ length: height }, (_, row) =>
    position.cells
      .slice(row * position.width, (row + 1) * position.width)
      .slice(0, width)
      .padEnd(width, HEX_COVERED),
  );
  return { ...position, width, height, cells: rows.join("") };
}
