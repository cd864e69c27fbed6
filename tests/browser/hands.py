"""The three ways to play, as real input events. Each can reveal, flag and chord a cell."""

from tests.browser import probes

BETWEEN_MOVES_MS = 100
LONG_PRESS_MS = 1000


def devtools_of(page):
    """One session of the DevTools protocol for each page."""
    if not hasattr(page, "devtools"):
        page.devtools = page.context.new_cdp_session(page)
    return page.devtools


class Mouse:
    def __init__(self, player):
        self._player = player
        self._mouse = player.page.mouse

    def reveal(self, cell):
        self.click(cell)

    def flag(self, cell):
        self.click(cell, "right")

    def chord(self, cell):
        self.click(cell, "middle")

    def click(self, cell, button="left"):
        self._mouse.click(*self._player.point(cell), button=button)
        self._player.wait()

    def move(self, cell):
        self._mouse.move(*self._player.point(cell))
        self._player.wait()

    def leave_field(self):
        self._mouse.move(2, 2)
        self._player.wait()

    def down(self, *buttons):
        for button in buttons:
            self._mouse.down(button=button)
            self._player.wait()

    def up(self, *buttons):
        for button in buttons:
            self._mouse.up(button=button)
            self._player.wait()


class Finger:
    """Touches go through the DevTools protocol, so the browser makes its own gestures of them."""

    def __init__(self, player):
        self._player = player
        self._points = []

    def reveal(self, cell):
        self._tap_in_mode("Reveal", cell)

    def flag(self, cell):
        self._tap_in_mode("Flag", cell)

    def chord(self, cell):
        self._tap_in_mode("Chord", cell)

    def tap(self, cell, *, then_wait=BETWEEN_MOVES_MS):
        self.down(cell)
        self.up(then_wait=then_wait)

    def long_press(self, cell):
        self.down(cell)
        self._player.wait(LONG_PRESS_MS)
        self.up()

    def down(self, cell):
        """Add a finger to those on the screen."""
        x, y = self._player.point(cell)
        self._points.append({"x": x, "y": y, "id": len(self._points)})
        self._send("touchStart")

    def slide(self, across, down):
        self._points[0]["x"] += across
        self._points[0]["y"] += down
        self._send("touchMove")

    def pinch(self, centre, *spreads, drift=0):
        """Two fingers side by side, at each of these distances in turn. They stay down."""
        x, y = centre
        for at, spread in enumerate(spreads):
            middle = x + (drift if at else 0)
            self._points = [{"x": middle + (n - 0.5) * spread, "y": y, "id": n} for n in (0, 1)]
            self._send("touchMove" if at else "touchStart")

    def up(self, *, then_wait=BETWEEN_MOVES_MS):
        self._points.clear()
        self._send("touchEnd")
        self._player.wait(then_wait)

    def cancel(self):
        self._points.clear()
        self._send("touchCancel")
        self._player.wait()

    def _tap_in_mode(self, mode, cell):
        if not self._player.page.evaluate(probes.IS_PRESSED, mode):
            button = self._player.button(mode)
            button.tap()
            self._player.until(lambda: button.get_attribute("aria-pressed") == "true")
        self.tap(cell)

    def _send(self, kind):
        touch = {"type": kind, "touchPoints": self._points}
        devtools_of(self._player.page).send("Input.dispatchTouchEvent", touch)


class Keyboard:
    def __init__(self, player):
        self._player = player
        self._keyboard = player.page.keyboard

    def reveal(self, cell):
        self.select(cell)
        self.press("Enter")

    def flag(self, cell):
        self.select(cell)
        self.press("f")

    def chord(self, cell):
        self.select(cell)
        self.press("c")

    def press(self, *keys):
        for key in keys:
            self._keyboard.press(key)
        self._player.wait()

    def tab_to(self, locator):
        has_focus = "element => element.contains(document.activeElement)"
        self._tab_until(lambda: locator.evaluate(has_focus), locator)

    def _tab_until(self, is_reached, goal):
        for _ in range(40):
            if is_reached():
                return
            self.press("Tab")
        raise AssertionError(f"Tab never reaches {goal}.")

    def select(self, cell):
        if not self._player.page.evaluate(probes.IS_IN_FIELD):
            self._player.grid.wait_for(state="attached")
            self._tab_until(lambda: self._player.page.evaluate(probes.IS_IN_FIELD), "the field")
        row, column = self._player.selection
        down, right = cell[0] - row, cell[1] - column
        self.press(
            *["ArrowDown" if down > 0 else "ArrowUp"] * abs(down),
            *["ArrowRight" if right > 0 else "ArrowLeft"] * abs(right),
        )
