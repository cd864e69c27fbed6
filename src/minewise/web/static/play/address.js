// What an address such as /?field=expert&seed=winter asks for.

import { parseSize } from "../rules/size.js";
import { notify } from "../ui/notices.js";

/** @import { Size } from "../rules/size.js" */

export const LONGEST_SEED = 64;

/**
 * An address that cannot be followed asks for nothing, and the player is told why.
 * @returns {{size?: Size, seed?: string}}
 */
export function readAddress() {
  const query = new URLSearchParams(location.search);
  const [field, seed] = [query.get("field"), query.get("seed") || undefined];
  try {
    const length = [...(seed ?? "")].length;
    if (length > LONGEST_SEED) {
      throw new RangeError(`A seed may have up to ${LONGEST_SEED} characters, not ${length}.`);
    }
    return { size: field ? parseSize(field) : undefined, seed };
  } catch (error) {
    notify("address", `This link cannot be opened. ${/** @type {Error} */ (error).message}`);
    return {};
  }
}
