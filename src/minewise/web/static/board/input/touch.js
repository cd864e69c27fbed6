// Fingers and pens, and the bare clicks that assistive technology sends.

import { settings } from "../../storage/settings.js";
import { make } from "../../ui/dom.js";
import { vibrate } from "../../ui/feedback.js";

/** @import { Controls } from "./controls.js" */

const TRAVEL_PX = 10;
const BOUNCE_MS = 80;
const FLING_MS = 50;
const ANDROID_HOLD_MS = 500;

/**
 * @param {Controls} controls
 * @returns {() => void} Ends the press under way.
 */
export function listenToTouch(controls) {
  const { board } = controls;
  /** @type {{start: PointerEvent, cell: number, timer: number, ring: Element, long: boolean} | null} */
  let press = null;
  let last = { cell: -1, time: 0 };
  let lastRelease = -Infinity;
  /** Whether the browser took the last touch for scrolling. */
  let panning = false;
  let lastScroll = -Infinity;

  const end = () => {
    const ended = press;
    press = null;
    if (ended) {
      clearTimeout(ended.timer);
      ended.ring.remove();
      board.press([]);
    }
    return ended;
  };
  const cancel = () => {
    const ended = end();
    if (ended?.long) controls.playable.withdraw(ended.cell);
  };
  const hold = () => {
    if (!press || press.long) return;
    // An open cell takes no flag, so there a long press is only a slow tap.
    if (controls.isOpen(press.cell)) return press.ring.remove();
    press.long = true;
    board.press([]);
    vibrate(20);
    controls.act("flag", press.cell);
  };
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (event.pointerId !== press?.start.pointerId) return;
    const { clientX, clientY } = press.start;
    if (Math.hypot(event.clientX - clientX, event.clientY - clientY) > TRAVEL_PX) cancel();
  };

  addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    cancel();
    panning = false;
    const cell = board.cellAt(event);
    if (cell < 0) return;
    // Stops the mouse events that a browser makes up after a tap.
    event.preventDefault();
    const bounced = cell === last.cell && event.timeStamp - last.time < BOUNCE_MS;
    const stopsFling = event.timeStamp - lastScroll < FLING_MS;
    if (!event.isPrimary || bounced || stopsFling || !controls.playable.live()) return;
    const ring = holdRing(event.clientX, event.clientY, settings.holdMs);
    press = { start: event, cell, ring, timer: setTimeout(hold, settings.holdMs), long: false };
    controls.preview("tap", cell);
  });

  addEventListener("pointermove", follow);
  addEventListener("pointercancel", () => {
    panning = true;
    cancel();
  });
  /** @param {Event} event */
  const scrolled = (event) => {
    if (panning) lastScroll = event.timeStamp;
  };
  addEventListener("scroll", scrolled, { capture: true });

  // iOS zooms on a double tap even under `touch-action: manipulation`.
  board.grid.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  addEventListener("pointerup", (event) => {
    if (board.cellAt(event) >= 0) lastRelease = event.timeStamp;
    follow(event);
    const ended = event.pointerId === press?.start.pointerId && end();
    if (!ended) return;
    last = { cell: ended.cell, time: event.timeStamp };
    if (!ended.long) controls.act("tap", ended.cell);
  });

  // Android follows a long press with `contextmenu`; iOS does not. Whichever comes first plants the
  // flag, unless the player has asked for a hold longer than Android's.
  board.grid.addEventListener("contextmenu", () => {
    if (settings.holdMs <= ANDROID_HOLD_MS) hold();
  });

  board.grid.addEventListener("click", (event) => {
    const followsPointer = event.detail > 0 || event.timeStamp - lastRelease < BOUNCE_MS;
    if (!followsPointer) controls.act("tap", board.cellAt(event));
  });
  return end;
}

/**
 * A ring around a resting finger, which closes as the hold time runs out. With reduced motion it
 * stands still, and appears when the time is up.
 * @param {number} x
 * @param {number} y
 * @param {number} holdMs
 * @returns {HTMLElement} To be removed when the press ends.
 */
function holdRing(x, y, holdMs) {
  const ring = make("div", { class: "hold" });
  Object.assign(ring.style, { left: `${x}px`, top: `${y}px` });
  document.body.append(ring);
  const easing = matchMedia("(prefers-reduced-motion: reduce)").matches ? "step-end" : "ease-in";
  const frames = { transform: ["scale(1.6)", "none"], opacity: [0, 0, 1] };
  ring.animate(frames, { duration: holdMs, easing, fill: "forwards" });
  return ring;
}
