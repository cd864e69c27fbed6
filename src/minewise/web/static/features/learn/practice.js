// Moves the drill board from lesson to lesson, and fetches drills for it. A page with a live field in
// every lesson would give a screen reader a dozen grids named "Minefield".

import { ask } from "../../client/api.js";
import { find, findAll } from "../../ui/dom.js";
import { Attempt, reply } from "./attempt.js";
import { DrillBoard } from "./drill-board.js";

/** @typedef {{card: HTMLElement, attempt: Attempt, drills: number, waiting: boolean}} Practice */

export function offerPractice() {
  /** @type {Practice[]} */
  const all = findAll(".practice").map((card) => {
    const attempt = new Attempt(JSON.parse(card.dataset.drills ?? ""));
    return { card, attempt, drills: 0, waiting: false };
  });
  let current = all[0];
  const drillBoard = new DrillBoard(fetchDrill);
  const show = () =>
    drillBoard.show(current.attempt, current.drills ? `Drill ${current.drills}` : "Your turn");

  /**
   * @param {Practice} practice
   * @param {Element} steady It keeps its place on the screen, though a card above may shrink.
   */
  function wake(practice, steady) {
    const { top } = steady.getBoundingClientRect();
    find(".still", current.card).hidden = false;
    current = practice;
    find(".still", current.card).hidden = true;
    current.card.append(drillBoard.element);
    show();
    scrollBy(0, steady.getBoundingClientRect().top - top);
  }

  function begin() {
    current.card.scrollIntoView({ block: "nearest" });
    drillBoard.focus();
  }

  async function fetchDrill() {
    const practice = current;
    if (practice.waiting) return;
    practice.waiting = true;
    drillBoard.answer(reply("plain", "Making a drill…"));
    try {
      const question = { idea: practice.attempt.drill.idea, seed: String(Math.random()) };
      practice.attempt = new Attempt([await ask("drill", question)]);
      practice.drills++;
      if (practice !== current) return;
      show();
      begin();
    } catch (error) {
      const why = /** @type {Error} */ (error).message;
      if (practice === current) drillBoard.answer(reply("plain", why));
    } finally {
      practice.waiting = false;
    }
  }

  for (const practice of all) {
    const button = find(".wake", practice.card);
    button.hidden = false;
    button.onclick = () => {
      wake(practice, practice.card);
      begin();
    };
  }

  const followAddress = () => {
    const lesson = document.getElementById(location.hash.slice(1));
    const named = all.find(({ card }) => lesson?.contains(card));
    if (named || !drillBoard.element.closest(".practice"))
      wake(named ?? current, lesson ?? document.body);
  };
  addEventListener("hashchange", followAddress);
  followAddress();
}
