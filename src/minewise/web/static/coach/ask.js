// Asking the server, which does all the coach's thinking.

/** @import { Size } from "../rules/size.js" */

const PATIENCE_MS = 30_000;
const UNREACHABLE = "The Minewise server cannot be reached.";

/** Nothing answered, or something that is not Minewise did. */
export class NoServerError extends Error {}

/**
 * Any error but NoServerError has the server's own message, fit to show.
 * @param {string} path
 * @param {unknown} question A Blob is sent as it is, anything else as JSON.
 * @returns {Promise<any>}
 */
export async function ask(path, question) {
  const body = question instanceof Blob ? question : JSON.stringify(question);
  let [ok, answer] = [false, /** @type {any} */ (null)];
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(path, { method: "POST", body, signal });
    [ok, answer] = [response.ok, await response.json()];
  } catch (cause) {
    throw new NoServerError(UNREACHABLE, { cause });
  }
  if (ok) return answer;
  // A proxy in front of a stopped server may answer in JSON too.
  throw answer?.error && typeof answer.error === "string"
    ? new Error(answer.error)
    : new NoServerError(UNREACHABLE);
}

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
