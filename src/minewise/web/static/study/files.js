// Positions, layouts and replays as files that other programs read.

import { ask, NoServerError } from "../coach/ask.js";
import { fingerprint } from "../review/checksum.js";
import { ERRORS } from "../review/messages.js";
import { download } from "../ui/download.js";
import { dismiss, notify } from "../ui/notices.js";

/** @import { SentReplay } from "../review/replay.js" */
/** @typedef {ReturnType<typeof import("../coach/ask.js").writePosition>} SentPosition */

export const FRAGMENT = "#position=";

/**
 * As `Position.to_text` in Python. It is written here so that a drawing can be saved offline.
 * @param {SentPosition} position
 */
function mineText({ width, height, mines, cells }) {
  const symbols = cells.replaceAll("9", "H").replace(/[ab]/g, "F");
  const rows = Array.from({ length: height }, (_, row) =>
    symbols.slice(row * width, (row + 1) * width),
  );
  return [`${width}x${height}x${mines}`, ...rows, ""].join("\n");
}

/** @param {SentPosition} position */
export const analyserAddress = (position) =>
  `/analyse${FRAGMENT}${encodeURIComponent(mineText(position))}`;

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
    const bytes = atob(await ask("/api/export", { extension, replay }));
    const content = Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
    download(fileName(replay, extension), content);
    dismiss("download");
  } catch (error) {
    const away = error instanceof NoServerError;
    notify("download", away ? ERRORS.noExport : String(Object(error).message));
    document.getElementById("notices")?.scrollIntoView({ block: "nearest" });
  }
}
