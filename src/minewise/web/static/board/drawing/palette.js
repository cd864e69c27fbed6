// The field's colours, which the style sheets choose. Each is shown on an unseen swatch, whose
// transition tells of any change: a theme, forced colours, or a class on the page.

import { make } from "../../ui/dom.js";

const CELLS = ["open", "hairline", "covered", "edge", "held"];
const MARKS = ["coach", "clue", "stripe", "ink", "halo"];
const NUMBERS = Array.from("12345678", (digit) => `number-${digit}`);

/**
 * @typedef {object} Colours
 * @property {Record<string, string>} colours By the names of their custom properties.
 * @property {string} font
 * @property {boolean} forced Whether only the system's colours may be used.
 * @property {number} markOpacity
 */

export class Palette {
  #element;
  #swatches;
  #last = "";

  /**
   * @param {HTMLElement} element
   * @param {() => void} changed
   */
  constructor(element, changed) {
    this.#element = element;
    this.#swatches = [...CELLS, ...MARKS, ...NUMBERS].map((name) => {
      const swatch = element.appendChild(make("i"));
      swatch.style.color = `var(--${name})`;
      return { name, style: getComputedStyle(swatch) };
    });
    element.addEventListener("transitionend", () => {
      if (this.#last !== JSON.stringify(this.read())) changed();
    });
  }

  /** @returns {Colours} */
  read() {
    const { fontFamily, opacity } = getComputedStyle(this.#element);
    const read = {
      colours: Object.fromEntries(this.#swatches.map(({ name, style }) => [name, style.color])),
      font: fontFamily,
      forced: matchMedia("(forced-colors: active)").matches,
      markOpacity: Number(opacity),
    };
    this.#last = JSON.stringify(read);
    return read;
  }
}
