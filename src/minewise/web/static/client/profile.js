// Calls the server as this device's profile.

import { membership } from "../storage/profile.js";
import { address } from "./addresses.js";
import { NoServerError } from "./errors.js";

const PATIENCE_MS = 60_000;

/** The server's refusal. Status 401 means that it does not know the secret. */
export class ProfileError extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * Gives the answer. Rejects with a ProfileError, or with a NoServerError if Minewise does not answer.
 * @param {"GET" | "POST"} method
 * @param {string} path Such as `/api/profile/rename`.
 * @param {unknown} [body]
 * @param {string} [secret]
 * @returns {Promise<any>}
 */
export function callProfile(method, path, body, secret = membership()?.secret) {
  const sent = method === "POST" ? JSON.stringify(body ?? {}) : null;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return request(path, secret, { method, body: sent, signal }, (response) => response.json());
}

/**
 * All that the server holds, unparsed and with no time limit, since it can be hundreds of megabytes.
 * @returns {Promise<Blob>}
 */
export const downloadProfile = () =>
  request("/api/profile/download", membership()?.secret, {}, (response) => response.blob());

/**
 * @param {string} path
 * @param {string | undefined} secret
 * @param {RequestInit} options
 * @param {(response: Response) => Promise<any>} read
 */
async function request(path, secret, options, read) {
  try {
    const headers = new Headers(secret ? { authorization: `Bearer ${secret}` } : {});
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
