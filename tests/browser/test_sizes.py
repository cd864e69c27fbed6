"""Choosing a field, by the picker and by the address."""

import pytest

from minewise.rules import Game, Size
from tests.browser import winter
from tests.browser.player import states_of

STANDARD = {
    "Beginner": (9, 9, 10),
    "Intermediate": (16, 16, 40),
    "Expert": (30, 16, 99),
    "Easy": (9, 9, 10),
    "Medium": (10, 14, 22),
    "Hard": (12, 18, 44),
}


def enter_custom(player, dialog, numbers):
    for label, number in zip(("Columns", "Rows", "Mines"), numbers, strict=True):
        dialog.get_by_label(label).fill(str(number))
    player.press("Start custom game")


def test_the_picker_offers_every_standard_size(desktop):
    winter.visit(desktop)
    for name, size in STANDARD.items():
        desktop.choose_field(name)
        assert desktop.size == size


def test_a_custom_size_is_custom_even_with_standard_numbers(desktop):
    desktop.visit()
    enter_custom(desktop, desktop.open_picker(), (10, 14, 22))
    assert desktop.size == (10, 14, 22)
    assert desktop.button("Field: Custom").is_visible()


def test_a_size_out_of_range_is_refused_beside_its_input_and_the_game_is_untouched(desktop):
    winter.start(desktop)
    dialog = desktop.open_picker()
    for numbers, label, message in [
        ((101, 9, 5), "Columns", "from 5 to 100"),
        (("", 9, 5), "Columns", "from 5 to 100"),
        ((9, 4, 5), "Rows", "from 5 to 100"),
        ((9, 6.5, 5), "Rows", "from 5 to 100"),
        ((7, 5, 35), "Mines", "from 1 to 34"),
        ((7, 5, 0), "Mines", "from 1 to 34"),
    ]:
        enter_custom(desktop, dialog, numbers)
        assert dialog.locator("[aria-invalid=true]").count() == 1
        described_by = dialog.get_by_label(label).get_attribute("aria-describedby")
        assert message in dialog.locator(f"#{described_by}").inner_text()
    desktop.keyboard.press("Escape")
    assert desktop.states == winter.OPENED


def test_keys_typed_into_an_input_are_not_moves(desktop):
    winter.start(desktop, desktop.keyboard).select(winter.MINE)
    rows = desktop.open_picker().get_by_label("Rows")
    rows.focus()
    desktop.keyboard.press("f", "n", "p", "ArrowUp")
    assert rows.input_value() == "7"
    desktop.keyboard.press("Escape")
    assert desktop.states == winter.OPENED


def test_a_first_visit_is_playable_with_no_menu_in_the_way(desktop):
    desktop.visit()
    desktop.mouse.reveal((4, 4))
    assert desktop.state((4, 4)) == "empty"


def test_the_bare_address_opens_the_last_size(desktop):
    desktop.visit()
    desktop.choose_field("Hard")
    desktop.visit()
    assert desktop.size == STANDARD["Hard"]


def test_the_address_names_a_size(desktop):
    for field, size in (STANDARD | {"20x12/50": (20, 12, 50)}).items():
        desktop.visit(field=field.lower())
        assert desktop.size == size


@pytest.mark.parametrize("seed", ["Grüße & 地雷 +%", "💣" * 64], ids=["mixed", "longest"])
def test_the_address_names_a_seed_that_gives_the_same_field_as_in_python(desktop, seed):
    game = Game(Size.parse("expert"), seed)
    game.reveal(7, 14)
    desktop.visit(field="expert", seed=seed)
    desktop.mouse.reveal((7, 14))
    assert desktop.states == states_of(game)


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"field": "199x9/10"}, "Columns must be from 5 to 100"),
        ({"field": "7x5/35"}, "Mines must be from 1 to 34"),
        ({"field": "<b>x"}, "'<b>x' is not a size"),
        ({"seed": "x" * 65}, "up to 64 characters"),
    ],
    ids=["columns", "mines", "markup", "seed"],
)
def test_an_impossible_address_is_explained_beside_a_playable_field(phone, query, message):
    phone.visit(**query)
    assert phone.can_see(phone.page.get_by_text(message))
    phone.finger.tap((4, 4))
    assert phone.state((4, 4)) == "empty"


def test_a_seed_with_markup_shows_as_text(desktop):
    desktop.visit(seed="<b>x")
    assert desktop.page.get_by_text("Seed <b>x").is_visible()


def test_every_link_leads_to_a_page(desktop):
    for path in ("/", "/settings"):
        desktop.visit(path)
        links = desktop.page.locator("a").evaluate_all("links => links.map(link => link.href)")
        assert {desktop.page.request.get(link).status for link in links} == {200}


def test_a_phone_reaches_the_settings_and_back_returns_to_the_field(phone):
    winter.visit(phone)
    phone.press("Menu")
    entries = phone.page.get_by_role("navigation", name="Pages").get_by_role("link")
    assert entries.count() == 5
    entries.filter(has_text="Settings").tap()
    tabs = phone.page.get_by_role("navigation", name="This section")
    tabs.get_by_role("link", name="Settings").tap()
    phone.page.get_by_role("heading", name="Settings").wait_for()
    assert tabs.locator("[aria-current]").inner_text() == "Settings"
    phone.page.go_back()
    phone.page.go_back()
    phone.grid.wait_for()
    assert phone.size == (8, 6, 8)
