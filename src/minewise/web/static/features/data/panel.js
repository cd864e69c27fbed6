// The card in which the player exports, imports and erases their data.

import { tryToUnlink } from "../../client/profile.js";
import { Unreadable } from "../../model/checks.js";
import { historyCsv } from "../../model/csv.js";
import { localDate } from "../../model/dates.js";
import { progressOf } from "../../model/progress.js";
import { plural } from "../../model/words.js";
import { answer, transact } from "../../storage/database.js";
import { eraseEverything } from "../../storage/erase.js";
import { readHistory } from "../../storage/history.js";
import { ASIDE, itemNames, readText } from "../../storage/local.js";
import { membership } from "../../storage/profile.js";
import { find, make } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { noteStanding } from "../../ui/level-badge.js";
import { exportBackup, importBackup } from "./backup.js";

/** @import { Offer } from "./offers.js" */

const UNREAD =
  " This browser's database cannot be read now, so games kept there are missing from it.";

/** @param {() => void} changed Called after an import. */
export function offerData(changed) {
  /** @type {HTMLInputElement} */
  const chooser = find("#backup-file");
  /** @type {HTMLDialogElement} */
  const question = find("#erase-question");

  find("#export").onclick = () =>
    report("No backup was made", async () => {
      const { file, games, leftOut } = await exportBackup();
      download(`minewise-backup-${localDate()}.json`, file);
      const short = leftOut
        ? ` To stay under 256 MB it leaves out ${plural(leftOut, "old replay")}.`
        : "";
      const unread = await transact(["results"], () => "", "readonly").catch(() => UNREAD);
      return `The backup holds ${plural(games, "game")}.${short}${unread}`;
    });
  find("#export-csv").onclick = () =>
    report("No file was made", async () => {
      const { results } = progressOf(await readHistory());
      download(`minewise-history-${localDate()}.csv`, historyCsv(results));
      return `The file holds ${plural(results.length, "game")}.`;
    });
  find("#import").onclick = () => chooser.click();
  chooser.onchange = () =>
    report("The import did not finish", async () => {
      const [file] = chooser.files ?? [];
      chooser.value = "";
      if (!file) return "";
      const { added, games, trained, skipped, offers } = await importBackup(file);
      const chosen = await choose(offers);
      for (const { take } of chosen) await take();
      find("#data-more").textContent = chosen.map(({ taken }) => taken).join(" ");
      noteStanding(progressOf(await readHistory()));
      changed();
      const training = trained ? ` Also ${plural(trained, "new training record")}.` : "";
      const left = skipped ? ` Left out: ${plural(skipped, "unreadable item")}.` : "";
      return `Imported ${plural(added, "new game")}; ${games - added} already here.${training}${left}`;
    });
  find("#erase").onclick = () => question.showModal();
  find("#erase-now").onclick = () => report("Nothing was erased", erase);
  offerSetAside();
  if (history.state?.erased) {
    history.replaceState(null, "");
    report("", async () => "Everything is erased.");
  }
}

/**
 * The offers to take: those that undo nothing, and those that the player ticks.
 * @param {Offer[]} offers
 */
async function choose(offers) {
  const asked = offers.filter(({ question }) => question);
  if (!asked.length) return offers;
  const boxes = asked.map(() => make("input", { type: "checkbox" }));
  find("#offers").replaceChildren(
    ...asked.map(({ question }, at) => make("label", {}, boxes[at], String(question))),
  );
  /** @type {HTMLDialogElement} */
  const dialog = find("#import-question");
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  return offers.filter(
    (offer) => !offer.question || (dialog.returnValue && boxes[asked.indexOf(offer)].checked),
  );
}

/**
 * @param {string} failure
 * @param {() => Promise<string>} work
 */
async function report(failure, work) {
  const status = find("#data-status");
  find("#data-more").textContent = "";
  status.className = "small";
  status.textContent = "Working…";
  try {
    status.textContent = await work();
  } catch (error) {
    status.className = "fault";
    // A backup is checked before anything changes, but storage can fail after a part is kept.
    status.textContent =
      error instanceof Unreadable
        ? `Nothing was imported: ${error.message}.`
        : `${failure}: this browser's storage is blocked or full.`;
  }
  status.parentElement?.scrollIntoView({ block: "nearest" });
}

async function erase() {
  const linked = membership();
  await eraseEverything();
  if (linked) await tryToUnlink(linked);
  // The reloaded page says that it is done.
  history.replaceState({ erased: true }, "");
  location.reload();
  return "";
}

async function offerSetAside() {
  const held = await transact(["aside"], ({ aside }) => answer(aside.getAll())).catch(() => []);
  const items = [...itemNames(ASIDE).map((from) => ({ from, value: readText(from) })), ...held];
  find("#aside").hidden = !items.length;
  find("#aside b").textContent = `${plural(items.length, "unreadable item")} set aside`;
  find("#aside button").onclick = () => download("minewise-set-aside.json", JSON.stringify(items));
}
