// The card that holds a hint's words. On a phone it stands under the field, above the tap modes.

import { find, make } from "../ui/dom.js";
import { NoServerError } from "./ask.js";

/** @import { FieldView } from "../field/view.js" */
/** @import { Marks, Explanation } from "./marks.js" */

/** Between the field and the card. */
const GAP_PX = 6;

/** @param {string} name */
function loadStyles(name) {
  const href = new URL(`../styles/${name}.css`, import.meta.url).href;
  const link = make("link", { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new NoServerError());
    };
  });
}

export class HintCard {
  #title = make("h2");
  #words = make("p", { tabindex: "0" });
  #more = make("button", { class: "more" }, "More");
  #close = make("button", { class: "quiet square", "aria-label": "Close" }, "×");
  #card = make("section", { class: "card hint", "aria-label": "Hint" });
  /** @type {Promise<unknown> | null} */
  #styles = null;

  /**
   * @param {FieldView} view
   * @param {{more: () => void, close: () => void}} actions
   */
  constructor(view, { more, close }) {
    this.view = view;
    this.#more.onclick = more;
    this.#close.onclick = close;
    this.#card.append(this.#title, this.#words, make("div", {}, this.#more, this.#close));
  }

  get heading() {
    return this.#title.textContent;
  }

  /** Its style sheets are no part of the first load. */
  ready() {
    this.#styles ??= Promise.all(["marks", "hint"].map(loadStyles)).catch((error) => {
      this.#styles = null;
      throw error;
    });
    return this.#styles;
  }

  /**
   * @param {string[]} heading The stage and the title. A narrow card breaks the line between them.
   * @param {Explanation} explanation
   * @param {boolean} more Whether another stage or step follows.
   * @param {string | null} lesson
   */
  show([stage, title], { text, verdict }, more, lesson) {
    this.#title.replaceChildren(make("span", {}, `${stage} · `), make("span", {}, title));
    this.#words.replaceChildren(text, " ", make("b", {}, verdict), " ");
    if (lesson) this.#words.append(make("a", { href: `/learn#${lesson}` }, "Lesson"));
    if (!more && document.activeElement === this.#more) this.view.focus();
    this.#holdScroll();
    this.#more.hidden = !more;
    if (!this.#card.isConnected) find(".side").prepend(this.#card);
    this.#words.scrollTo(0, 0);
    const room =
      find(".dock").getBoundingClientRect().top -
      this.view.frame.getBoundingClientRect().bottom -
      GAP_PX;
    this.#card.style.setProperty("--hint-room", `${room}px`);
    const height = getComputedStyle(this.#card).position === "sticky" ? this.#card.offsetHeight : 0;
    document.documentElement.style.setProperty("--hint-height", `${height}px`);
  }

  hide() {
    if (!this.#card.isConnected) return;
    if (this.#card.contains(document.activeElement)) this.view.focus();
    this.#holdScroll();
    this.#card.remove();
    document.documentElement.style.removeProperty("--hint-height");
  }

  reset() {
    document.body.style.minHeight = "";
  }

  /**
   * Scroll no more than it takes to bring the marks into sight. Where they cannot all be, the
   * answer is.
   * @param {Marks} marks
   */
  clearOf({ known, cleared, ...marks }) {
    const { width, elements } = this.view;
    const byColumn = Object.values(marks)
      .flat()
      .sort((a, b) => (a % width) - (b % width));
    const answer = [marks.safe, marks.guess, marks.mine].find((cells) => cells?.length) ?? [];
    const outermost = [Math.max(...byColumn), Math.min(...byColumn), byColumn.at(-1), byColumn[0]];
    for (const cell of [...outermost, answer[0]]) {
      elements[cell ?? -1]?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    this.#card.parentElement?.scrollTo(0, 0);
  }

  /** A page that grew shorter would scroll back, and move the field under the player's finger. */
  #holdScroll() {
    document.body.style.minHeight = scrollY ? `${scrollY + innerHeight}px` : "";
  }
}
