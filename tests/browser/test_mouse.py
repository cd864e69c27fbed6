import pytest

from tests.browser import winter
from tests.browser.player import states_of
from tests.browser.winter import CLUE, MINE, SAFE


@pytest.fixture
def mouse(desktop):
    return winter.start(desktop)


def test_left_reveals_on_release_where_the_pointer_then_is(desktop, mouse):
    mouse.move(MINE)
    mouse.down("left")
    assert desktop.states == winter.OPENED
    mouse.move(SAFE)
    mouse.up("left")
    assert desktop.states == winter.REVEALED


def test_right_plants_a_flag_on_the_way_down_and_lifts_it_the_next_time(desktop, mouse):
    mouse.move(MINE)
    mouse.down("right")
    assert desktop.states == winter.FLAGGED
    mouse.up("right")
    assert desktop.states == winter.FLAGGED
    mouse.flag(MINE)
    assert desktop.states == winter.OPENED


def test_right_opens_no_native_menu(desktop, mouse):
    desktop.page.evaluate("addEventListener('contextmenu', event => window.menu = event, true)")
    mouse.flag(MINE)
    assert desktop.page.evaluate("menu.defaultPrevented")


@pytest.mark.parametrize("buttons", ["middle", "left right", "right left"])
def test_middle_or_both_buttons_chord_on_release(desktop, mouse, buttons):
    mouse.flag(MINE)
    mouse.move(CLUE)
    mouse.down(*buttons.split())
    assert desktop.states == winter.FLAGGED
    mouse.up(*buttons.split())
    assert desktop.states == winter.CHORDED


def test_both_buttons_on_a_covered_cell_neither_reveal_nor_flag_it(desktop, mouse):
    mouse.move(MINE)
    mouse.down("left", "right")
    mouse.up("right", "left")
    assert desktop.states == winter.OPENED


def test_the_speed_stroke_flags_and_chords_in_one_press(desktop, mouse):
    mouse.move(MINE)
    mouse.down("right")
    mouse.move(CLUE)
    mouse.down("left")
    mouse.up("left", "right")
    assert desktop.states == winter.CHORDED


@pytest.mark.parametrize(("button", "held"), [("left", SAFE), ("middle", CLUE)])
def test_a_held_button_shows_what_would_open_until_it_leaves(desktop, mouse, button, held):
    def looks():
        return desktop.looks(desktop.cell(SAFE))

    mouse.flag(MINE)
    mouse.move(held)
    mouse.down(button)
    pressed = looks()
    mouse.leave_field()
    mouse.up(button)
    mouse.move(held)
    assert looks() != pressed
    assert desktop.states == winter.FLAGGED


def test_a_release_off_the_field_cancels_and_leaves_nothing_stuck(desktop, mouse):
    game = winter.game()
    presses = ["left", "middle", "left right", "right left"]
    for buttons, safe in zip(presses, winter.ASIDE, strict=True):
        mouse.flag(MINE)
        mouse.move(CLUE)
        mouse.down(*buttons.split())
        mouse.leave_field()
        mouse.up(*buttons.split())
        assert desktop.states == states_of(game) | {MINE: "flagged"}, buttons
        mouse.flag(MINE)
        mouse.reveal(safe)
        game.reveal(*safe)
        assert desktop.states == states_of(game), buttons


def test_a_press_that_began_off_the_field_reveals_nothing(desktop, mouse):
    mouse.leave_field()
    mouse.down("left")
    mouse.move(MINE)
    mouse.up("left")
    assert desktop.states == winter.OPENED
