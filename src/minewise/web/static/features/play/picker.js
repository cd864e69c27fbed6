// The dialog in which a size is chosen, and the kind of game.

import { customFaults, parseSize, sizeText } from "../../rules/size.js";
import { find, findAll } from "../../ui/dom.js";
import { offerKinds } from "./kinds.js";

/** @import { Size } from "../../rules/size.js" */

const PARTS = /** @type {const} */ (["width", "height", "mines"]);

/**
 * @param {Size} current
 * @param {(size: Size) => void} chosen
 * @param {boolean} idle No game is under way, so a change of kind alone can bring a new field.
 */
export function pickSize(current, chosen, idle) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#picker");
  /** @type {HTMLInputElement[]} */
  const inputs = PARTS.map((part) => find(`#${part}`));
  /** @param {Size} size */
  const choose = (size) => {
    dialog.onclose = null;
    dialog.close();
    chosen(size);
  };
  /** @param {string[]} faults */
  const showFaults = (faults) => {
    inputs.forEach((input, at) => {
      input.ariaInvalid = String(Boolean(faults[at]));
      find(`#${input.id}-fault`).textContent = faults[at] ?? "";
    });
  };

  for (const button of findAll("[data-size]")) {
    const size = parseSize(button.dataset.size ?? "");
    find("small", button).textContent = `${size.width}×${size.height} / ${size.mines}`;
    // Easy is Beginner under another name. Only the name that the status shows is lit.
    button.ariaCurrent = String(button.dataset.size === sizeText(current));
    button.onclick = () => choose(size);
  }
  PARTS.forEach((part, at) => {
    inputs[at].value = String(current[part]);
  });
  find("#custom").onsubmit = (event) => {
    event.preventDefault();
    const [width, height, mines] = inputs.map((input) => input.valueAsNumber);
    const faults = Object.values(customFaults(width, height, mines));
    showFaults(faults);
    if (faults.some(Boolean)) inputs[faults.findIndex(Boolean)].focus();
    else choose({ width, height, mines, name: null });
  };
  const hasChanged = offerKinds();
  dialog.onclose = () => idle && hasChanged() && chosen(current);
  // Not `closedby`: Safari lacks it, and it lets a double tap on the opening button close the dialog.
  dialog.onmousedown = ({ target, offsetX: x, offsetY: y }) => {
    const outside = x < 0 || y < 0 || x > dialog.offsetWidth || y > dialog.offsetHeight;
    if (target === dialog && outside) dialog.close();
  };
  showFaults([]);
  if (!dialog.open) dialog.showModal();
}
