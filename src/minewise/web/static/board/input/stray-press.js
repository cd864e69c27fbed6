// Drops a press that was meant for something else, before anything on the page hears of it: one
// that closes the menu, and the second half of a double tap whose first half took its control away.
// A press anywhere else, or near a control that is still in its place, is never held up.

const DOUBLE_TAP_MS = 500;
const REACH_PX = { mouse: 12, finger: 36 };
const CELL = "[role=gridcell]";
const CONTROLS = `${CELL}, button, a, summary, label, input, select, dialog, .cue`;
const ITEM = "minewise.press";

/** The last press that counted. @type {{x: number, y: number, time: number} | null} */
let last = null;
/** What it was on; null if that is gone for certain. @type {Element | null} */
let lastControl = null;
/** Whether the press under way is being dropped. */
let stray = false;

/** By the device's clock, which the next page shares. @param {Event} event */
const timeOf = (event) => Date.now() - performance.now() + event.timeStamp;

/** @param {PointerEvent} event */
function isNearLast({ clientX, clientY, pointerType }) {
  const reach = pointerType === "mouse" ? REACH_PX.mouse : REACH_PX.finger;
  return last && Math.hypot(clientX - last.x, clientY - last.y) <= reach;
}

/**
 * @param {PointerEvent} event
 * @param {Element | null} control
 */
function repeatsLast(event, control) {
  if (!last || !isNearLast(event) || Math.abs(timeOf(event) - last.time) > DOUBLE_TAP_MS)
    return false;
  if (!lastControl) return true;
  if (control === lastControl || (lastControl.matches(CELL) && control?.matches(CELL)))
    return false;
  return document.elementFromPoint(last.x, last.y)?.closest(CONTROLS) !== lastControl;
}

/** @param {PointerEvent} event */
function begin(event) {
  const target = /** @type {Element} */ (event.target);
  const control = target.closest(CONTROLS);
  const menu = /** @type {HTMLElement | null} */ (document.querySelector("#menu:popover-open"));
  const closesMenu = menu && !target.closest("[popover], [popovertarget]");
  stray = repeatsLast(event, control);
  if (stray) return;
  if (closesMenu) menu.hidePopover();
  stray = Boolean(closesMenu);
  last = stray || control ? { x: event.clientX, y: event.clientY, time: timeOf(event) } : null;
  lastControl = stray ? null : control;
}

/** @param {Event} event */
function drop(event) {
  // A click that no pointer made comes from a key or from assistive technology.
  if (!stray || (event.type === "click" && !(/** @type {MouseEvent} */ (event).detail))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (event.type === "click") stray = false;
}

function forget() {
  [last, stray] = [null, false];
}

/** @param {PointerEvent} event */
function end(event) {
  if (last && !stray) last.time = timeOf(event);
}

/** A mouse that has been elsewhere since is aimed afresh. @param {PointerEvent} event */
function follow(event) {
  if (event.pointerType === "mouse" && !isNearLast(event)) last = null;
}

/** A link's double tap can end on the page that the link opens. @param {boolean} leaving */
function carryOver(leaving) {
  try {
    if (leaving) {
      if (last) sessionStorage.setItem(ITEM, JSON.stringify({ version: 1, ...last }));
    } else if (ITEM in sessionStorage) {
      const { version = 1, ...press } = JSON.parse(sessionStorage[ITEM]);
      [last, lastControl] = [version === 1 ? press : null, null];
      sessionStorage.removeItem(ITEM);
    }
  } catch {
    // With storage blocked, each page knows only its own presses.
  }
}

addEventListener("pointerdown", begin, true);
addEventListener("pointermove", follow, true);
addEventListener("pointerup", end, true);
addEventListener("pointercancel", forget, true);
addEventListener("keydown", forget, true);
for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "contextmenu"]) {
  addEventListener(type, drop, true);
}
addEventListener("pagehide", () => carryOver(true));
addEventListener("pageshow", () => carryOver(false));
carryOver(false);
