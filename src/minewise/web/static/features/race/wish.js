// What the page's address asks for.

import { address } from "../../client/addresses.js";
import { codeIn, isRanked, isRoom, OPPONENTS } from "../../model/race.js";
import { parseRankedField } from "../../model/ranks.js";
import { randomText } from "../../model/solo.js";
import { parseSize, sizeText } from "../../rules/size.js";
import { notify } from "../../ui/notices.js";

/** @import { Wish } from "../../model/race.js" */

const NO_SUCH_OPPONENT =
  "The opponent in the address must be easy, medium, hard, friend, random, room, coop or clock.";

/**
 * With a code, one comes in as a watcher, to read the rules first. A seat that is held comes back.
 * @returns {Wish | null} Null for the lobby.
 */
export function readWish() {
  const query = new URLSearchParams(location.search);
  const [, inPath] = location.pathname.slice(address("/").length).split("/");
  // On a file host the code is a parameter, and the page is also race/index.html.
  const code = query.get("code") ?? (inPath === "index.html" ? "" : inPath);
  if (code) {
    // A projector is nobody, so it leaves the host's seat alone on the host's own computer.
    const token = query.has("projector") ? randomText(32) : undefined;
    return { code: codeIn(code) ?? code.slice(0, 64), role: "watcher", token };
  }
  const [opponent, field] = [query.get("opponent")?.toLowerCase(), query.get("field")];
  if (opponent === undefined) return null;
  if (!Object.hasOwn(OPPONENTS, opponent)) return refuse(NO_SUCH_OPPONENT);
  try {
    if (isRanked(opponent)) return { opponent, field: parseRankedField(field || "medium") };
    return isRoom(opponent) && field
      ? { opponent, field: sizeText(parseSize(field)) }
      : { opponent };
  } catch (error) {
    return refuse(/** @type {Error} */ (error).message);
  }
}

/** @param {string} why */
function refuse(why) {
  notify("address", why);
  return null;
}
