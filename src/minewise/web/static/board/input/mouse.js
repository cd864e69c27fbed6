// The mouse. Pointer events report only the first button down and the last one up, so this
// listens to mouse events.

/** @import { Controls } from "./controls.js" */

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];

/** Each button's bit in `MouseEvent.buttons`. */
const BITS = [1, 4, 2];

/**
 * @param {Controls} controls
 * @returns {() => void} Cancels the stroke under way.
 */
export function listenToMouse(controls) {
  const { board } = controls;
  /** The bits of the buttons that went down on the field and are still held. */
  let held = 0;
  /**
   * What the next release does. After a chord it is nothing, so the other button's is not a move.
   * @type {"tap" | "chord" | "flag" | null}
   */
  let release = null;

  /** @param {number} cell */
  const show = (cell) => controls.preview(release ?? "tap", release ? cell : -1);
  const cancel = () => {
    [held, release] = [0, null];
    show(-1);
  };

  // Browsers make up mouse events after a tap, and aim them at whatever is under the finger by then.
  let touched = false;
  /** @param {PointerEvent} event */
  const notePointer = (event) => {
    touched = event.pointerType !== "mouse";
  };
  addEventListener("pointerdown", notePointer);

  let strokeOnField = false;
  addEventListener("mousedown", (event) => {
    const cell = board.cellAt(event);
    strokeOnField = cell >= 0 || held > 0;
    if (cell < 0 || touched || event.button > RIGHT) return;
    // The middle button would start scrolling.
    event.preventDefault();
    board.keyed = false;
    board.select(cell);
    board.focus();
    held = (held & event.buttons) | BITS[event.button];
    if (event.button === MIDDLE || held !== BITS[event.button]) {
      release = "chord";
    } else if (event.button === LEFT && !event.ctrlKey) {
      release = "tap";
    } else if (controls.isOpen(cell)) {
      // Either the start of a chord or a wasted click: the release tells which.
      release = "flag";
    } else {
      release = null;
      controls.act("flag", cell);
    }
    show(cell);
  });

  addEventListener("mousemove", (event) => {
    if (!held) return;
    // A release outside the window may never be reported.
    if (held & ~event.buttons) cancel();
    else show(board.cellAt(event));
  });

  addEventListener("mouseup", (event) => {
    if (!(held & BITS[event.button])) return;
    held &= ~BITS[event.button];
    const [gesture, cell] = [release, board.cellAt(event)];
    release = null;
    show(-1);
    if (gesture && (gesture !== "flag" || controls.isOpen(cell))) controls.act(gesture, cell);
  });

  addEventListener("blur", cancel);
  board.frame.addEventListener("contextmenu", (event) => event.preventDefault());
  // Windows opens its menu where the button is released, which may be off the field.
  addEventListener("contextmenu", (event) => {
    if (strokeOnField && event.button === RIGHT) event.preventDefault();
  });
  return cancel;
}
