"""A press that was meant for something else is never a move, and a real one is never dropped."""

import json
from functools import partial

import pytest

from tests.browser import winter
from tests.browser.coach import coached
from tests.browser.devices import PHONE
from tests.browser.hands import devtools_of
from tests.browser.player import middle
from tests.browser.progress import stored

BETWEEN_TAPS_MS = 150
AFTER_A_LOOK_MS = 600
PRESSED_JUST_NOW = """(press) => {
  sessionStorage["minewise.press"] = JSON.stringify({ ...press, time: Date.now() });
  dispatchEvent(new Event("pageshow"));
}"""


@pytest.fixture(params=["finger", "mouse"])
def press(request, phone):
    """Presses a point of a phone-sized page, once or more."""
    once = phone.page.touchscreen.tap if request.param == "finger" else phone.page.mouse.click

    def press_at(point, times=1):
        for _ in range(times):
            once(*point)
            phone.wait(BETWEEN_TAPS_MS)

    return press_at


def is_untouched(player):
    return set(player.states.values()) == {"covered"}


@pytest.mark.parametrize("address", ["/?field=medium", "/daily"])
def test_a_press_beside_the_open_menu_only_closes_it(phone, press, address):
    phone.visit(address)
    beside = phone.point((4, max(phone.states)[1] - 1))
    press(middle(phone.button("Menu")))
    press(beside, times=2)
    assert not phone.page.get_by_role("navigation").is_visible()
    assert is_untouched(phone)
    phone.wait(AFTER_A_LOOK_MS)
    press(beside)
    assert not is_untouched(phone)


def test_a_double_tap_on_resume_only_resumes(phone, press):
    phone.visit(field="9x9/70", seed="winter")
    phone.finger.tap((0, 0))
    before = phone.states
    phone.press("Pause")
    press(middle(phone.button("Resume")), times=2)
    assert phone.states == before


def test_double_taps_open_the_picker_and_choose_a_size_and_no_more(phone, press):
    phone.visit(field="beginner")
    press(middle(phone.page.locator("#choose")), times=2)
    press(middle(phone.page.get_by_role("button", name="Medium")), times=2)
    assert (phone.size, is_untouched(phone)) == ((10, 14, 22), True)


def test_a_double_tap_beside_the_picker_only_closes_it(phone, press):
    phone.page.set_viewport_size({"width": 800, "height": 700})
    phone.visit(field="expert")
    beside = phone.point((5, 1))
    dialog = phone.open_picker()
    press(beside, times=2)
    assert (dialog.count(), is_untouched(phone)) == (0, True)


def test_the_scroll_arrow_scrolls_and_reveals_nothing_even_as_it_goes_away(phone, press):
    phone.visit(field="20x12/50")
    arrow = phone.page.locator(".cue.right")
    point = middle(arrow)
    press(point, times=2)
    arrow.wait_for(state="hidden")
    press(point)
    assert phone.can_see(phone.cell((0, 19)))
    assert is_untouched(phone)


def test_a_finger_lifted_after_the_scroll_arrow_has_gone_reveals_nothing(phone):
    phone.visit(field="20x12/50")
    arrow = phone.page.locator(".cue.right")
    x, y = middle(arrow)
    phone.page.touchscreen.tap(x, y)
    phone.wait(AFTER_A_LOOK_MS)
    touch = partial(devtools_of(phone.page).send, "Input.dispatchTouchEvent")
    touch({"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    arrow.wait_for(state="hidden")
    touch({"type": "touchEnd", "touchPoints": []})
    phone.wait()
    assert is_untouched(phone)


def test_a_double_tap_on_the_hints_close_button_keeps_the_game(phone, press):
    winter.start(phone)
    coached.hint(phone)
    press(middle(phone.button("Close")), times=2)
    assert (coached.card(phone).count(), phone.states) == (0, winter.OPENED)


def test_a_double_tap_on_a_link_makes_no_move_on_the_page_that_it_opens(new_player):
    phone = new_player(PHONE)
    phone.visit("/settings")
    phone.press("Menu")
    point = middle(phone.page.get_by_role("link", name="Daily"))
    phone.page.touchscreen.tap(*point)
    phone.cell((0, 0)).wait_for()
    phone.page.touchscreen.tap(*point)
    phone.wait(AFTER_A_LOOK_MS)
    assert is_untouched(phone)
    sample = json.loads(stored.sample("press-1.json"))
    phone.page.evaluate(PRESSED_JUST_NOW, sample)
    phone.page.touchscreen.tap(*(point := (sample["x"], sample["y"])))
    phone.wait(AFTER_A_LOOK_MS)
    assert is_untouched(phone)
    phone.page.touchscreen.tap(*point)
    phone.wait()
    assert not is_untouched(phone)


@pytest.mark.parametrize("start", ["button", "key"])
def test_a_press_on_the_field_at_once_after_new_game_is_a_move(phone, press, start):
    phone.visit(field="medium")
    button = phone.button("New Game").bounding_box()
    x, y = phone.point((13, 7))
    if start == "button":
        press((x, button["y"] + 4))
    else:
        press((x, y))
        phone.keyboard.press("n")
    assert is_untouched(phone)
    press((x, y))
    assert not is_untouched(phone)


def test_a_press_elsewhere_at_once_after_resume_is_a_move(phone, press):
    phone.visit(field="9x9/70", seed="winter")
    phone.finger.tap((0, 0))
    corner = phone.point((8, 8))
    phone.press("Pause")
    press(middle(phone.button("Resume")))
    press(corner)
    assert phone.state((8, 8)) != "covered"


def test_a_click_where_resume_was_is_a_move_once_the_mouse_has_been_elsewhere(desktop):
    desktop.visit(field="9x9/70", seed="winter")
    desktop.mouse.reveal((0, 0))
    before = desktop.states
    desktop.press("Pause")
    point = middle(desktop.button("Resume"))
    desktop.page.mouse.click(*point)
    desktop.mouse.move((8, 8))
    desktop.page.mouse.click(*point)
    desktop.wait()
    assert desktop.states != before
