// Puts a question to the server.

import { address } from "./addresses.js";
import { MISSING, NoServerError } from "./errors.js";

/** @import { Reply } from "./api.js" */

const PATIENCE_MS = 30_000;

/**
 * Rejects with a NoServerError if nothing answers, or something that is not Minewise does.
 * @param {string} name
 * @param {Blob | string} body
 * @param {AbortSignal} wanted
 * @returns {Promise<Reply>}
 */
export async function askServer(name, body, wanted) {
  try {
    const signal = AbortSignal.any([wanted, AbortSignal.timeout(PATIENCE_MS)]);
    const response = await fetch(address(`/api/${name}`), { method: "POST", body, signal });
    const answer = await response.json();
    if (response.ok) return { answer };
    // A proxy in front of a stopped server may answer in JSON too.
    if (answer?.error && typeof answer.error === "string")
      return { refusal: answer.error, busy: response.status !== 400 };
    throw new Error(`Status ${response.status} came with no reason.`);
  } catch (cause) {
    throw new NoServerError(MISSING.both, { cause });
  }
}
