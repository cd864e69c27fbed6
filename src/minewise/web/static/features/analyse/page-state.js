// What is on the page. It is kept in the tab's history, so Back and reload bring it back.

/** @import { SentReplay } from "../../model/replay.js" */
/** @import { SentPosition } from "../../model/position-text.js" */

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
 * @property {GameSummary[] | null} games Those of a set of replays.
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
 * @property {string[] | null} cut For a crop, the sides beyond which the field goes on.
 * @property {SentPosition | null} largest Cells that a smaller size leaves out are kept in this.
 * @property {boolean} editing
 * @property {Reading | null} reading
 * @property {Source | null} source Kept only if its symbols could be read another way.
 */

/** @typedef {{width: number, height: number, mines: number, won: boolean, timeMs: number}} GameSummary */
/** @typedef {{source: Source, games: GameSummary[], notes: string[]}} ReplaySet */
/** @typedef {{text: string, work: Work | null, set?: ReplaySet}} Entry */

const VERSION = 2;
const HEX_COVERED = "9";

/** @returns {Entry} */
export function readEntry() {
  const { version, text, work, set } = history.state ?? {};
  if (version === 1) return { text, work: work && { ...work, cut: null, largest: null } };
  return version === VERSION ? { text, work, set } : { text: "", work: null };
}

/**
 * @param {Entry} entry
 * @param {"pushState" | "replaceState"} how
 */
export function keep({ text, work, set }, how = "replaceState") {
  try {
    history[how]({ version: VERSION, text, work, set }, "", location.pathname);
  } catch {
    // Browsers limit how large and how frequent entries are. The page itself works on.
  }
}

/** @returns {Work} */
export const blankWork = () => ({
  position: { width: 9, height: 9, mines: 10, cells: HEX_COVERED.repeat(81) },
  needsMines: false,
  cut: null,
  largest: null,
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
    cut: null,
    largest: null,
    editing: false,
    reading,
    source: reading.meanings.length ? source : null,
  };
  const [now, shown, read] = [reading.position, earlier?.position, earlier?.reading?.position];
  if (!earlier || !now || !shown || !read) return work;
  const mended = withHidden(shown, earlier.largest);
  const [was, is] = [read, now].map((each) => resized(each, mended.width, mended.height).cells);
  const cells = Array.from(mended.cells, (cell, at) => (cell === was[at] ? is[at] : cell)).join("");
  const counted =
    !earlier.needsMines && (earlier.reading?.needsMines || mended.mines !== read.mines);
  const whole = { ...mended, cells, mines: counted ? mended.mines : now.mines };
  return {
    ...work,
    ...withSize(whole, null, shown.width, shown.height),
    cut: earlier.cut,
    needsMines: reading.needsMines && !counted,
    editing: earlier.editing,
  };
}

/**
 * Another size loses nothing: the cells that it leaves out come back with a larger one.
 * @param {SentPosition} position
 * @param {Work["largest"]} largest
 * @param {number} width
 * @param {number} height
 */
export function withSize(position, largest, width, height) {
  const whole = withHidden(position, largest);
  const hides = width < whole.width || height < whole.height;
  return { position: resized(whole, width, height), largest: hides ? whole : null };
}

/**
 * The position with the cells that its size leaves out.
 * @param {SentPosition} position
 * @param {Work["largest"]} largest
 */
function withHidden(position, largest) {
  if (!largest) return position;
  const width = Math.max(position.width, largest.width);
  const height = Math.max(position.height, largest.height);
  const [shown, hidden] = [position, largest].map((each) => resized(each, width, height).cells);
  const cells = Array.from(shown, (cell, at) =>
    at % width < position.width && at < position.height * width ? cell : hidden[at],
  );
  return { ...position, width, height, cells: cells.join("") };
}

/**
 * Cut, or filled with covered cells, at the right and the bottom.
 * @param {SentPosition} position
 * @param {number} width
 * @param {number} height
 */
function resized(position, width, height) {
  const rows = Array.from({ length: height }, (_, row) =>
    position.cells
      .slice(row * position.width, (row + 1) * position.width)
      .slice(0, width)
      .padEnd(width, HEX_COVERED),
  );
  return { ...position, width, height, cells: rows.join("") };
}
