// Says once where a player would otherwise find out too late: Settings has the ways out.

import { address } from "../../client/addresses.js";
import { readText, writeText } from "../../storage/local.js";
import { notify } from "../../ui/notices.js";

const PLAIN_HTTP = "Over plain HTTP, this browser cannot keep Minewise for offline play.";
const EMPTY_COPY = "This Home Screen copy starts empty. You can bring your games from the browser.";

/** @type {(topic: string, text: string) => void} */
function adviseOnce(topic, text) {
  const item = `advised.${topic}`;
  if (readText(item) !== null || !writeText(item, JSON.stringify({ version: 1 }))) return;
  notify("advice", text, { How: () => location.assign(address("/settings#offline")) });
}

/** After a game, so that a newcomer's first screen holds only the field. */
export function adviseOnPlainHttp() {
  if (!isSecureContext) adviseOnce("plain-http", PLAIN_HTTP);
}

/**
 * Only iOS has `standalone`, and only there does an installed copy have storage of its own.
 * @param {() => Promise<boolean>} hasGames
 */
export async function adviseOnHomeScreen(hasGames) {
  const installed = /** @type {any} */ (navigator).standalone;
  if (installed && !(await hasGames())) adviseOnce("home-screen", EMPTY_COPY);
}
