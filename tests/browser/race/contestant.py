"""A player at the race page. Races run in real time, so everything here waits for a condition."""

import json
import re

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.race_server.racer import Racer


class Contestant(Player):
    def __init__(self, player, host):
        self.__dict__.update(vars(player))
        self.host = host

    def new_tab(self):
        return Contestant(super().new_tab(), self.host)

    def _wait_until_drawn(self):
        self.page.locator(".stage:visible, #achievements li").first.wait_for()

    def sees(self, text):
        self.page.get_by_text(text).filter(visible=True).first.wait_for(timeout=30_000)

    def reads_heading(self, name):
        self.page.get_by_role("heading", name=name, exact=True).wait_for(timeout=30_000)

    def hears(self, text):
        self.until(lambda: text in self.heard)

    @property
    def code(self):
        self.page.wait_for_url(re.compile(r"/race/\w{6}$"))
        return self.page.url[-6:]

    def await_start(self):
        begun = self.page.locator("#race:not(.over) [role=grid]:not([inert]) [aria-label*=empty]")
        begun.first.wait_for(timeout=30_000)

    def race(self, opponent="easy"):
        self.visit("/race", opponent=opponent)
        self.await_start()

    def sit(self, name=None):
        """Take the seat that the page offers, once the rules are on show."""
        self.reads_heading("The rules")
        if name is not None:
            self.page.get_by_label("Your name").fill(name)
        self.press("Join")

    def race_a_socket(self):
        """Start a race against a friend who has no browser, and return that friend."""
        self.visit("/race", opponent="friend")
        rival = Racer(self.host, code=self.code, name="Bo")
        self.await_start()
        rival.reach("racing")
        return rival

    def covered(self, *, mined):
        mines = self.host.layout(self.code).mines
        covered = [cell for cell, state in self.states.items() if state == "covered"]
        return [cell for cell in covered if (cell in mines) == mined]

    def numbers(self):
        """Safe covered cells that open nothing but themselves."""
        layout = self.host.layout(self.code)
        return [cell for cell in self.covered(mined=False) if _touches_a_mine(cell, layout)]

    def click(self, cell, button="left"):
        self.page.mouse.click(*self.point(cell), button=button)

    def tap(self, cell):
        """Down and up at once, so that a busy machine cannot make a long press of it."""
        self.page.touchscreen.tap(*self.point(cell))

    def shows(self, cell, state):
        """`state` is a pattern."""
        expect(self.cell(cell)).to_have_attribute(
            "aria-label", re.compile(f", ({state})$"), timeout=30_000
        )

    def clear(self, touch=False):
        """Open every safe cell, without waiting for any answer."""
        layout, cells = self.host.layout(self.code), self.covered(mined=False)
        boxes = self.grid.get_by_role("gridcell").evaluate_all(
            "cells => cells.map(cell => cell.getBoundingClientRect().toJSON())"
        )
        opened = set()
        for cell in cells:
            if cell not in opened:
                box = boxes[layout.size.index(cell)]
                press = self.page.touchscreen.tap if touch else self.page.mouse.click
                press(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
                _spread(cell, layout, opened)

    def resign(self):
        self.press("Resign")
        self.press("Yes, resign")

    def progress(self, whose):
        bar = self.page.get_by_role("progressbar", name=f"{whose} progress", exact=True)
        return int(bar.get_attribute("aria-valuenow"))

    def has_lives(self, whose, count):
        self.page.get_by_role("img", name=f"{whose} lives: {count}", exact=True).wait_for()

    @property
    def awaited(self):
        """How many cells are shown pressed, for want of an answer."""
        return self.grid.locator("[aria-busy]").count()

    @property
    def token(self):
        return json.loads(self.page.evaluate("localStorage['minewise.racer']"))["token"]

    def forgive_lost_connections(self):
        self.forgive("WebSocket connection to|net::ERR_")


def _touches_a_mine(cell, layout):
    return bool(layout.mines & set(layout.size.neighbours(cell)))


def _spread(cell, layout, opened):
    opened.add(cell)
    if not _touches_a_mine(cell, layout):
        for near in layout.size.neighbours(cell):
            if near not in opened:
                _spread(near, layout, opened)
