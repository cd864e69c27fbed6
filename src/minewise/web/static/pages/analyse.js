import { reviewAddress } from "../client/addresses.js";
import { workOffline } from "../client/offline.js";
import { showGames } from "../features/analyse/games.js";
import { listenForFields, read, sourceOf } from "../features/analyse/input.js";
import { blankWork, keep, readEntry, workFrom } from "../features/analyse/page-state.js";
import { PositionEditor } from "../features/analyse/position-editor.js";
import { handOver } from "../storage/handed-replays.js";
import { find, write } from "../ui/dom.js";
import { FRAGMENT } from "../ui/file-export.js";
import { showStanding } from "../ui/level-badge.js";
import { dismiss, notify, say } from "../ui/notices.js";

/** @import { Entry, Reading, ReplaySet, Source, Work } from "../features/analyse/page-state.js" */

/** @type {HTMLTextAreaElement} */
const box = find("#text");
const editor = new PositionEditor((work) => change({ ...entry, work }), readAgain);
let entry = readEntry();
/** Counts what the player has asked for, so that an answer to something older is dropped. */
let latest = 0;
/** @type {Record<string, string>} Meanings of symbols that the server has yet to accept. */
let unconfirmed = {};

/** @param {Entry} changed */
function change(changed) {
  entry = changed;
  keep(entry);
}

/** @param {Entry} next */
function show(next) {
  entry = next;
  latest++;
  unconfirmed = {};
  box.value = entry.text;
  showError("");
  find("#bring").hidden = Boolean(entry.work || entry.set);
  find("#another").hidden = !find("#bring").hidden;
  find("#editor").hidden = !entry.work;
  showGames(entry.set, reviewGame);
  if (entry.work) editor.open(entry.work);
}

/**
 * Each field is an entry of its own, so Back returns to the text that it came from.
 * @param {Work | null} work
 * @param {"pushState" | "replaceState"} how
 */
function go(work, how = "pushState") {
  keep({ text: "", work }, how);
  show({ text: "", work });
  scrollTo(0, 0);
  if (work) editor.focus();
  else box.focus({ preventScroll: true });
}

/** @type {(reading: Reading, source: Source, how: "pushState" | "replaceState") => void} */
function present(reading, source, how) {
  if (reading.replay)
    location.assign(reviewAddress("file", handOver(reading.replay, reading.notes)));
  else if (reading.games) listGames({ source, games: reading.games, notes: reading.notes });
  else go(workFrom(reading, source), how);
}

/**
 * A set is an entry too, so Back from one game's review returns to the list.
 * @param {ReplaySet} set
 */
function listGames(set) {
  keep({ text: "", work: null, set }, "pushState");
  show({ text: "", work: null, set });
  find("#set-title").focus();
}

/** @type {(set: ReplaySet, game: number) => Promise<void>} */
async function reviewGame({ source }, game) {
  const mine = ++latest;
  document.body.classList.add("busy");
  try {
    const reading = await read(source, game);
    if (mine !== latest) return;
    showError("");
    present(reading, source, "pushState");
  } catch (error) {
    if (mine === latest) showError(`This game cannot be read. ${causeOf(error)}`);
  }
}

/** @param {string} message */
function showError(message) {
  const inNotice = Boolean(entry.work || entry.set);
  document.body.classList.remove("busy");
  write(find("#refusal"), inNotice ? "" : message);
  if (message && inNotice) notify("reading", message);
  else dismiss("reading");
  if (message) find(inNotice ? "#notices" : "#refusal").scrollIntoView({ block: "nearest" });
}

/** @param {unknown} error */
const causeOf = (error) => /** @type {Error} */ (error).message;

/**
 * @param {string | File} brought
 * @param {"pushState" | "replaceState"} how
 */
async function bring(brought, how = "pushState") {
  const mine = ++latest;
  const isText = typeof brought === "string";
  if (isText && !entry.work && !entry.set) {
    box.value = brought;
    change({ ...entry, text: brought });
  }
  showError("");
  document.body.classList.add("busy");
  say("Reading…");
  try {
    const source = await sourceOf(isText ? new Blob([brought]) : brought);
    const reading = await read(source);
    if (mine !== latest) return;
    showError("");
    present(reading, source, how);
  } catch (error) {
    const what = isText ? "This text" : `“${brought.name.slice(0, 80)}”`;
    if (mine === latest) showError(`${what} cannot be read. ${causeOf(error)}`);
  }
}

/**
 * @param {string} symbol
 * @param {string} meaning
 */
async function readAgain(symbol, meaning) {
  const [mine, earlier] = [++latest, editor.work.source];
  if (!earlier) return;
  unconfirmed = { ...unconfirmed, [symbol]: meaning };
  const source = { ...earlier, meanings: { ...earlier.meanings, ...unconfirmed } };
  try {
    const reading = await read(source);
    if (mine !== latest) return;
    change({ ...entry, work: workFrom(reading, source, editor.work) });
    show(entry);
  } catch (error) {
    if (mine !== latest) return;
    unconfirmed = {};
    editor.card.resetSymbols();
    showError(`The symbol's meaning was not changed. ${causeOf(error)}`);
  }
}

function follow() {
  const { hash } = location;
  show(readEntry());
  if (!hash.startsWith(FRAGMENT)) return;
  bring(new URLSearchParams(hash.slice(1)).get("position") ?? "", "replaceState");
}

listenForFields(bring);
box.oninput = () => change({ ...entry, text: box.value });
find("#draw").onclick = () => go(blankWork());
find("#another").onclick = () => go(null);
addEventListener("popstate", follow);
follow();
showStanding();
workOffline();
