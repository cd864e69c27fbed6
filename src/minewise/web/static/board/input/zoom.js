// Zooming and moving the field: two fingers, Ctrl and the wheel, a drag, and keys. One finger and
// the plain wheel scroll as they do anywhere.

import { LEAST_SIDE_PX, MOST_SIDE_PX } from "../../storage/zoom.js";
import { find } from "../../ui/dom.js";
import { PADDING_PX } from "../view.js";

/** @import { Controls } from "./controls.js" */
/** @import { View } from "../view.js" */
/** @typedef {{x: number, y: number}} Point */

/** More would be too small to read, and too many to draw in a frame. */
const MOST_CELLS_IN_VIEW = 2000;
const KEY_STEP = 1.25;
/** A wheel turns by notches of about 100 pixels, and a touchpad's pinch by a few at a time. */
const [NOTCH_PX, NOTCH_ZOOM] = [100, 0.2];
/** Each step is rounded, so as many steps out as in would miss the usual size by this share. */
const NEAR_USUAL = 0.06;
const WHEEL_REST_MS = 150;
/** A fast player's click may slide to a cell nearby, and is still a click. */
const DRAG_CELLS = 2;

/**
 * @param {Controls} controls
 * @returns {(steps: number) => void} Zooms at the selection; with 0 steps, back to the usual size.
 */
export function listenToZoom(controls) {
  const { board } = controls;
  const { view } = board;
  listenToPinch(view);
  listenToWheel(controls);
  listenToDrag(controls);
  return (steps) => {
    board.scrollTo();
    const corner = view.scroller.getBoundingClientRect();
    const [x, y] = view.cornerOf(board.selected).map((at) => (at + view.side / 2) / view.ratio);
    const middle = { x: corner.x + x, y: corner.y + y };
    const zoom = new Zoom(view, middle);
    zoom.by(steps ? KEY_STEP ** steps : zoom.usual / zoom.side, middle);
    view.endZoom();
    board.scrollTo();
  };
}

/** One gesture. It keeps the place on the field where it began under the hand. */
class Zoom {
  /** @param {View} view @param {Point} point */
  constructor(view, point) {
    view.measure();
    this.view = view;
    this.side = view.side / view.ratio;
    this.usual = find(".palette", view.frame).getBoundingClientRect().width;
    const sheet = view.sheet.getBoundingClientRect();
    this.column = (point.x - sheet.x - PADDING_PX) / this.side;
    this.row = (point.y - sheet.y - PADDING_PX) / this.side;
    const [width, height] = [view.width, view.height].map((at) => at / view.ratio - 2 * PADDING_PX);
    const whole = Math.min(width / view.columns, height / view.rows);
    const crowded = Math.sqrt((width * height) / MOST_CELLS_IN_VIEW);
    this.least = Math.max(Math.min(Math.max(whole, crowded), this.usual), LEAST_SIDE_PX);
  }

  /** @type {(factor: number, point: Point) => void} */
  by(factor, point) {
    const { view } = this;
    this.side = Math.max(this.least, Math.min(this.side * factor, MOST_SIDE_PX));
    const sharp = this.#sharpSide();
    const isUsual = Math.abs(sharp - this.usual) * view.ratio < 0.5;
    view.zoomTo(isUsual ? 0 : Math.max(LEAST_SIDE_PX, Math.min(sharp, MOST_SIDE_PX)));
    const sheet = view.sheet.getBoundingClientRect();
    view.scroller.scrollBy(
      sheet.x + PADDING_PX + this.column * sharp - point.x,
      sheet.y + PADDING_PX + this.row * sharp - point.y,
    );
    view.measure();
  }

  /** In whole pixels of the device. At the least side, the whole field must still fit. */
  #sharpSide() {
    const { side, usual, least, view } = this;
    if (side === least) return Math.floor(side * view.ratio + 0.1) / view.ratio;
    if (Math.abs(side / usual - 1) < NEAR_USUAL) return usual;
    return Math.round(side * view.ratio) / view.ratio;
  }
}

/** @param {View} view */
function listenToPinch(view) {
  /** @type {{zoom: Zoom, spread: number} | null} */
  let pinch = null;
  /** @param {TouchEvent} event */
  const follow = (event) => {
    const [one, other] = event.touches;
    // On a page that the browser has enlarged, two fingers must be able to bring it back.
    const ours = other && (visualViewport?.scale ?? 1) < 1.01;
    if (!ours || event.type !== "touchmove") pinch = null;
    if (!ours) return view.endZoom();
    if (event.cancelable) event.preventDefault();
    const middle = { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 };
    const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;
    if (pinch) pinch.zoom.by(spread / pinch.spread, middle);
    pinch = { zoom: pinch?.zoom ?? new Zoom(view, middle), spread };
  };
  for (const type of /** @type {const} */ ([
    "touchstart",
    "touchmove",
    "touchend",
    "touchcancel",
  ])) {
    // On the scroller, Chromium can overlook a listener that comes late, and zoom the page as well.
    view.frame.addEventListener(type, follow, { passive: false });
  }
}

/** @param {Controls} controls */
function listenToWheel(controls) {
  const { view } = controls.board;
  /** @type {{zoom: Zoom, x: number, y: number} | null} */
  let turning = null;
  let timer = 0;
  const rest = () => {
    turning = null;
    view.endZoom();
  };
  /** @param {WheelEvent} event */
  const turn = (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    controls.interrupt();
    const { x, y } = event;
    if (turning?.x !== x || turning.y !== y) turning = { zoom: new Zoom(view, event), x, y };
    turning.zoom.by(wheelFactor(event), event);
    clearTimeout(timer);
    timer = setTimeout(rest, WHEEL_REST_MS);
  };
  view.frame.addEventListener("wheel", turn, { passive: false });
}

/** @param {WheelEvent} event */
function wheelFactor({ deltaY, deltaMode }) {
  const notches = deltaMode ? 1 : Math.abs(deltaY) / NOTCH_PX;
  const zoom = notches < 1 ? Math.min(notches, NOTCH_ZOOM) : notches * NOTCH_ZOOM;
  return Math.exp(-Math.sign(deltaY) * zoom);
}

/**
 * Only a field that is larger than its frame can be dragged, so on any other a press may slide
 * as far as it likes.
 * @param {Controls} controls
 */
function listenToDrag(controls) {
  const { view } = controls.board;
  const { scroller } = view;
  /** @type {Point | null} */
  let from = null;
  let dragging = false;
  /** @param {boolean} on */
  const setDragging = (on) => {
    dragging = on;
    scroller.classList.toggle("dragged", on);
    if (on) controls.interrupt();
  };
  addEventListener("mousedown", (event) => {
    from = null;
    if (event.buttons !== 1 || event.ctrlKey || controls.board.cellAt(event) < 0) return;
    if (!view.clipped || (controls.playable.dragDraws && !event.shiftKey)) return;
    from = event;
    setDragging(event.shiftKey);
  });
  /** @param {MouseEvent} event */
  const follow = (event) => {
    if (!from) return;
    if (event.buttons !== 1) {
      from = null;
      return setDragging(false);
    }
    const [across, down] = [from.x - event.x, from.y - event.y];
    if (!dragging && Math.hypot(across, down) * view.ratio <= DRAG_CELLS * view.side) return;
    if (!dragging) setDragging(true);
    scroller.scrollBy(across, down);
    view.measure();
    from = event;
  };
  addEventListener("mousemove", follow);
  addEventListener("mouseup", follow);
}
