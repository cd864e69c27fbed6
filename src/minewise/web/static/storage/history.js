// The history: a set of results. Tabs and backups merge into it by union, so nothing counts twice.

import { isSameField } from "../model/progress.js";
import { storedSize } from "../model/record.js";
import { notWithdrawn, unionOfResults } from "../model/union.js";
import { answer, transact } from "./database.js";
import { reportUnkept } from "./errors.js";
import * as outbox from "./outbox.js";
import { keepWhatFits, makingRoom, putReplay } from "./replays.js";
import { appendToPages, lastPage, readPages } from "./result-pages.js";
import { wasSeen } from "./seen-fields.js";
import { resendFrom, tellKept } from "./unsent.js";

/** @import { GameRecord } from "../model/record.js" */
/** @import { Result } from "../model/result.js" */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Changes to the history happen in the order in which they were asked for.
 * @template T
 * @param {() => Promise<T>} work
 */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** Move what waits in the outbox into the history. Where that fails, it goes on waiting. */
export const deliver = () =>
  inTurn(async () => {
    try {
      for (const entry of outbox.waiting()) {
        await makingRoom((withReplay) => keep(entry, withReplay));
        outbox.remove(entry.result);
        tellKept();
      }
    } catch {
      if (outbox.unkept.size) reportUnkept();
    }
  });

/**
 * Whether a game went on from an older state than the one in which it was left, as in a tab that
 * slept while another played on. Its player has then seen more than its moves and its clock show.
 * @param {GameRecord} game
 * @param {GameRecord | undefined} left
 */
const isRewound = (game, left) =>
  Boolean(left && (!game.moves.startsWith(left.moves) || (left.hinted && !game.hinted)));

/**
 * @param {outbox.Entry} entry
 * @param {boolean} withReplay
 */
const keep = ({ result, game }, withReplay) =>
  transact(["results", "replays", "aside"], async (stores) => {
    if (result.withdrawn) return appendToPages(stores, [result]);
    // Only a win can set a record, and only a game that arrives twice can be here already, so most
    // games never pay for reading the rest.
    const earlier = (await answer(stores.replays.get(result.id)))?.game;
    const held = result.outcome === "won" || earlier ? await readPages(stores) : [];
    const same = held.filter(({ id }) => id === result.id);
    // A game that has ended here does not end again, whatever the device's date says.
    if (same.some(({ outcome }) => outcome !== "abandoned")) return;
    if (!unionOfResults([...same, result]).includes(result)) return;
    // Marked now, by order of arrival, so that setting the date back cannot make it the first try.
    const met = held.some((other) => other.id !== result.id && isSameField(other, result));
    const seen = wasSeen(storedSize(result.field), result.seed, result.first);
    const known = result.known || met || seen || isRewound(game, earlier);
    await appendToPages(stores, [{ ...result, known }]);
    if (withReplay) putReplay(stores, game, result.ended);
  });

/** Every result that counts, in the order of arrival. */
export const readHistory = async () => notWithdrawn(await readResults());

/** The whole set, with the withdrawn results. */
export async function readResults() {
  await deliver();
  const waiting = outbox.waiting().map(({ result }) => result);
  const held = await transact(["results", "aside"], readPages)
    // With no room to set a damaged line aside, it stays where it is.
    .catch(() => transact(["results"], readPages, "readonly"))
    .catch(() => []);
  return unionOfResults([...held, ...waiting]);
}

/**
 * Add every result that is new, or none, with as many of the newest replays as there is room for.
 * @param {Result[]} results
 * @param {GameRecord[]} replays Oldest first.
 * @returns {Promise<number>} How many results were new.
 */
export async function merge(results, replays) {
  const { added, from } = await makingRoom(() =>
    transact(["results", "aside"], async (stores) => {
      const offered = new Set(results);
      const all = unionOfResults([...(await readPages(stores)), ...results]);
      const added = all.filter((result) => offered.has(result));
      const from = await lastPage(stores);
      await appendToPages(stores, added);
      return { added, from };
    }),
  );
  const counted = new Map(notWithdrawn(added).map((result) => [result.id, result]));
  /** @type {Map<string, {game: GameRecord, ended: number}>} */
  const fitting = new Map();
  for (const game of replays) {
    const result = counted.get(String(game.id));
    // A game that was left and taken up again may come with a replay of each state.
    if (result && fitting.get(result.id)?.game.ms !== result.timeMs) {
      fitting.set(result.id, { game, ended: result.ended });
    }
  }
  await keepWhatFits([...fitting.values()]);
  if (fitting.size) await resendFrom(from);
  else if (added.length) tellKept();
  return notWithdrawn(added).length;
}
