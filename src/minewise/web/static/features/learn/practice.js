// Moves the drill board from lesson to lesson, and fetches drills for it. A page with a live field in
// every lesson would give a screen reader a dozen grids named "Minefield".

import { DrillBoard } from "../../board/drill-board.js";
import { ask } from "../../client/api.js";
import { Attempt, reply } from "../../model/attempt.js";
import { readPlace, writePlace } from "../../storage/learn-place.js";
import { watchItem } from "../../storage/local.js";
import { find, findAll } from "../../ui/dom.js";
import { Ticks } from "./ticks.js";

/** @typedef {{lesson: string, card: HTMLElement, attempt: Attempt, drills: number, waiting: boolean}} Practice */

export async function offerPractice() {
  /** @type {Practice[]} */
  const all = findAll(".practice").map((card) => {
    const attempt = new Attempt(JSON.parse(card.dataset.drills ?? ""));
    return {
      lesson: String(card.closest(".lesson")?.id),
      card,
      attempt,
      drills: 0,
      waiting: false,
    };
  });
  const [ticks, place] = [new Ticks(), readPlace()];
  let current = all.find(({ lesson }) => lesson === place?.lesson) ?? all[0];
  if (place?.lesson === current.lesson && current.attempt.drills[place.step]) {
    current.attempt.at = place.step;
  }
  const drillBoard = new DrillBoard({
    commands: { fresh: () => current.attempt.guided || fetchDrill() },
    drawn: drawButtons,
    answered,
  });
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

  function drawButtons() {
    const { solved, guided } = current.attempt;
    find("#show").hidden = solved || guided;
    find("#over").hidden = !solved;
    find("#drill").hidden = guided;
    find("#play").hidden = !(guided && solved);
    find("#next-lesson").hidden = !solved;
    ticks.pointOn(find("#next-lesson"), current.lesson, (title) => `Next lesson: ${title}`);
    if (ticks.any || current !== all[0]) {
      ticks.pointOn(find("#continue"), current.lesson, (title) => `Continue: ${title}`);
    }
  }

  function answered() {
    keepPlace();
    if (!current.attempt.solved) return;
    ticks.note(current.lesson, current.drills > 0);
    drawButtons();
    find(".buttons", drillBoard.element).scrollIntoView({ block: "nearest" });
  }

  function keepPlace() {
    const { lesson, attempt } = current;
    writePlace({ lesson, step: attempt.solved ? 0 : attempt.at });
  }

  function begin() {
    keepPlace();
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

  find("#drill").onclick = fetchDrill;
  find("#show").onclick = () => drillBoard.showAnswer();
  find("#over").onclick = () => {
    current.attempt = new Attempt(current.attempt.drills);
    show();
    drillBoard.focus();
  };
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
    if (named) keepPlace();
  };
  addEventListener("hashchange", followAddress);
  followAddress();
  const showTicks = () => ticks.read().then(drawButtons);
  watchItem("synced", showTicks);
  await showTicks();
}
