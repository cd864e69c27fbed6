// Draws a race, and passes the player's moves to its connection.

import { Board } from "../../board/board.js";
import { refuseFlag, showMinesLeft } from "../../board/counter.js";
import { Controls } from "../../board/input/controls.js";
import { shake, sweep } from "../../board/motion.js";
import { reportMove } from "../../board/report.js";
import { bringIntoSight } from "../../board/scrolling.js";
import { readCells } from "../../model/position-text.js";
import { isPlaying, isRanked, isSecret, rankedField, SIZE } from "../../model/race.js";
import { NOTHING } from "../../rules/game.js";
import { COVERED, EXPLODED, FLAGGED } from "../../rules/position.js";
import { find, findAll, oncePerFrame, write } from "../../ui/dom.js";
import { sound } from "../../ui/feedback.js";
import { dismiss, say } from "../../ui/notices.js";
import { Announcements, isFrozen } from "./announcements.js";
import { arrangeDealing, arrangeRanked } from "./ranked/arrangement.js";
import { clearRanks, showRanks } from "./ranked/ranks.js";
import { showRankedResult } from "./ranked/result.js";
import { finalCells, showRematch, showResult, showUnplayed } from "./result.js";
import { announceRoundResult, showRoundResult } from "./round-result.js";
import { showScores } from "./scores.js";
import { showStage } from "./stage.js";
import { showTeam } from "./team.js";

/** @import { MoveKind } from "../../rules/game.js" */
/** @import { Playable } from "../../board/input/controls.js" */
/** @import { Connection } from "./connect.js" */
/** @import { Answer } from "./moves.js" */
/** @import { View } from "../../model/race.js" */

/**
 * In a room, a player can be done before the round is over.
 * @type {(view: View) => View["phase"] | "done"}
 */
const phaseOf = ({ phase, ending }) => (ending && phase !== "over" ? "done" : phase);

/** On a cleared field, these are the mines. @param {string} text */
const unopened = (text) =>
  [...readCells(text)].flatMap((state, cell) => (state < COVERED ? [] : cell));

/** A field with no race on it. */
const idle = (size = SIZE) => ({
  size,
  cells: new Uint8Array(size.width * size.height).fill(COVERED),
  inert: true,
});

export class RaceScreen {
  board = new Board(find("#race .frame"), { remembersZoom: true });
  /** @type {NonNullable<Playable["commands"]>} */
  commands = {};
  /** @type {Connection | null} */
  #connection = null;
  /** @type {Announcements | null} */
  #announcements = null;
  /** The id of the race or round on show. */
  #id = "";
  /** @type {ReturnType<typeof phaseOf> | null} */
  #phase = null;
  /** The cell of the last move, if that was a flag move. */
  #flagged = -1;
  /** @type {HTMLDialogElement} */
  #question = find("#resign-question");
  #redraw = oncePerFrame(() => this.#draw());

