// Nothing that comes out of storage or a backup is trusted until it has passed these.

/** A stored item or a backup that cannot be used. The message says why, as the end of a sentence. */
export class Unreadable extends Error {}

/** @param {unknown} error */
export const whyUnreadable = (error) =>
  error instanceof Unreadable ? error.message : "it is damaged";

/**
 * Throws unless this is a stored value of the version that this release writes.
 * @param {any} value
 * @param {number} version
 */
export function requireVersion(value, version) {
  if (value?.version > version) throw new Unreadable("it comes from a newer Minewise");
  if (value?.version !== version) throw new Unreadable("it is damaged");
}

/**
 * Throws unless every check passed.
 * @param {Record<string, unknown>} checks Each by the name of what it checked.
 */
export function requireAll(checks) {
  for (const name in checks) {
    if (!checks[name]) throw new Unreadable(`its ${name} is missing or impossible`);
  }
}

/** The default limit is the last millisecond of the year 9999. @param {any} value */
export const isWhole = (value, least = 0, most = 253402300799999) =>
  Number.isInteger(value) && least <= value && value <= most;

/** An id or a seed: 64 characters may take 128 UTF-16 units. @param {any} value */
export const isName = (value) => typeof value === "string" && isWhole(value.length, 1, 128);

/** A real date, as YYYY-MM-DD. @param {any} value */
export const isDate = (value) =>
  typeof value === "string" && new Date(value).toJSON()?.slice(0, 10) === value;
