// Positions, layouts and replays as files that other programs read.

import { address } from "../client/addresses.js";
import { ask } from "../client/api.js";
import { fingerprint } from "../model/checksum.js";
import { mineText } from "../model/position-text.js";
import { download } from "./download.js";
import { dismiss, notify } from "./notices.js";

/** @import { SentReplay } from "../model/replay.js" */
/** @import { SentPosition } from "../model/position-text.js" */

export const FRAGMENT = "#position=";

/** @param {SentPosition} position */
export const analyserAddress = (position) =>
  address(`/analyse${FRAGMENT}${encodeURIComponent(mineText(position))}`);

/**
 * What differs gets a different name.
 * @param {SentPosition | SentReplay} content
 * @param {string} extension
 */
const fileName = (content, extension) =>
  `minewise-${content.width}x${content.height}-${fingerprint(content)}.${extension}`;

/** @param {SentPosition} position */
export function downloadPosition(position) {
  download(fileName(position, "mine"), mineText(position));
}

/**
 * @param {SentReplay} replay
 * @param {"evf" | "mbf"} extension
 */
export async function downloadReplay(replay, extension) {
  try {
    const bytes = atob(await ask("export", { extension, replay }));
    const content = Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
    download(fileName(replay, extension), content);
    dismiss("download");
  } catch (error) {
    notify("download", `The file was not written. ${Object(error).message}`);
    document.getElementById("notices")?.scrollIntoView({ block: "nearest" });
  }
}
