// Asking the server, which does all the coach's thinking.

import { address } from "./addresses.js";

const PATIENCE_MS = 30_000;
const UNREACHABLE = "The Minewise server cannot be reached.";

/** Nothing answered, or something that is not Minewise did. */
export class NoServerError extends Error {}

/**
 * Any error but NoServerError has the server's own message, fit to show.
 * @param {string} name One of the questions of `minewise.api`.
 * @param {unknown} question A Blob is sent as it is, anything else as JSON.
 * @returns {Promise<any>}
 */
export async function ask(name, question) {
  const body = question instanceof Blob ? question : JSON.stringify(question);
  let [ok, answer] = [false, /** @type {any} */ (null)];
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(address(`/api/${name}`), { method: "POST", body, signal });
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
