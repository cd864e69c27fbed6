// The one way to `minewise.api`: it chooses between the coach on the device and the server's.

import { hasServer } from "./addresses.js";
import { download } from "./device/download.js";
import { holdsAnyCopy } from "./device/kept.js";
import { askDevice, isOnDevice, isRunning, obtain } from "./device/running.js";
import { MISSING, NoServerError } from "./errors.js";
import { askServer } from "./server.js";

export { NoServerError };

/**
 * With `busy`, the refusal comes from a server's load or limits, and says nothing of the question.
 * @typedef {{answer?: any, refusal?: string, busy?: boolean}} Reply
 */

/** These carry a player's past games, from whichever page. */
const ABOUT_HISTORY = /^(progress\/|training\/game-cards)/;
let pageIsPrivate = false;

/**
 * From now on this page waits for the coach on the device, if it is there, and sends a server
 * nothing but binary replay files.
 */
export function keepQuestionsOnDevice() {
  pageIsPrivate = true;
}

/**
 * Rejects with the signal's reason once that is aborted. Any other error has a message that is fit
 * to show: a NoServerError says what is missing, and the rest are the coach's refusals.
 * @param {string} name One of the questions of `minewise.api`.
 * @param {unknown} question A Blob is sent as it is, anything else as JSON.
 * @param {AbortSignal} [signal] Stops the work, on the device or the server.
 * @returns {Promise<any>}
 */
export async function ask(name, question, signal = new AbortController().signal) {
  const body = question instanceof Blob ? question : JSON.stringify(question);
  const { answer, refusal } = await replyTo(name, body, signal).finally(() =>
    signal.throwIfAborted(),
  );
  if (refusal) throw new Error(refusal);
  return answer;
}

/**
 * For a question that the player did not put. It fetches no coach, and tells no server if the
 * coach is on the device.
 * @param {string} name
 * @param {unknown} question
 * @returns {Promise<any>}
 */
export async function askUnprompted(name, question) {
  const isHere = await isOnDevice();
  if (!isHere && !hasServer) throw new NoServerError(MISSING.network);
  const asking = isHere ? askDevice : askServer;
  const reply = await asking(name, JSON.stringify(question), new AbortController().signal);
  if (reply.refusal) throw new Error(reply.refusal);
  return reply.answer;
}

/** @type {typeof askServer} */
async function replyTo(name, body, signal) {
  const deviceOnly = pageIsPrivate || ABOUT_HISTORY.test(name);
  // A new release's coach is a short wait, since most of its files are here already.
  if (deviceOnly && !(await isOnDevice()) && (await holdsAnyCopy())) await download();
  if (!(await isOnDevice())) {
    if (hasServer) return askServer(name, body, signal);
    await obtain(signal);
  }
  if (!hasServer) return askDevice(name, body, signal);
  if (deviceOnly && !(await isBinary(body))) return askDevice(name, body, signal);

  const settled = new AbortController();
  const wanted = AbortSignal.any([signal, settled.signal]);
  const server = () => askServer(name, body, wanted);
  const starting = !isRunning();
  const device = askDeviceFirst(name, body, wanted);
  try {
    if (!starting) return await device.catch(server);
    const served = server().then((reply) => (reply.busy ? device.catch(() => reply) : reply));
    return await Promise.any([device, served]);
  } catch (cause) {
    throw new NoServerError(MISSING.stoppedAndNoServer, { cause });
  } finally {
    settled.abort();
  }
}

/** Only a server can unpack other programs' binary replays. @type {typeof askServer} */
async function askDeviceFirst(name, body, signal) {
  const reply = await askDevice(name, body, signal);
  if (!reply.refusal || !(await isBinary(body))) return reply;
  return askServer(name, body, signal).catch(() => reply);
}

/** @param {Blob | string} body */
const isBinary = async (body) =>
  body instanceof Blob && new Uint8Array(await body.arrayBuffer()).includes(0);
