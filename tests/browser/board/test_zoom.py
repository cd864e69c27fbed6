"""Zooming and moving a field inside its frame."""

import pytest

from minewise import Game, Size
from tests.browser.player import middle, states_of
from tests.browser.progress import stored

CELL = (8, 8)


def side(player, cell=CELL):
    return player.cell(cell).bounding_box()["width"]


def is_untouched(player):
    return set(player.states.values()) == {"covered"}


def await_zoom(player):
    """It is no part of the first load."""
    usual = side(player)
    player.until(lambda: player.keyboard.press("+") or side(player) > usual)
    player.keyboard.press("0")
    assert side(player) == usual
    # The browser learns with its next frame that the page wants the wheel and two fingers.
    player.looks(player.cell(CELL))


def test_two_fingers_zoom_and_move_the_field_and_it_remembers_by_size(phone):
    phone.visit(field="intermediate", seed="winter")
    await_zoom(phone)
    frame = phone.page.locator(".frame")
    before, (x, y) = frame.bounding_box(), phone.point(CELL)
    assert side(phone) == 21
    phone.finger.pinch((x, y), 60, 90, 120, drift=-30)
    phone.wait(1000)
    phone.finger.up()
    phone.until(lambda: side(phone) == 42)
    assert middle(phone.cell(CELL)) == pytest.approx((x - 30, y), abs=2)
    after = frame.bounding_box()
    assert [after[key] for key in ("x", "y", "width")] == [
        before[key] for key in ("x", "y", "width")
    ]
    assert (is_untouched(phone), phone.page.evaluate("visualViewport.scale")) == (True, 1)

    game = Game(Size.parse("intermediate"), "winter")
    game.reveal(*CELL)
    phone.finger.tap(CELL)
    assert phone.states == states_of(game)
    phone.visit("/daily")
    assert side(phone) == 42
    phone.visit(field="medium")
    assert side(phone) == 30
    phone.change_setting("Cell size", "24 px")
    phone.visit("/daily")
    assert side(phone) == 24


def test_ctrl_and_the_wheel_zoom_and_a_long_drag_moves_but_a_slide_is_a_click(new_player):
    # Only a tab with touch is laid out for drawing, which the wheel needs too.
    desktop = new_player(has_touch=True)
    mouse, keys = desktop.page.mouse, desktop.page.keyboard
    desktop.visit(field="expert")
    await_zoom(desktop)
    usual, frame = side(desktop), desktop.page.locator(".frame").bounding_box()
    x, y = desktop.point(CELL)
    mouse.move(x, y)
    keys.down("Control")
    for _ in range(3):
        mouse.wheel(0, -100)
    keys.up("Control")
    desktop.until(lambda: side(desktop) > 1.7 * usual)
    desktop.wait(200)
    assert middle(desktop.cell(CELL)) == pytest.approx((x, y), abs=2)
    assert desktop.page.locator(".frame").bounding_box() == frame

    desktop.mouse.down("left")
    mouse.move(x - 150, y - 30, steps=3)
    desktop.mouse.up("left")
    assert middle(desktop.cell(CELL)) == pytest.approx((x - 150, y - 30), abs=3)
    assert is_untouched(desktop)

    desktop.mouse.down("left")
    desktop.mouse.move((8, 9))
    desktop.mouse.up("left")
    assert desktop.state((8, 9)) == "empty"


def test_as_many_steps_out_as_in_come_back_to_the_usual_size(desktop):
    desktop.visit(field="60x60/500")
    await_zoom(desktop)
    usual = side(desktop)
    for keys in ("+-", "-+", "+++---"):
        for key in keys:
            desktop.keyboard.press(key)
        assert side(desktop) == usual, keys


def test_a_stored_zoom_opens(phone):
    phone.visit("/settings")
    stored.write_item(phone, "minewise.zoom", stored.sample("zoom-1.json"))
    phone.visit("/daily")
    assert side(phone) == 34
