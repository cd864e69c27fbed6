"""A person at the page, who knows it only by the names that a screen reader hears.

The page's time stands still unless the player lets it pass. So a tap is short however busy the
machine is, and an hour takes no longer to test than a second.
"""

import re
import time
from contextlib import suppress
from urllib.parse import urlencode

from playwright.sync_api import Error

from tests.browser import probes
from tests.browser.hands import BETWEEN_MOVES_MS, Finger, Keyboard, Mouse

PATIENCE_SECONDS = 30
STATES = ["empty", *"12345678", "covered", "flagged", "exploded mine"]

_LABEL = re.compile(r"Row (\d+), column (\d+), ([^,]+)")


def states_of(game):
    """What the page must call each cell of a Python game."""

    def state(cell, name):
        if game.status != "lost":
            return name
        mined = cell in game.layout.mines
        return {("covered", True): "mine", ("flagged", False): "wrong flag"}.get(
            (name, mined), name
        )

    cells = {game.size.cell(at): STATES[code] for at, code in enumerate(game.position.cells)}
    return {cell: state(cell, name) for cell, name in cells.items()}


class Player:
    def __init__(self, page, *, real_time=False, beside=None):
        self.page = page
        self.real_time = real_time
        self.errors = beside.errors if beside else []
        self._forgiven = beside._forgiven if beside else []
        self.grid = page.get_by_role("grid", name="Minefield", exact=True)
        self.mouse, self.finger, self.keyboard = Mouse(self), Finger(self), Keyboard(self)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._hear)
        if not real_time and not beside:
            page.clock.install(time="2030-01-15T11:00:00")
            page.clock.pause_at("2030-01-15T12:00:00")

    def _hear(self, line):
        if line.type == "error" and not any(re.search(each, line.text) for each in self._forgiven):
            self.errors.append(line.text)

    def forgive(self, pattern):
        """Errors like this are expected. The page may log more of them until the test has ended."""
        self._forgiven.append(pattern)
        self.errors[:] = [error for error in self.errors if not re.search(pattern, error)]

    def visit(self, path="/", **query):
        self.page.goto(f"{path}?{urlencode(query)}" if query else path)
        self._wait_until_drawn()

    def reload(self):
        self.page.reload()
        self._wait_until_drawn()

    def _wait_until_drawn(self):
        """A page reads from storage before it draws, which can outlast its `load` event."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._is_drawn():
            assert time.monotonic() < deadline, "The page was never drawn."
            time.sleep(0.02)
        self.wait()

    def _is_drawn(self):
        with suppress(Error):  # The page is on its way to another.
            return self.page.evaluate(probes.IS_DRAWN)
        return False

    def _texts(self, selector):
        return self.page.evaluate(probes.TEXTS, selector)

    def _if_shown(self, selector, name):
        """This property of the one matching element. None leaves it to a locator to wait."""
        with suppress(Error):
            return self.page.evaluate(probes.PROPERTY_IF_SHOWN, [selector, name])
        return None

    def new_tab(self):
        """The same player in another tab, with the same storage and the same time."""
        return Player(self.page.context.new_page(), real_time=self.real_time, beside=self)

    def wait(self, milliseconds=BETWEEN_MOVES_MS):
        """Let the page's time pass, and its frames be drawn."""
        if self.real_time:
            self.page.evaluate("new Promise(requestAnimationFrame)")
            return
        if milliseconds > 2000:
            self.page.clock.fast_forward(milliseconds - 1000)
            milliseconds = 1000
        self.page.clock.run_for(milliseconds)

    def until(self, condition):
        """Wait for what the browser does in its own time, such as scrolling.

        The longer that takes, the less often it is asked, which leaves it the processor.
        """
        start = time.monotonic()
        while not condition():
            waited = time.monotonic() - start
            assert waited < PATIENCE_SECONDS, "The condition was never met."
            time.sleep(pause := min(waited / 5, 0.1))
            self.wait(16 + int(pause * 1000))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        """One press. With time standing still, only the mouse's travel tells it from a double."""
        self.page.mouse.move(0, 0)
        self.button(name).click()
        self.page.mouse.move(0, 0)
        self.wait()

    def open_picker(self):
        self.page.get_by_role("button", name=re.compile("^Field")).click()
        dialog = self.page.get_by_role("dialog")
        dialog.wait_for()  # Its code is loaded on first use.
        return dialog

    def choose_field(self, name):
        self.open_picker().get_by_role("button", name=re.compile(f"^{name}")).click()
        self.wait()

    def change_setting(self, label, value):
        """Go to the settings, and choose an option by its text or turn a switch on or off."""
        self.visit("/settings")
        control = self.page.get_by_label(label, exact=True)
        if isinstance(value, bool):
            control.set_checked(value)
        else:
            control.select_option(label=value)

    def cell(self, cell):
        return self.page.locator(_selector(cell))

    def point(self, cell):
        """The middle of a cell on the screen, scrolled to if it was out of sight."""
        if seen := self.page.evaluate(probes.MIDDLE_IF_SEEN, _selector(cell)):
            return tuple(seen)
        if not self.cell(cell).count():
            self.grid.evaluate(probes.SCROLL_TOWARDS, cell)
        if not self.can_see(self.cell(cell)):
            centre = {"block": "center", "inline": "center", "behavior": "instant"}
            self.cell(cell).evaluate("(cell, where) => cell.scrollIntoView(where)", centre)
            self.wait()
        return middle(self.cell(cell))

    def can_see(self, locator):
        """Whether all four sides are on the screen, with nothing on top of them."""
        return locator.evaluate(probes.CAN_SEE)

    def looks(self, locator):
        """The pixels of an element once its animations have ended."""
        box = locator.bounding_box()
        return self.page.screenshot(clip=box, animations="disabled", caret="initial")

    def drawn(self, cell):
        """The canvas's pixels under a cell's element, as red, green, blue and opacity."""
        return bytes(self.cell(cell).locator("visible=true").evaluate(probes.DRAWN))

    @property
    def states(self):
        return dict(map(_read_label, self.page.evaluate(probes.LABELS).splitlines()))

    def state(self, cell):
        label = self._if_shown(_selector(cell), "ariaLabel")
        return _read_label(label or self.cell(cell).get_attribute("aria-label"))[1]

    @property
    def selection(self):
        """The cell that a screen reader is on."""
        return _read_label(self.page.evaluate("document.activeElement.ariaLabel"))[0]

    @property
    def mines_left(self):
        name = self._if_shown("[role=img][aria-label^='Mines left']", "ariaLabel")
        name = name or self.page.get_by_label(re.compile("^Mines left")).aria_snapshot()
        return int(re.search(r"\d+", name)[0])

    @property
    def seconds(self):
        """The whole seconds on the clock."""
        shown = self._if_shown("[role=timer]", "textContent")
        shown = shown or self.page.get_by_role("timer").text_content()
        parts = re.search(r"\d+(:\d+)*", shown)[0].split(":")
        return sum(int(part) * 60**place for place, part in enumerate(reversed(parts)))

    @property
    def heard(self):
        """What the polite live regions say."""
        return " ".join(self._texts("[aria-live=polite], [role=status]"))

    @property
    def notices(self):
        return self._texts("#notices p")

    @property
    def result(self):
        """The figures of the finished game, by their names."""
        card = self.page.get_by_role("region", name=re.compile("^You (won|lost)"))
        return figures(card)

    @property
    def size(self):
        """Columns, rows and mines, while no flag is on the field."""
        row, column = max(self.states)
        return column + 1, row + 1, self.mines_left


def figures(card):
    """The figures on a card, by their names."""
    names, values = (card.get_by_role(role).all_text_contents() for role in ("term", "definition"))
    return dict(zip(names, values, strict=True))


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def _selector(cell):
    return f'[aria-label^="Row {cell[0] + 1}, column {cell[1] + 1},"]'


def _read_label(label):
    match = _LABEL.match(label or "")
    assert match, f"{label!r} does not name a cell."
    return (int(match[1]) - 1, int(match[2]) - 1), match[3]
