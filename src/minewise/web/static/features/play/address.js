// What an address such as /?field=expert&seed=winter asks for.

import { isWhole, whyUnreadable } from "../../model/checks.js";
import { GRADES } from "../../model/settings.js";
import { parseSize, sizeText } from "../../rules/size.js";
import { settings } from "../../storage/settings.js";
import { lazy } from "../../ui/lazy.js";
import { notify } from "../../ui/notices.js";

/** @import { Size } from "../../rules/size.js" */
/** @import { Setup } from "../../model/solo.js" */

/**
 * @typedef {object} Asked
 * @property {Size} [size]
 * @property {string} [seed]
 * @property {string} [grade] That of a no-guess field, `any`, or empty for an ordinary field.
 * @property {boolean} [fair]
 * @property {boolean} [setsMode] It names a kind of field and no one field, so later games follow it.
 * @property {number} [firstBefore] The cell to mark, from a review's Play Again.
 * @property {Setup} [challenge]
 */

const LONGEST_SEED = 64;

const challenges = lazy(() => import("../../model/challenge-link.js"), "This link");

/**
 * An address that cannot be followed asks for nothing, and the player is told why.
 * @returns {Promise<Asked>}
 */
export async function readAddress() {
  try {
    if (!location.hash.startsWith("#challenge")) return readQuery();
    return { challenge: (await challenges())?.readChallenge(location.hash) };
  } catch (error) {
    const why = error instanceof RangeError ? `. ${error.message}` : `: ${whyUnreadable(error)}.`;
    notify("address", `This link cannot be opened${why}`);
    return {};
  }
}

function readQuery() {
  const query = new URLSearchParams(location.search);
  const [field, seed, grade] = ["field", "seed", "grade"].map(
    (name) => query.get(name) || undefined,
  );
  const length = [...(seed ?? "")].length;
  if (length > LONGEST_SEED) {
    throw new RangeError(`A seed may have up to ${LONGEST_SEED} characters, not ${length}.`);
  }
  if (grade && !GRADES.includes(grade)) {
    throw new RangeError(
      `'${grade.slice(0, 40)}' is not a grade. Use basic, patterns or advanced.`,
    );
  }
  const [noGuess, fair] = ["noguess", "fair"].map((name) => {
    const value = query.get(name);
    if (value === null || value === "0" || value === "1") return value;
    throw new RangeError(`${name} must be 1 or 0, not '${value.slice(0, 40)}'.`);
  });
  const withoutGuessing = noGuess === "1" || grade;
  if (withoutGuessing && fair === "1")
    throw new RangeError("A game is fair or no-guess, not both.");
  const size = field ? parseSize(field) : undefined;
  const first = Number(query.get("first") || Number.NaN);
  const firstBefore = size && isWhole(first, 0, size.width * size.height - 1) ? first : undefined;
  const asked = { size, seed, firstBefore, setsMode: Boolean(!seed && (noGuess || grade || fair)) };
  // A seed names one field for everyone, whatever grade they chose last.
  if (withoutGuessing)
    return { ...asked, fair: false, grade: grade ?? ((!seed && settings.noGuess) || "any") };
  return field || seed || noGuess || fair ? { ...asked, grade: "", fair: fair === "1" } : asked;
}

/**
 * Whether a game is the one that an address means.
 * @param {Setup} setup
 * @param {Asked} asked
 */
export function isAskedFor(setup, { size, seed, grade, fair, challenge }) {
  if (challenge) return challenge.seed === setup.seed && !challenge.fair === !setup.fair;
  return (
    (!size || sizeText(size) === sizeText(setup.size)) &&
    (!seed || seed === setup.seed) &&
    (fair === undefined || fair === Boolean(setup.fair)) &&
    (grade === undefined || (setup.grade ? [setup.grade, "any"] : [""]).includes(grade))
  );
}
