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
export async function callProfile(method, path, body, secret = membership()?.secret) {
  try {
    const response = await fetch(address(path), {
      method,
      body: method === "POST" ? JSON.stringify(body ?? {}) : null,
      headers: secret ? { authorization: `Bearer ${secret}` } : {},
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const answer = await response.json();
    if (response.ok) return answer;
    if (typeof answer?.error === "string") throw new ProfileError(answer.error, response.status);
    throw new Error(`Status ${response.status} came with no reason.`);
  } catch (cause) {
    if (cause instanceof ProfileError) throw cause;
    throw new NoServerError("The Minewise server cannot be reached.", { cause });
  }
}
