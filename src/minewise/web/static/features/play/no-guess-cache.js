// No-guess fields, a few of them fetched ahead, so that a game starts at once, even with no coach.

import { ask } from "../../client/api.js";
import { requireAll, requireVersion } from "../../model/checks.js";
import { checkRecord, fromRecord, toRecord } from "../../model/record.js";
import { randomText, Solo } from "../../model/solo.js";
import { Layout } from "../../rules/layout.js";
import { STANDARD, sizeText } from "../../rules/size.js";
import { readItem, writeText } from "../../storage/local.js";

/** @import { Size } from "../../rules/size.js" */
/** @import { GameRecord } from "../../model/record.js" */
/** @import { Setup } from "../../model/solo.js" */
/** @typedef {{size: Size, grade: string, seed?: string}} Order The grade may be `any`. */

const ITEM = "fields";
const [AHEAD, AHEAD_OF_OTHER_SIZES, MOST_KEPT] = [6, 2, 40];

/** The stock, where storage will not take it. @type {GameRecord[] | null} */
let unkept = null;
/** @type {Promise<unknown>} */
let fetching = Promise.resolve();

/** @param {any} value */
function check(value) {
  requireVersion(value, 1);
  const fields = /** @type {GameRecord[]} */ (value.fields.map(checkRecord));
  requireAll({
    field: fields.every(({ given, start, grade }) => given && grade && start !== null),
  });
  return fields;
}

const read = () => unkept ?? readItem(ITEM, "stock of no-guess fields", check) ?? [];

/** @param {GameRecord[]} fields */
function write(fields) {
  unkept = writeText(ITEM, JSON.stringify({ version: 1, fields })) ? null : fields;
}

/** @param {Order} order */
const fits =
  ({ size, grade }) =>
  (/** @type {GameRecord} */ stocked) =>
    stocked.field === sizeText(size) && [stocked.grade, "any"].includes(grade);

/**
 * @param {Order} order
 * @param {AbortSignal} [signal]
 * @returns {Promise<Setup>}
 */
async function fetchField({ size, grade, seed = randomText(10) }, signal) {
  const order = { field: sizeText(size), seed, grade: grade === "any" ? null : grade };
  const made = await ask("no-guess", order, signal);
  return { size, seed, layout: new Layout(size, made.mines), start: made.start, grade: made.grade };
}

/** @param {Order} order */
function take(order) {
  const fields = read();
  const found = fields.find(fits(order));
  if (found) write(fields.filter((field) => field !== found));
  return found && fromRecord(found).setup;
}

/** @param {Order} order */
async function topUp({ size, grade }) {
  for (const each of [size, ...STANDARD]) {
    const order = { size: each, grade };
    const lacking =
      (each === size ? AHEAD : AHEAD_OF_OTHER_SIZES) - read().filter(fits(order)).length;
    for (let fetched = 0; fetched < lacking; fetched++) {
      const field = toRecord(new Solo(await fetchField(order)));
      write([...read(), field].slice(-MOST_KEPT));
    }
  }
}

/**
 * Rejects as `ask` does if there is none in stock and the coach makes none.
 * @param {Order} order
 * @param {AbortSignal} signal
 */
export async function noGuessSetup(order, signal) {
  const setup = (!order.seed && take(order)) || (await fetchField(order, signal));
  // Failing here harms nobody yet: the player is told once a field is needed and there is none.
  fetching = fetching.then(() => topUp(order)).catch(() => {});
  return setup;
}
