"""Scripts for what most tests ask of a page many times, each answered in one call.

A locator takes several calls, and the first on each page has the browser compile a script that
is larger than the game.
"""

CAN_SEE = """element => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [[0.1, 0.5], [0.9, 0.5], [0.5, 0.1], [0.5, 0.9]].every(([across, down]) =>
    element.contains(document.elementFromPoint(x + across * width, y + down * height)));
}"""
IS_DRAWN = """() => !document.querySelector("[role=grid]:empty:not([inert])") &&
  !document.querySelector("#waiting")?.checkVisibility({ visibilityProperty: true })"""
LABELS = """() => [...document.querySelectorAll("[role=grid][aria-label=Minefield]")]
  .filter((grid) => grid.checkVisibility({ visibilityProperty: true }))
  .filter((grid) => !grid.closest("[aria-hidden=true]"))
  .flatMap((grid) => [...grid.querySelectorAll("[role=gridcell]")])
  .map((cell) => `${cell.ariaLabel}\\n`).join("")"""
TEXTS = "selector => [...document.querySelectorAll(selector)].map((each) => each.textContent)"
PROPERTY_IF_SHOWN = """([selector, name]) => {
  const [first, second] = document.querySelectorAll(selector);
  return !second && first?.checkVisibility({ visibilityProperty: true }) ? first[name] : null;
}"""
MIDDLE_IF_SEEN = """selector => {
  const cells = document.querySelectorAll(selector);
  if (cells.length !== 1 || !(CAN_SEE)(cells[0])) return null;
  const { x, y, width, height } = cells[0].getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}""".replace("CAN_SEE", CAN_SEE)
IS_PRESSED = """name => [...document.querySelectorAll("button[aria-pressed=true]")]
  .some((button) => button.innerText.trim() === name)"""
IS_IN_FIELD = "document.activeElement.matches('[role=grid][aria-label=Minefield] *')"
DRAWN = """cell => {
  const canvas = cell.closest(".frame").querySelector(".cells");
  const grid = cell.closest("[role=grid]");
  const [field, all] = [grid, canvas].map((each) => each.getBoundingClientRect());
  const [x, y, side] = [field.x - all.x, field.y - all.y, field.width / grid.ariaColCount]
    .map((length) => Math.round(length * devicePixelRatio));
  const [row, column] = [cell.parentNode.ariaRowIndex - 1, cell.ariaColIndex - 1];
  const corner = [x + column * side, y + row * side];
  return [...canvas.getContext("2d").getImageData(...corner, side, side).data];
}"""
NOTE_WRITTEN = """
window.written = [];
const { fillText } = OffscreenCanvasRenderingContext2D.prototype;
OffscreenCanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
  written.push(text);
  return fillText.call(this, text, ...rest);
};"""
# A large field has no element for a cell that is far from the view.
SCROLL_TOWARDS = """(grid, [row, column]) => {
  const [scroller, side] = [grid.closest(".scroller"), grid.offsetWidth / grid.ariaColCount];
  const { clientWidth, clientHeight } = scroller;
  scroller.scrollTo(column * side - clientWidth / 2, row * side - clientHeight / 2);
}"""