  constructor() {
    this.board.set(idle());
    this.controls = new Controls(this.board, this);
    find("#resign").onclick = () => this.#question.showModal();
    this.#question.onclose = () => this.#connection && this.board.focus();
    find("#resign-now").onclick = () => this.#connection?.ask("resign");
    find("#rematch").onclick = () => this.#connection?.ask("rematch");
    this.board.grid.addEventListener("focusin", () => {
      if (this.#connection?.view?.rules.shared) this.#connection.select(this.board.selected);
    });
  }

  /**
   * @param {Connection} connection Its race has reached the countdown.
   * @param {View} view
   * @param {Answer | null} [answer]
   */
  show(connection, view, answer) {
    const { result, rules } = view;
    if (connection !== this.#connection || view.id !== this.#id) this.#begin(connection, view);
    const ranked = isRanked(view.opponent);
    const title = find("#race h1").textContent ?? "";
    showStage("race", view.phase === "countdown" ? "Get ready" : title);
    this.#announcements?.show();
    if (answer) this.#report(connection, answer);
    if (rules.hosted && (result || view.ending)) showRoundResult(connection, view);
    if (phaseOf(view) === this.#phase) this.#redraw();
    else this.#enter(view);
    if (result) showUnplayed(connection, result);
    if (result && !rules.hosted && !ranked) showRematch(connection, view);
    const done = Boolean(result || view.ending);
    find("#resign").toggleAttribute("disabled", done || connection.asked.has("resign"));
  }

  /** While a ranked field is dealt. @param {string} field */
  awaitRanked(field) {
    this.board.set(idle(arrangeDealing(field)));
    showStage("race", "Get ready");
  }

  /**
   * @param {Connection} connection
   * @param {View} view
   */
  #begin(connection, view) {
    const { id, round, rules } = view;
    this.#stop();
    [this.#connection, this.#announcements] = [connection, new Announcements(connection)];
    [this.#id, this.#flagged] = [id, -1];
    this.controls.setMode("reveal");
    find("#race").classList.toggle("in-room", rules.hosted);
    for (const name of findAll("#race h1, #race .choice"))
      write(name, rules.hosted ? `Round ${round}` : "Race");
    arrangeRanked(isRanked(view.opponent) ? rankedField(view) : null);
    for (const words of findAll("[data-in-room]", this.#question))
      words.hidden = words.dataset.inRoom !== String(rules.hosted);
    write(find("#unplayed"), "");
    // The last round's standings may have been read far down the page.
    scrollTo(0, 0);
  }

  #stop() {
    this.#announcements?.stop();
    clearRanks();
    this.#question.close();
    this.controls.interrupt();
    dismiss("move");
    this.#connection = this.#announcements = this.#phase = null;
  }

  leave() {
    this.#stop();
    // So that the arrow keys scroll the page again.
    this.board.set(idle());
  }

  live() {
    const connection = this.#connection;
    const playing = connection?.view && isPlaying(connection.view);
    return playing && !connection.asked.has("resign") ? connection.moves : null;
  }

  /**
   * @param {MoveKind} kind
   * @param {number} cell
   */
  play(kind, cell) {
    const connection = this.#connection;
    if (!connection) return;
    const { cells, awaited } = connection.moves;
    this.#flagged = -1;
    dismiss("move");
    // It is about to open, so it is too late to flag. A chord there may well make sense by then.
    if (awaited.has(cell) && kind !== "chord") return;
    if (cells[cell] === EXPLODED) return say("This mine has gone off");
    if (kind === "flag") return this.#flag(connection, cell);
    if (isFrozen(connection)) {
      shake(find("#news"));
      sound("refused");
      return say("Frozen: only flags work");
    }
    if (kind === "reveal" && cells[cell] !== COVERED)
      return reportMove(this.board, { kind, cell }, NOTHING, cells);
    connection.play(kind, cell);
    this.#redraw();
  }

  /** @param {number} cell */
  withdraw(cell) {
    if (cell !== this.#flagged || !this.live()) return;
    this.play("flag", cell);
    say("Flag move withdrawn");
  }

  /**
   * @param {Connection} connection
   * @param {number} cell
   */
  #flag(connection, cell) {
    const { cells, minesLeft } = connection.moves;
    if (cells[cell] === COVERED && minesLeft <= 0) return refuseFlag();
    if (cells[cell] >= COVERED) {
      connection.play(cells[cell] === FLAGGED ? "unflag" : "flag", cell);
      this.#flagged = cell;
      this.#redraw();
    }
    reportMove(this.board, { kind: "flag", cell }, NOTHING, cells);
  }

  /**
   * @param {Connection} connection
   * @param {Answer} answer
   */
  #report(connection, answer) {
    if (answer.exploded.length) shake(find("#you .lives"));
    if (answer.outdated && !answer.opened.length && !answer.exploded.length && this.live())
      return say("Nothing opened: the flags here have changed");
    // A move that was on its way when a mine went off is ignored, and the freeze says why.
    const ignored = !answer.opened.length && !answer.exploded.length && isFrozen(connection);
    if (!ignored && this.live()) reportMove(this.board, answer, answer, connection.moves.cells);
  }

  /** @param {View} view */
  #enter(view) {
    const { result, rules } = view;
    const [before, phase] = [this.#phase, phaseOf(view)];
    const done = phase === "done" || phase === "over";
    const ranked = isRanked(view.opponent);
    this.#phase = phase;
    find("#countdown").hidden = phase !== "countdown";
    find("#race").classList.toggle("over", done);
    find("#result").hidden = !done;
    find("#result .actions").hidden = !result && !rules.hosted;
    find("#afterwards").hidden = !result || rules.hosted || ranked;
    this.#draw();
    if (phase === "racing") this.#start(before !== null);
    if (!done) return;
    if (rules.hosted) announceRoundResult(view);
    else if (result && ranked) showRankedResult(result);
    else if (result) showResult(view, result);
    if (result) showRanks(view, result);
    // By now the player may be reading the standings.
    if (before === "done") return;
    this.#question.close();
    this.controls.interrupt();
    dismiss("move");
    this.board.focus();
    // Under a tall field, or with a rating's line, it would not all be seen. The room fills the page
    // below it in this same task.
    if (rules.hosted || ranked || find("#ranks").textContent)
      queueMicrotask(() => find("#result").scrollIntoView({ block: "nearest" }));
    if (before === null) return;
    const won = rules.hosted ? view.ending === "cleared" : result?.outcome === "won";
    sound(won ? "won" : "lost");
    if (won) sweep(this.board);
  }

  /** @param {boolean} afterCountdown */
  #start(afterCountdown) {
    const cells = [...(this.live()?.cells ?? [])];
    const numbers = cells.flatMap((state, cell) => (state > 0 && state < COVERED ? cell : []));
    const [first = 0] = numbers;
    this.board.select(first);
    // On a large field, the open area may be out of sight.
    const view = this.#connection?.view;
    if (view?.rules.hosted || isRanked(view?.opponent)) {
      for (const cell of [numbers.at(-1), first]) this.board.scrollTo(cell);
      bringIntoSight(this.board, { clue: [first] }, numbers);
    }
    if (!this.#question.open) this.board.focus();
    if (afterCountdown) sound("opening");
  }

  #draw() {
    const connection = this.#connection;
    if (!connection?.view) return;
    const { view, moves } = connection;
    const { result, you } = view;
    const told = result && !isSecret(result) ? result.mines : null;
    const mines = told ?? (view.ending === "cleared" ? unopened(you.cells) : null);
    this.board.set({
      size: moves.size,
      cells: mines && you.cells ? finalCells(you.cells, mines) : moves.cells,
      awaited: result || view.ending ? [] : moves.awaited,
      inert: view.phase === "countdown",
    });
    // A mine can go off with every flag already planted.
    showMinesLeft(you.share === 100 ? 0 : Math.max(moves.minesLeft, 0));
    showScores(connection, view);
    showTeam(connection, view);
  }
}
