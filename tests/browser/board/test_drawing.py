"""The canvas under the field's cells."""

import pytest

from tests.browser import winter
from tests.browser.hands import devtools_of
from tests.browser.winter import CLUE, MINE, SAFE

CANVAS = """() => {
  const canvas = document.querySelector(".cells");
  return [canvas.width, canvas.getBoundingClientRect().width * devicePixelRatio];
}"""
NOTE_MOTIONS = """
window.moved = new Set();
const { animate } = Element.prototype;
Element.prototype.animate = function (...values) {
  moved.add(this.className || this.parentElement.className);
  return animate.apply(this, values);
};"""
HAS_MOTIONS = """async () => {
  const { href } = document.querySelector("link[href$='board/report.js']");
  return Boolean((await import(href)).motion);
}"""
LOSE_CONTEXT = """canvas => {
  canvas.dispatchEvent(new Event("contextlost"));
  canvas.getContext("2d").reset();
  canvas.dispatchEvent(new Event("contextrestored"));
}"""


def middle_colour(player, cell):
    pixels = player.drawn(cell)
    side = round((len(pixels) / 4) ** 0.5)
    at = 4 * (side * (side // 2) + side // 2)
    return pixels[at : at + 3].hex()


def visit_with_motions(player, **query):
    """They are no part of the first load."""
    player.visit(**query)
    player.until(lambda: player.page.evaluate(HAS_MOTIONS))


def test_cells_are_alike_and_on_the_screens_own_pixels_as_its_ratio_changes(new_player):
    player = new_player(device_scale_factor=1.25)
    winter.start(player)
    for ratio in (1.25, 1, 2.625, 3):
        # Chromium tells a page of an emulated ratio only when its window's size changes too.
        height = 600 + int(40 * ratio)
        screen = {"width": 393, "height": height, "deviceScaleFactor": ratio, "mobile": False}
        devtools_of(player.page).send("Emulation.setDeviceMetricsOverride", screen)

        def is_sharp(ratio=ratio):
            pixels, shown = player.page.evaluate(CANVAS)
            return abs(pixels - shown) < 0.1 and 370 < pixels / ratio < 393

        player.until(is_sharp)
        assert len({player.drawn(cell) for cell in [(0, 0), MINE, (5, 7)]}) == 1, ratio
        assert player.drawn(CLUE) == player.drawn((0, 2)) != player.drawn((1, 1))


def test_the_field_follows_the_theme_and_outlives_its_canvas(desktop):
    winter.start(desktop)
    assert middle_colour(desktop, SAFE) == "417582"
    light = desktop.drawn(CLUE)
    desktop.page.locator(".cells").evaluate(LOSE_CONTEXT)
    assert desktop.drawn(CLUE) == light

    desktop.page.emulate_media(color_scheme="dark")
    desktop.until(lambda: middle_colour(desktop, SAFE) == "477582")
    assert desktop.drawn(CLUE) != light
    desktop.page.emulate_media(color_scheme="light", forced_colors="active")
    desktop.until(lambda: middle_colour(desktop, SAFE) == "000000")

    desktop.keyboard.press("p")
    assert not desktop.page.locator(".cells").is_visible()


@pytest.mark.parametrize(
    ("wish", "motions"), [("no-preference", {"ripple", "drop", "sweep"}), ("reduce", set())]
)
def test_an_opening_a_flag_and_a_win_move_unless_motion_is_reduced(new_player, wish, motions):
    player = new_player(reduced_motion=wish)
    player.page.add_init_script(NOTE_MOTIONS)
    visit_with_motions(player, field=winter.FIELD, seed=winter.SEED)
    player.mouse.reveal(winter.FIRST)
    player.mouse.flag(MINE)
    earlier = set(player.page.evaluate("[...moved]"))
    visit_with_motions(player, field="5x5/24")
    player.mouse.reveal((2, 2))
    assert set(player.page.evaluate("[...moved]")) | earlier == motions
