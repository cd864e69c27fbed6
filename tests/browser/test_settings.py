"""Each setting is changed on its own page and then seen in play, so it is also remembered."""

import re

import pytest

from tests.browser import winter
from tests.browser.winter import CLUE, MINE

COUNT_FEEDBACK = """
window.felt = { Sound: 0, Vibration: 0 };
for (const [sense, owner, method] of [
  ["Sound", AudioScheduledSourceNode.prototype, "start"],
  ["Vibration", Navigator.prototype, "vibrate"],
]) {
  const real = owner[method];
  owner[method] = function (...values) {
    felt[sense]++;
    return real.apply(this, values);
  };
}"""


def is_dark(player):
    colour = player.page.evaluate("getComputedStyle(document.body).color")
    return int(re.search(r"\d+", colour)[0]) > 128


def rebind(player, action, key):
    player.page.get_by_role("button", name=re.compile(f"^{action} ")).click()
    player.keyboard.press(key)


@pytest.mark.parametrize("system", ["light", "dark"])
def test_the_theme_follows_the_system_until_one_is_chosen(new_player, system):
    player = new_player(color_scheme=system)
    player.visit()
    assert is_dark(player) == (system == "dark")
    player.change_setting("Theme", "Light" if system == "dark" else "Dark")
    player.visit()
    assert is_dark(player) != (system == "dark")


def test_high_contrast_is_a_look_of_its_own(desktop):
    looks = set()
    for theme in ("Light", "Dark", "High contrast"):
        desktop.change_setting("Theme", theme)
        winter.visit(desktop)
        looks.add(desktop.looks(desktop.grid))
    assert len(looks) == 3


def test_a_fixed_cell_size_is_remembered(phone):
    phone.change_setting("Cell size", "48 px")
    phone.visit(field="medium")
    box = phone.cell((0, 0)).bounding_box()
    assert (box["width"], box["height"]) == (48, 48)
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("hold", [150, 750])
def test_a_long_press_takes_the_chosen_time(phone, hold):
    phone.change_setting("Hold time", f"{hold} ms")
    winter.visit(phone)
    phone.finger.down(MINE)
    phone.wait(hold - 20)
    assert phone.state(MINE) == "covered"
    phone.wait(40)
    assert phone.state(MINE) == "flagged"


def test_chord_on_tap_extends_to_flag_mode(phone):
    phone.change_setting("Chord on tap", "Every mode")
    finger = winter.start(phone, phone.finger)
    finger.flag(MINE)
    finger.flag(CLUE)
    assert phone.states == winter.CHORDED


def test_chord_on_tap_can_be_limited_to_chord_mode(phone):
    phone.change_setting("Chord on tap", "Chord only")
    finger = winter.start(phone, phone.finger)
    finger.flag(MINE)
    finger.reveal(CLUE)
    assert phone.states == winter.FLAGGED
    finger.chord(CLUE)
    assert phone.states == winter.CHORDED


@pytest.mark.parametrize(("wanted", "unwanted"), [("Sound", "Vibration"), ("Vibration", "Sound")])
def test_a_long_press_is_heard_and_felt_only_if_wanted(phone, wanted, unwanted):
    phone.page.add_init_script(COUNT_FEEDBACK)
    phone.change_setting(wanted, True)
    phone.page.get_by_label(unwanted, exact=True).uncheck()
    finger = winter.start(phone, phone.finger)
    before = phone.page.evaluate("felt")
    finger.long_press(MINE)
    assert phone.page.evaluate("felt") == before | {wanted: before[wanted] + 1}


def test_a_changed_key_replaces_the_old_one(desktop):
    desktop.visit("/settings")
    rebind(desktop, "Flag", "x")
    keyboard = winter.start(desktop, desktop.keyboard)
    keyboard.flag(MINE)
    assert desktop.states == winter.OPENED
    keyboard.press("X")
    assert desktop.states == winter.FLAGGED


def test_taking_the_key_of_another_action_swaps_the_two(desktop):
    desktop.visit("/settings")
    rebind(desktop, "Flag", "c")
    keyboard = winter.start(desktop, desktop.keyboard)
    keyboard.select(MINE)
    keyboard.press("c")
    keyboard.select(CLUE)
    keyboard.press("f")
    assert desktop.states == winter.CHORDED


def test_the_keys_can_be_reset(desktop):
    desktop.visit("/settings")
    rebind(desktop, "Flag", "x")
    desktop.press("Reset keys")
    winter.start(desktop, desktop.keyboard).flag(MINE)
    assert desktop.states == winter.FLAGGED
