"""The classic look."""

import json
import re

from tests.browser import winter
from tests.browser.progress import stored
from tests.browser.winter import MINE, SAFE

LOADED = """() => performance.getEntriesByType("resource")
  .map(({ name }) => name.split("/").at(-1)).filter((name) => name.startsWith("classic"))"""
WHITE = bytes([255] * 4)


def is_bevelled(player):
    return player.drawn(SAFE).startswith(WHITE)


def test_the_classic_look_loads_only_when_chosen_and_its_face_begins_anew(phone):
    face = phone.page.get_by_role("button", name=re.compile("^Face"))
    winter.visit(phone)
    assert (phone.page.evaluate(LOADED), face.count(), is_bevelled(phone)) == ([], 0, False)

    phone.change_setting("Theme", "Classic")
    settings = json.loads(phone.page.evaluate("localStorage['minewise.settings']"))
    # The first release knows no other theme, and passes over a key that it does not know.
    assert (settings["theme"], settings["classic"]) == ("light", True)
    winter.start(phone, phone.finger)
    phone.until(lambda: is_bevelled(phone))
    smiling = phone.looks(face)
    phone.finger.tap(MINE)
    assert phone.looks(face) != smiling
    face.tap()
    phone.wait()
    assert phone.states == winter.COVERED
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360


def test_stored_classic_settings_open_and_another_theme_ends_them(desktop):
    desktop.visit("/settings")
    stored.write_item(desktop, "minewise.settings", stored.sample("settings-1-classic.json"))
    desktop.reload()
    assert desktop.page.get_by_label("Theme").input_value() == "classic"
    desktop.change_setting("Theme", "Light")
    winter.visit(desktop)
    assert (desktop.page.evaluate(LOADED), is_bevelled(desktop)) == ([], False)
