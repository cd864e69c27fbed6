// The card that holds a hint's words. On a phone it stands under the field, above the tap modes.

import { paintMarks } from "../../board/drawing/marks.js";
import { lessonAddress } from "../../client/addresses.js";
import { notLoaded } from "../../model/words.js";
import { find, make } from "../../ui/dom.js";
import { loadStyles } from "../../ui/styles.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Marks, Explanation } from "../../model/explanation.js" */

/** Between the field and the card. */
const GAP_PX = 6;

/** On the frame, while it leaves room for the card. */
const SHORTENED = "shortened";

const STYLE_SHEETS = ["./hint.css"];

export class HintCard {
  #title = make("h2");
  #words = make("p", { tabindex: "0" });
  #more = make("button", { class: "more" }, "More");
  #close = make("button", { class: "quiet square", "aria-label": "Close" }, "×");
  #card = make("section", { class: "card hint", "aria-label": "Hint" });
  /** @type {Promise<unknown> | null} */
  #styles = null;

  /**
   * @param {Board} board
   * @param {{more: () => void, close: () => void}} actions
   */
  constructor(board, { more, close }) {
    this.board = board;
    board.canvas.paintMarks = paintMarks;
    this.#more.onclick = more;
    this.#close.onclick = close;
    this.#card.append(this.#title, this.#words, make("div", {}, this.#more, this.#close));
    board.view.scroller.addEventListener("scroll", () => this.#restoreFrame());
  }

  get heading() {
    return this.#title.textContent;
  }

  /** Its style sheet is no part of the first load. */
  ready() {
    this.#styles ??= loadStyles(STYLE_SHEETS, import.meta.url).catch(() => {
      this.#styles = null;
      throw new Error(notLoaded("Hint"));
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
    if (lesson) this.#words.append(make("a", { href: lessonAddress(lesson) }, "Lesson"));
    if (!more && document.activeElement === this.#more) this.board.focus();
    this.#holdScroll();
    this.#more.hidden = !more;
    if (!this.#card.isConnected) find(".side").prepend(this.#card);
    this.#words.scrollTo(0, 0);
    this.board.frame.classList.add(SHORTENED);
    const room =
      find(".dock").getBoundingClientRect().top -
      this.board.frame.getBoundingClientRect().bottom -
      scrollY -
      GAP_PX;
    this.#card.style.setProperty("--hint-room", `${room}px`);
    const height = getComputedStyle(this.#card).position === "sticky" ? this.#card.offsetHeight : 0;
    document.documentElement.style.setProperty("--hint-height", `${height}px`);
  }

  hide() {
    if (!this.#card.isConnected) return;
    if (this.#card.contains(document.activeElement)) this.board.focus();
    this.#holdScroll();
    this.#card.remove();
    this.#restoreFrame();
    document.documentElement.style.removeProperty("--hint-height");
  }

  reset() {
    document.body.style.minHeight = "";
    this.board.frame.classList.remove(SHORTENED);
  }

  /**
   * Scroll no more than it takes to bring the marks into sight. Where they cannot all be, the
   * answer is.
   * @param {Marks} marks
   */
  clearOf({ known, cleared, ...marks }) {
    const { width } = this.board;
    const byColumn = Object.values(marks)
      .flat()
      .sort((a, b) => (a % width) - (b % width));
    const answer = [marks.safe, marks.guess, marks.mine].find((cells) => cells?.length) ?? [];
    const outermost = [Math.max(...byColumn), Math.min(...byColumn), byColumn.at(-1), byColumn[0]];
    for (const cell of [...outermost, answer[0]]) {
      if (Number.isFinite(cell)) this.board.scrollTo(cell);
    }
    this.#card.parentElement?.scrollTo(0, 0);
  }

  /** Not while it is scrolled: that would move the field under the player's finger. */
  #restoreFrame() {
    if (this.#card.isConnected || this.board.view.scroller.scrollTop > 0) return;
    this.board.frame.classList.remove(SHORTENED);
  }

  /** A page that grew shorter would scroll back, and move the field under the player's finger. */
  #holdScroll() {
    document.body.style.minHeight = scrollY ? `${scrollY + innerHeight}px` : "";
  }
}
