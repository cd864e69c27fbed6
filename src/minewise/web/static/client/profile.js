// Calls the server about profiles and ranks.

import { address } from "./addresses.js";
import { NoServerError } from "./errors.js";

const PATIENCE_MS = 60_000;
const UNLINK_PATIENCE_MS = 3000;

/** The server's refusal. Status 401 means an unknown secret, and 409 a profile at its limit. */
export class ProfileError extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {unknown} error */
export const isUnknown = (error) => error instanceof ProfileError && error.status === 401;

/**
 * Gives the answer. Rejects with a ProfileError, or with a NoServerError if Minewise does not answer.
 * @param {{secret: string} | null} caller A linked device, or null for anyone.
 * @param {"GET" | "POST"} method
 * @param {string} path Such as `/api/profile/rename`.
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export function callProfile(caller, method, path, body) {
  const sent = method === "POST" ? JSON.stringify(body ?? {}) : null;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return request(caller, path, { method, body: sent, signal }, (response) => response.json());
}

/**
 * For a device that has left already. If this fails, it stays listed until another removes it.
 * @param {{device: string, secret: string}} caller
 */
export async function tryToUnlink(caller) {
  const body = JSON.stringify({ id: caller.device });
  const options = { method: "POST", body, signal: AbortSignal.timeout(UNLINK_PATIENCE_MS) };
  await request(caller, "/api/profile/unlink", options, async () => {}).catch(() => {});
}

/**
 * All that the server holds, unparsed and with no time limit, since it can be hundreds of megabytes.
 * @param {{secret: string} | null} caller
 * @returns {Promise<Blob>}
 */
export const downloadProfile = (caller) =>
  request(caller, "/api/profile/download", {}, (response) => response.blob());

/**
 * @param {{secret: string} | null} caller
 * @param {string} path
 * @param {RequestInit} options
 * @param {(response: Response) => Promise<any>} read
 */
async function request(caller, path, options, read) {
  try {
    const headers = new Headers(caller ? { authorization: `Bearer ${caller.secret}` } : {});
    const response = await fetch(address(path), { ...options, headers });
    if (response.ok) return await read(response);
    const answer = await response.json();
    if (typeof answer?.error === "string") throw new ProfileError(answer.error, response.status);
    throw new Error(`Status ${response.status} came with no reason.`);
  } catch (cause) {
    if (cause instanceof ProfileError) throw cause;
    throw new NoServerError("The Minewise server cannot be reached.", { cause });
  }
}
