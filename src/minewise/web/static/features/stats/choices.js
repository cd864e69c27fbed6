// What the player has chosen to see. It is kept in the address, so that reload and Back keep it.

import { find } from "../../ui/dom.js";

const chosen = new URLSearchParams(location.search);

/** Empty where nothing is chosen. @param {string} name */
export const choice = (name) => chosen.get(name) ?? "";

/** @param {Record<string, string>} choices */
export function choose(choices) {
  for (const [name, value] of Object.entries(choices)) {
    if (value) chosen.set(name, value);
    else chosen.delete(name);
  }
  history.replaceState(history.state, "", chosen.size ? `?${chosen}` : location.pathname);
}

/**
 * Tie the control that has this id to the choice of that name, and give its value.
 * A choice that the control does not offer gives way to `usual`.
 * @param {string} name
 * @param {() => void} changed
 */
export function offerChoice(name, changed, usual = "") {
  /** @type {HTMLInputElement} */
  const control = find(`#${name}`);
  // Setting a date that is being typed would restart its field.
  if (control.value !== choice(name)) control.value = choice(name);
  if (!control.value && control.type !== "date") control.value = usual;
  control.onchange = () => {
    choose({ [name]: control.value });
    changed();
  };
  return control.value;
}
