// The card that shows how a field was read, and takes corrections to its symbols and its size.

import { sizeName } from "../../model/words.js";
import { STANDARD } from "../../rules/size.js";
import { find, findAll, make, write } from "../../ui/dom.js";

/** @import { Work } from "./page-state.js" */

const LARGEST_SIDE = 100;
const MEANINGS = { covered: "Covered", empty: "Empty", flag: "Flag", mine: "Known mine" };

export class ReadingCard {
  /** @type {HTMLInputElement[]} */
  #inputs = findAll("#size input");
  /** @type {HTMLInputElement} */
  #total = find("#total");
  /** @type {Work["reading"] | undefined} */
  #shown;

  /**
   * @param {object} actions
   * @param {(symbol: string, meaning: string) => void} actions.mean
   * @param {(width: number, height: number, mines: number | null) => void} actions.size
   */
  constructor(actions) {
    this.actions = actions;
    const form = find("#size");
    form.onchange = () => this.#takeSize();
    form.onkeydown = (event) => void (event.key === "Enter" && this.#takeSize());
    form.onsubmit = (event) => event.preventDefault();
    find("#count").onsubmit = (event) => {
      event.preventDefault();
      this.#takeCount(this.#total.value);
    };
    find("#usual").onclick = () => this.#takeCount(find("#usual").dataset.mines ?? "");
  }

  /** @param {Work} work */
  show({ reading, position, needsMines, cut }) {
    write(find("#reading-title"), reading ? `Read as: ${reading.format}` : "The field");
    if (reading !== this.#shown) this.#showSymbols(reading);
    this.#shown = reading;
    find("#count").hidden = !needsMines || Boolean(cut || reading?.doubtful.length);
    if (!position) return;
    const { width, height, mines } = position;
    [width, height, needsMines || cut ? "" : mines].forEach((value, at) => {
      this.#inputs[at].value = String(value);
    });
    this.#inputs[2].disabled = Boolean(cut);
    this.#showFaults([]);
    const usual = STANDARD.find((size) => size.width === width && size.height === height);
    find("#usual").hidden = !usual;
    if (!usual) return;
    find("#usual").dataset.mines = String(usual.mines);
    write(find("#usual"), `${usual.mines}, as in ${sizeName(usual)}`);
  }

  /** Puts back the meanings in force, after a change that did not go through. */
  resetSymbols() {
    this.#showSymbols(this.#shown ?? null);
  }

  /** @param {Work["reading"]} reading */
  #showSymbols(reading) {
    const focused = findAll("#symbols select").findIndex((each) => each.matches(":focus"));
    const choices = (reading?.meanings ?? []).map(([symbol, meaning]) => {
      const options = Object.entries(MEANINGS).map(([value, name]) => new Option(name, value));
      const doubtful = reading?.doubtful.includes(symbol);
      const select = make(
        "select",
        {},
        ...(doubtful ? [new Option("Choose…", "")] : []),
        ...options,
      );
      select.value = doubtful ? "" : meaning;
      select.ariaInvalid = String(doubtful);
      select.onchange = () => void (select.value && this.actions.mean(symbol, select.value));
      const shown = symbol === " " ? "Blank" : symbol;
      select.ariaLabel = `${shown} means`;
      return make("label", {}, make("kbd", {}, shown), select);
    });
    find("#symbols").replaceChildren(...choices);
    findAll("#symbols select")[focused]?.focus();
    find("#remarks").replaceChildren(...(reading?.notes ?? []).map((note) => make("li", {}, note)));
  }

  /** @param {string} text The answer to the question of how many mines there are. */
  #takeCount(text) {
    this.#inputs[2].value = text;
    this.#takeSize();
    const fault = text.trim() ? (find("#size-fault").textContent ?? "") : "Give a number.";
    write(find("#count-fault"), fault);
    if (fault) return;
    this.#total.value = "";
    find("#headline").focus();
  }

  #takeSize() {
    const texts = this.#inputs.map((input) => input.value.trim());
    const [width, height, mines] = texts.map((text) => (/^\d+$/.test(text) ? Number(text) : -1));
    /** @type {(what: string, value: number, least: number, most: number) => string} */
    const fault = (what, value, least, most) =>
      least <= value && value <= most ? "" : `${what} must be from ${least} to ${most}.`;
    const faults = [
      fault("Columns", width, 1, LARGEST_SIDE),
      fault("Rows", height, 1, LARGEST_SIDE),
    ];
    if (texts[2] && !faults.join("")) faults.push(fault("Mines", mines, 0, width * height));
    this.#showFaults(faults);
    if (!faults.join("")) this.actions.size(width, height, texts[2] ? mines : null);
  }

  /** @param {string[]} faults One for each input. */
  #showFaults(faults) {
    write(find("#size-fault"), faults.join(" ").trim());
    this.#inputs.forEach((input, at) => {
      input.ariaInvalid = String(Boolean(faults[at]));
    });
  }
}
