// Takes a field from the text box, a paste anywhere on the page, a file that is chosen or dropped.

import { ask } from "../../client/api.js";
import { find } from "../../ui/dom.js";

/** @import { Reading, Source } from "./page-state.js" */

const EXAMPLE = `Beginner, 10 mines
. . . . . . . . .
. . . 1 1 1 . . .
1 1 . 1 * 2 1 1 .
# 2 1 2 2 # # 2 1
# # # # # # # # #
# # # # # # # # #
# # # # # # # # #
# # # # # # # # #
# # # # # # # # #
`;

/**
 * Throws an error that is fit to show.
 * @param {Blob} blob
 * @returns {Promise<Source>}
 */
export async function sourceOf(blob) {
  const largest = Number(find("#file").dataset.largestBytes);
  if (blob.size > largest) {
    throw new RangeError(`It is larger than the limit of ${largest / 2 ** 20} MB.`);
  }
  const bytes = await blob.arrayBuffer().catch(() => {
    throw new RangeError("It is a folder, or the browser may not open it.");
  });
  return { bytes, name: blob instanceof File ? blob.name : "", meanings: {} };
}

let reading = new AbortController();

/**
 * It stops the reading before it.
 * @param {Source} source
 * @param {number | string} game Of a set of replays, counted from 1.
 * @returns {Promise<Reading>}
 */
export function read({ bytes, name, meanings }, game = "") {
  const query = new URLSearchParams({ name, meanings: JSON.stringify(meanings), game: `${game}` });
  reading.abort();
  reading = new AbortController();
  return ask(`read?${query}`, new Blob([bytes]), reading.signal);
}

/** @param {(brought: string | File) => void} bring */
export function listenForFields(bring) {
  /** @type {HTMLTextAreaElement} */
  const text = find("#text");
  /** @type {HTMLInputElement} */
  const chooser = find("#file");
  find("#paste").onsubmit = (event) => {
    event.preventDefault();
    bring(text.value);
  };
  find("#example").onclick = () => bring(EXAMPLE);
  find("#choose").onclick = () => chooser.click();
  chooser.onchange = () => {
    if (chooser.files?.length) bring(chooser.files[0]);
    // The same file may be chosen again.
    chooser.value = "";
  };

  /**
   * Text that is meant for a box goes into the box.
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  const take = (event, data) => {
    const words = data?.getData("text/plain");
    // A spreadsheet copies a picture of its cells along with their text.
    const brought = (event.type === "paste" && words) || data?.files[0] || words;
    const boxed = /** @type {Element} */ (event.target).closest?.("input, textarea");
    if (!brought || (boxed && typeof brought === "string")) return;
    event.preventDefault();
    bring(brought);
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      if (type === "dragover") event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
    });
  }
}
