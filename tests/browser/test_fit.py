"""The page on a small phone, and Expert on a desktop."""

import pytest

ALWAYS_IN_VIEW = ("Reveal", "Flag", "Chord", "Chord selected cell", "Pause")


def page_width(player):
    return player.page.evaluate("document.documentElement.scrollWidth")


def hidden_controls(player):
    controls = {name: player.button(name) for name in ALWAYS_IN_VIEW}
    controls["clock"] = player.page.get_by_role("timer")
    controls["counter"] = player.page.get_by_label("Mines left")
    return [name for name, control in controls.items() if not player.can_see(control)]


def cued_sides(player):
    # The cues are for the eye alone, so they have no accessible name.
    sides = ("left", "right")
    return [side for side in sides if player.page.locator(f".cue.{side}").is_visible()]


def shows_whole_field(player):
    rows, columns = max(player.states)
    corners = [(0, 0), (0, columns), (rows, 0), (rows, columns)]
    return all(player.can_see(player.cell(corner)) for corner in corners)


@pytest.mark.parametrize("field", ["easy", "medium", "hard"])
def test_a_tall_field_fits_a_small_phone_with_its_controls(phone, field):
    phone.visit(field=field)
    assert shows_whole_field(phone)
    assert phone.cell((0, 0)).bounding_box()["width"] >= 24
    assert (hidden_controls(phone), cued_sides(phone), page_width(phone)) == ([], [], 360)


def test_expert_fits_a_desktop(desktop):
    desktop.visit(field="expert")
    assert shows_whole_field(desktop)
    assert (hidden_controls(desktop), cued_sides(desktop), page_width(desktop)) == ([], [], 1280)


def test_a_wide_field_scrolls_in_its_frame_with_a_cue_on_each_clipped_side(phone):
    phone.visit(field="expert")
    for column, sides in [(0, ["right"]), (15, ["left", "right"]), (29, ["left"])]:
        phone.finger.long_press((5, column))
        assert phone.state((5, column)) == "flagged"
        phone.until(lambda sides=sides: cued_sides(phone) == sides)
        assert (hidden_controls(phone), page_width(phone)) == ([], 360)


def test_the_status_and_the_modes_stay_in_view_down_a_long_field(phone):
    phone.change_setting("Cell size", "40 px")
    phone.visit(field="30x24/99")
    for row in (0, 12, 23):
        phone.point((row, 3))
        assert phone.can_see(phone.cell((row, 3)))
        assert hidden_controls(phone) == []


@pytest.mark.parametrize("address", ["/settings", "/?seed=" + "W" * 64, "/?field=" + "W" * 64])
def test_no_page_scrolls_sideways(phone, address):
    phone.visit(address)
    assert page_width(phone) == 360


def test_a_result_and_its_buttons_fit_the_narrowest_screen(phone):
    phone.page.set_viewport_size({"width": 320, "height": 568})
    phone.visit(field="6x5/29")
    phone.finger.tap((2, 3))
    assert phone.button("Review").is_visible()
    assert page_width(phone) == 320


def test_the_menu_button_covers_no_gauge_on_a_phone_on_its_side(phone):
    phone.page.set_viewport_size({"width": 640, "height": 360})
    phone.visit("/daily")
    menu, counter = phone.button("Menu"), phone.page.get_by_label("Mines left")
    assert menu.bounding_box()["y"] + 44 <= counter.bounding_box()["y"]
