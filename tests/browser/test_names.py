"""What assistive technology hears."""

import re

from tests.browser import winter
from tests.browser.winter import CLUE, MINE, SAFE

MODES = ("Reveal", "Flag", "Chord")


def test_the_field_is_one_grid_of_rows_of_cells(desktop):
    winter.visit(desktop)
    assert desktop.page.get_by_role("grid").count() == 1
    rows = desktop.grid.get_by_role("row").all()
    assert [row.get_by_role("gridcell").count() for row in rows] == [8] * 6


def test_the_field_is_one_tab_stop_that_remembers_its_cell(desktop):
    keyboard = winter.start(desktop, desktop.keyboard)
    keyboard.select(SAFE)
    for away, back in [("Tab", "Shift+Tab"), ("Shift+Tab", "Tab")]:
        keyboard.press(away)
        assert not desktop.grid.evaluate("grid => grid.contains(document.activeElement)")
        keyboard.press(back)
        assert desktop.selection == SAFE


def test_a_cell_is_named_by_its_row_its_column_and_its_state(desktop):
    winter.start(desktop).flag(MINE)
    names = ["Row 1, column 8, covered", "Row 4, column 6, flagged", "Row 2, column 4, empty"]
    for name in [*names, "Row 4, column 2, 2"]:
        assert desktop.grid.get_by_role("gridcell", name=name, exact=True).count() == 1


def test_a_screen_reader_plays_a_cell_by_activating_it(desktop):
    winter.start(desktop)
    desktop.cell(SAFE).dispatch_event("click")
    desktop.wait()
    desktop.press("Flag")
    desktop.cell(MINE).dispatch_event("click")
    desktop.wait()
    assert desktop.states == winter.REVEALED | {MINE: "flagged"}


def test_the_clock_and_the_counter_are_named(desktop):
    winter.visit(desktop)
    spoken = desktop.page.locator("body").aria_snapshot()
    assert re.search(r"- '?timer", spoken)
    assert re.search(r'"Mines left\D*8', spoken)


def test_exactly_the_chosen_mode_is_pressed(desktop):
    def pressed():
        return {mode: desktop.button(mode).get_attribute("aria-pressed") for mode in MODES}

    winter.visit(desktop)
    unpressed = dict.fromkeys(MODES, "false")
    assert pressed() == unpressed | {"Reveal": "true"}
    for mode in reversed(MODES):
        desktop.press(mode)
        assert pressed() == unpressed | {mode: "true"}


def test_a_live_region_says_what_each_move_did(desktop):
    mouse = winter.start(desktop)
    assert "21 cells opened" in desktop.heard
    mouse.flag(MINE)
    assert "flag" in desktop.heard.lower()
    mouse.chord(CLUE)
    assert "3 cells opened" in desktop.heard


def test_every_cell_can_take_a_screen_readers_focus_but_only_one_the_tab_key(desktop):
    winter.visit(desktop)
    stops = desktop.grid.get_by_role("gridcell").evaluate_all(
        "cells => cells.map(cell => cell.getAttribute('tabindex'))"
    )
    assert sorted(stops) == ["-1"] * 47 + ["0"]
