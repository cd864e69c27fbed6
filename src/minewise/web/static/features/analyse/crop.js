// The controls that say whether a position is only part of a field, and which sides are cut.

import { find, findAll } from "../../ui/dom.js";

/** @import { Work } from "./page-state.js" */

export class CropControls {
  /** @type {HTMLInputElement} */
  #isCrop = find("#is-crop");
  /** @type {HTMLInputElement[]} */
  #sides = findAll("#sides input");

  /** @param {(cut: Work["cut"]) => void} changed */
  constructor(changed) {
    // With every side cut, nothing is claimed that a wall would be needed for.
    const all = this.#sides.map((side) => side.value);
    this.#isCrop.onchange = () => changed(this.#isCrop.checked ? all : null);
    find("#no-count").onclick = () => {
      changed(all);
      find("#headline").focus({ preventScroll: true });
    };
    find("#sides").onchange = () =>
      changed(this.#sides.filter((side) => side.checked).map((side) => side.value));
  }

  /** @param {Work["cut"]} cut */
  show(cut) {
    this.#isCrop.checked = Boolean(cut);
    for (const side of this.#sides) side.checked = Boolean(cut?.includes(side.value));
    find("#sides").hidden = !cut;
    find("#walls").hidden = Boolean(cut);
    if (cut) find("#editor").dataset.cut = cut.join(" ");
    else delete find("#editor").dataset.cut;
  }
}
