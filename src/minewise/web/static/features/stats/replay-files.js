// The card that takes other programs' replay files, many at once.

import { NoServerError } from "../../client/api.js";
import { askForGamesIn } from "../../client/insights.js";
import { visible } from "../../model/replay.js";
import { EDITION } from "../../model/summary.js";
import { plural } from "../../model/words.js";
import { countImported, mergeImported, removeImported } from "../../storage/imported-games.js";
import { find, make } from "../../ui/dom.js";

const MOST_GAMES = 20_000;
const LARGEST_FILE_BYTES = 4 * 2 ** 20;
const MOST_LISTED = 200;

/** What a run has come to so far. @typedef {{added: number, read: number, skipped: string[][]}} Run */

/** It ends the whole run, where any other error only skips a file. */
class CannotGoOn extends Error {}

/** That of the run under way. @type {AbortController | null} */
let running = null;

/** @param {(added: boolean) => unknown} changed */
export function offerReplayFiles(changed) {
  /** @type {HTMLInputElement} */
  const chooser = find("#replay-files");
  /** @param {FileList | null | undefined} files */
  async function take(files) {
    if (!running && files?.length) await changed(await addFiles([...files]));
  }
  find("#add-replays").onclick = () => running ?? chooser.click();
  chooser.onchange = () => {
    take(chooser.files);
    chooser.value = "";
  };
  find("#stop-replays").onclick = () => running?.abort();
  const card = find("#other-programs");
  card.ondragover = (event) => event.preventDefault();
  card.ondrop = (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files);
  };
  find("#remove-replays").onclick = () =>
    /** @type {HTMLDialogElement} */ (find("#remove-question")).showModal();
  find("#remove-now").onclick = async () => {
    running?.abort();
    await removeImported();
    showRun("The games from other programs are removed.", []);
    find("#add-replays").focus();
    changed(false);
  };
}

/** @param {number} count */
export function showImportedCount(count) {
  find("#replays-held").textContent = count ? `${plural(count, "game")} here` : "";
  find("#remove-replays").hidden = !count;
}

/**
 * @param {File[]} files
 * @returns {Promise<boolean>} Whether they held a game.
 */
async function addFiles(files) {
  running = new AbortController();
  const { signal } = running;
  /** @type {Run} */
  const run = { added: 0, read: 0, skipped: [] };
  let ending = "";
  showRun(`Reading ${plural(files.length, "file")}…`, []);
  find("#replays-progress").hidden = false;
  for (const [at, file] of files.entries()) {
    find("#replays-bar").setAttribute("value", String(at / files.length));
    try {
      await addFile(file, run, signal);
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      if (error instanceof CannotGoOn || error instanceof NoServerError) ending = message;
      else run.skipped.push([file.name, message]);
    }
    if (signal.aborted) ending = "Stopped.";
    if (ending) {
      ending += ` Not finished: ${plural(files.length - at, "file")}.`;
      break;
    }
  }
  running = null;
  if (document.activeElement === find("#stop-replays")) find("#add-replays").focus();
  find("#replays-progress").hidden = true;
  const added = `Added ${plural(run.added, "game")}; ${run.read - run.added} already here.`;
  const skipped = run.skipped.length ? `Skipped ${run.skipped.length}:` : "";
  showRun([added, ending, skipped].filter(Boolean).join(" "), run.skipped);
  return run.read > 0;
}

/**
 * @param {File} file
 * @param {Run} run
 * @param {AbortSignal} signal
 */
async function addFile(file, run, signal) {
  if (file.size > LARGEST_FILE_BYTES) throw new Error("The file is larger than the limit of 4 MB.");
  // A dropped folder looks like a file until it is read, and would pass for a lost connection.
  await file.arrayBuffer().catch(() => Promise.reject(new Error("It cannot be opened as a file.")));
  const ended = Math.min(Math.max(Math.floor(file.lastModified), 0), Date.now());
  /** @type {number | null} */
  let from = 1;
  while (from && !signal.aborted) {
    const { games, errors, next } = await askForGamesIn(file, from);
    if (signal.aborted) return;
    run.added += await keep(
      games.map((game) => ({ version: 1, edition: EDITION, ended, ...game })),
    );
    run.read += games.length;
    run.skipped.push(...errors.map((error) => [file.name, error]));
    from = next;
  }
}

/** @param {Parameters<typeof mergeImported>[0]} games */
async function keep(games) {
  const noRoom = () => Promise.reject(new CannotGoOn("This browser's storage is blocked or full."));
  if ((await countImported().catch(noRoom)) >= MOST_GAMES) {
    throw new CannotGoOn(`The limit of ${MOST_GAMES.toLocaleString("en")} games is reached.`);
  }
  return mergeImported(games).catch(noRoom);
}

/**
 * @param {string} status
 * @param {string[][]} skipped Each a file's name and the reason.
 */
function showRun(status, skipped) {
  find("#replays-status").textContent = status;
  const items = skipped
    .slice(0, MOST_LISTED)
    .map(([name, reason]) =>
      make("li", {}, make("bdi", {}, visible(name)), `: ${visible(reason)}`),
    );
  if (skipped.length > MOST_LISTED) {
    items.push(make("li", {}, `And ${skipped.length - MOST_LISTED} more.`));
  }
  find("#replays-skipped").replaceChildren(...items);
  find("#replays-skipped").hidden = !items.length;
}
