// Shows and edits a field that was read or drawn.

import { Board } from "../../board/board.js";
import { address } from "../../client/addresses.js";
import { challengePath } from "../../model/challenge-link.js";
import { readCells } from "../../model/position-text.js";
import { readReplay } from "../../model/replay.js";
import { sizeWords } from "../../model/words.js";
import { Layout } from "../../rules/layout.js";
import { COVERED, EXPLODED, MINE } from "../../rules/position.js";
import { find, findAll } from "../../ui/dom.js";
import { downloadPosition, downloadReplay } from "../../ui/file-export.js";
import { Answer } from "./answer.js";
import { CropControls } from "./crop.js";
import { listenToDrawing } from "./drawing.js";
import { blankWork, withSize } from "./page-state.js";
import { ReadingCard } from "./reading.js";

/** @import { SentReplay } from "../../model/replay.js" */
/** @import { Work } from "./page-state.js" */
/** @import { SentPosition } from "../../model/position-text.js" */

/** @typedef {Pick<Work, "position" | "needsMines" | "largest">} Undoable */

const MOST_UNDONE = 500;

export class PositionEditor {
  work = blankWork();
  #board = new Board(find("#editor .frame"));
  #answer = new Answer(this.#board);
  #crop = new CropControls((cut) => this.#change({ cut }));
  /** @type {Undoable[]} */
  #earlier = [];
  /** @type {HTMLInputElement} */
  #withMines = find("#with-mines");

  /**
   * @param {(work: Work) => void} changed
   * @param {(symbol: string, meaning: string) => void} mean
   */
  constructor(changed, mean) {
    this.changed = changed;
    this.card = new ReadingCard({ mean, size: (...numbers) => this.#resize(...numbers) });
    listenToDrawing(this.#board, {
      cells: () => (this.work.editing ? readCells(this.work.position?.cells ?? "") : null),
      put: (cell, state) => this.#put(cell, state),
      undo: () => this.#change(this.#earlier.pop()),
    });
    this.#withMines.onchange = () => this.#show(false);
    find("#edit").onclick = () => {
      this.work = { ...this.work, editing: !this.work.editing };
      this.#showTools();
      changed(this.work);
    };
  }

  /** @param {Work} work */
  open(work) {
    [this.work, this.#earlier, this.#withMines.checked] = [work, [], false];
    this.#show(false);
  }

  /** A field to draw on takes the keys. Otherwise the answer is read out first. */
  focus() {
    if (this.work.editing) this.#board.focus();
    else find("#headline").focus({ preventScroll: true });
  }

  /** @type {(cell: number, state: number) => void} */
  #put(cell, state) {
    const { position } = this.work;
    if (!position) return;
    const { cells } = position;
    const drawn = cells.slice(0, cell) + state.toString(16) + cells.slice(cell + 1);
    this.#edit({ position: { ...position, cells: drawn } });
  }

  /** @type {(width: number, height: number, mines: number | null) => void} */
  #resize(width, height, mines) {
    const { position, largest, cut } = this.work;
    if (!position) return;
    // A crop has no use for the count, which is kept in case it is a whole field after all.
    const counted = cut ? position : { ...position, mines: mines ?? 0 };
    const needsMines = cut ? this.work.needsMines : mines === null;
    this.#edit({ ...withSize(counted, largest, width, height), needsMines });
  }

  /** @param {Partial<Undoable>} change */
  #edit(change) {
    const { position, needsMines, largest } = this.work;
    const before = { position, needsMines, largest };
    if (JSON.stringify(before) === JSON.stringify({ ...before, ...change })) return;
    this.#earlier = [...this.#earlier.slice(-MOST_UNDONE), before];
    this.#change(change);
  }

  /** @param {Partial<Work> | undefined} change */
  #change(change) {
    if (!change) return;
    this.work = { ...this.work, ...change };
    this.#show(this.work.editing);
    this.changed(this.work);
  }

  /** @param {boolean} drawing */
  #show(drawing) {
    const { position, reading } = this.work;
    const kind = position ? "position" : "layout";
    for (const each of findAll("[data-for]")) each.hidden = each.dataset.for !== kind;
    find("#play").hidden = true;
    this.#showTools();
    this.card.show(this.work);
    this.#crop.show(this.work.cut);
    if (position) this.#showPosition(position, drawing);
    else if (reading?.layout) this.#showLayout(reading.layout, reading.start);
  }

  #showTools() {
    find("#edit").ariaPressed = String(this.work.editing);
    find("#tools").hidden = !this.work.editing;
    find("#undo").ariaDisabled = String(!this.#earlier.length);
  }

  /** @type {(position: SentPosition, drawing: boolean) => void} */
  #showPosition(position, drawing) {
    const { reading, needsMines, cut } = this.work;
    this.#answer.showField({ size: position, cells: readCells(position.cells) });
    const doubtful = Boolean(reading?.doubtful.length);
    find("#save-mine").toggleAttribute("disabled", doubtful || needsMines || Boolean(cut));
    find("#save-mine").onclick = () => downloadPosition(position);
    if (doubtful) {
      const summary = "The field shows the likeliest reading. Say below what the symbols mean.";
      this.#answer.tell("This can be read in more than one way.", summary);
    } else if (cut) {
      this.#answer.analyse({ ...position, cut }, drawing);
    } else if (needsMines) {
      const summary = "All of them, flagged ones too.";
      this.#answer.tell("How many mines are there?", summary);
    } else this.#answer.analyse(position, drawing);
  }

  /** @type {(sent: SentReplay, start: number | null) => void} */
  #showLayout(sent, start) {
    const { size, mines } = readReplay(sent);
    const layout = new Layout(size, mines);
    const shown = this.#withMines.checked;
    const cells = layout.faces.map((face) => (shown ? (face === EXPLODED ? MINE : face) : COVERED));
    this.#answer.showField({ size, cells, start });
    const playable = 0 < size.mines && size.mines < size.width * size.height;
    const opens =
      start === null ? "Its first click is not protected." : "It opens at the marked cell.";
    this.#answer.tell(
      `A layout: ${sizeWords(size)}.`,
      playable ? `${opens} A win on it sets no record.` : "A game needs a mine and a safe cell.",
    );
    find("#save-mbf").onclick = () => downloadReplay(sent, "mbf");
    find("#play").hidden = !playable;
    if (playable)
      find("#play").setAttribute(
        "href",
        address(challengePath({ size, layout, start, grade: null })),
      );
  }
}
