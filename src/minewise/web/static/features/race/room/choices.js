// The host's controls, and a player's switch for sitting out. Each change is sent at once, and
// the controls then show what the server says.

import { sizeName } from "../../../model/words.js";
import { parseSize, STANDARD, sizeNumbers, sizeText } from "../../../rules/size.js";
import { find, findAll, write } from "../../../ui/dom.js";
import { limitWords } from "./words.js";

/** @import { Choices, RoomMessage, Rules } from "../../../model/race.js" */

const MINUTES = [1, 2, 3, 5, 10, 20, 30];

/** @type {(name: string) => HTMLInputElement} */
const control = (name) => find(`#room [name=${name}]`);
const [size, custom, lives, limit] = ["size", "custom", "lives", "limitMs"].map(control);
/** What the controls were last set to. Setting them again would undo a choice on its way. */
let shown = "";

/** @param {(message: RoomMessage) => void} send */
export function offerChoices(send) {
  /** @param {Choices} choices */
  const choose = (choices) => send({ type: "choose", ...choices });
  const bySize = STANDARD.toSorted((one, other) => one.mines - other.mines);
  const options = bySize.map((each) => new Option(sizeName(each), sizeText(each)));
  size.append(...options, new Option("Custom", ""));
  size.onchange = () => {
    showCustom(!size.value);
    if (size.value) choose({ field: size.value });
  };
  custom.onchange = () => {
    try {
      choose({ field: sizeText(parseSize(custom.value)) });
      showCustom(true);
    } catch (error) {
      showCustom(true, /** @type {Error} */ (error).message);
    }
  };
  lives.onchange = () => choose({ lives: Number(lives.value) });
  limit.onchange = () => choose({ limitMs: Number(limit.value) });
  for (const name of ["noGuess", "fieldsShown"]) {
    control(name).onchange = () => choose({ [name]: control(name).checked });
  }
  control("locked").onchange = () => send({ type: "lock", locked: control("locked").checked });
  control("out").onchange = () => send({ type: "sitout", out: control("out").checked });
  for (const button of findAll("#add-computer button")) {
    button.onclick = () => send({ type: "computer", level: button.dataset.level ?? "" });
  }
  find("#choices").onsubmit = (event) => event.preventDefault();
}

/**
 * @param {Rules} rules
 * @param {{locked: boolean, out: boolean}} switches
 * @param {boolean} refused The latest change was not made, so its control goes back.
 */
export function showChoices(rules, switches, refused) {
  const { noGuess, fieldsShown, limitMs } = rules;
  const state = JSON.stringify([rules, switches]);
  if (state === shown && !refused) return;
  shown = state;
  for (const [name, on] of Object.entries({ ...switches, noGuess, fieldsShown })) {
    control(name).checked = on;
  }
  const chosen = parseSize(rules.field);
  [size.value, custom.value] = [chosen.name ?? "", sizeNumbers(chosen)];
  showCustom(!chosen.name);
  lives.value = String(rules.lives);
  const limits = [...new Set([...MINUTES.map((minutes) => minutes * 60_000), limitMs])];
  const options = limits
    .sort((one, other) => one - other)
    .map((ms) => new Option(limitWords(ms), String(ms)));
  limit.replaceChildren(...options);
  limit.value = String(limitMs);
}

/** @param {boolean} wanted */
function showCustom(wanted, fault = "") {
  find("#custom-size").hidden = !wanted;
  custom.ariaInvalid = String(Boolean(fault));
  write(find("#size-fault"), fault);
}
