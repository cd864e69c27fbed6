from itertools import product

import pytest

from tests.browser import winter
from tests.browser.winter import CLUE, FIRST, MINE, SAFE


@pytest.fixture
def keyboard(desktop):
    return winter.start(desktop, desktop.keyboard)


def test_arrows_move_the_selection_and_stop_at_the_edges(desktop, keyboard):
    keyboard.press("ArrowRight", "ArrowRight", "ArrowDown")
    assert desktop.selection == (3, 4)
    keyboard.press(*["ArrowRight", "ArrowDown"] * 9)
    assert desktop.selection == (5, 7)
    keyboard.press(*["ArrowLeft", "ArrowUp"] * 9)
    assert desktop.selection == (0, 0)


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_enter_or_space_reveals_and_on_a_number_chords(desktop, keyboard, key):
    keyboard.select(SAFE)
    keyboard.press(key)
    assert desktop.states == winter.REVEALED
    keyboard.flag(MINE)
    keyboard.select(CLUE)
    keyboard.press(key)
    assert desktop.states == winter.CHORDED


def test_letters_work_with_caps_lock_on(desktop, keyboard):
    keyboard.select(MINE)
    keyboard.press("F")
    keyboard.select(CLUE)
    keyboard.press("C")
    assert desktop.states == winter.CHORDED


def test_a_key_held_down_flags_once(desktop, keyboard):
    keyboard.select(MINE)
    desktop.page.keyboard.down("f")
    keyboard.press("f")
    assert desktop.states == winter.FLAGGED


def test_keys_with_a_modifier_are_left_to_the_browser(desktop, keyboard):
    keyboard.select(MINE)
    desktop.page.evaluate("addEventListener('keydown', event => window.lastKey = event, true)")
    for modifier, key in product(("Control", "Alt", "Meta"), ("f", "Enter", "p", "n", "ArrowUp")):
        keyboard.press(f"{modifier}+{key}")
        assert not desktop.page.evaluate("lastKey.defaultPrevented"), (modifier, key)
        assert (desktop.states, desktop.selection) == (winter.OPENED, MINE), (modifier, key)


def test_p_pauses_and_resumes_with_the_selection_kept(desktop, keyboard):
    keyboard.press("p")
    assert desktop.button("Resume").count()
    keyboard.press("p")
    assert (desktop.states, desktop.selection) == (winter.OPENED, FIRST)


@pytest.mark.parametrize("key", ["n", "F2"])
def test_n_or_f2_starts_a_new_game(desktop, keyboard, key):
    keyboard.press(key)
    assert desktop.states == winter.COVERED
    keyboard.flag(MINE)
    assert desktop.state(MINE) == "flagged"


def test_enter_on_a_button_presses_it_and_makes_no_move(desktop, keyboard):
    keyboard.select(MINE)
    keyboard.tab_to(desktop.button("Flag"))
    keyboard.press("Enter")
    assert desktop.button("Flag").get_attribute("aria-pressed") == "true"
    assert desktop.states == winter.OPENED


def test_the_selection_is_marked(desktop, keyboard):
    unselected = desktop.looks(desktop.cell(MINE))
    keyboard.select(MINE)
    assert desktop.looks(desktop.cell(MINE)) != unselected


def test_the_selection_scrolls_into_view(phone):
    phone.visit(field="30x24/99")
    for corner in [(23, 29), (0, 0)]:
        phone.keyboard.select(corner)
        phone.until(lambda corner=corner: phone.can_see(phone.cell(corner)))


def test_a_button_chords_the_selected_cell(desktop, keyboard):
    keyboard.flag(MINE)
    keyboard.select(CLUE)
    desktop.press("Chord selected cell")
    assert desktop.states == winter.CHORDED
