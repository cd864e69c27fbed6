import pytest

from tests.browser import winter
from tests.browser.axe import violations
from tests.browser.devices import DESKTOP, PHONE
from tests.browser.winter import FIRST, MINE, SAFE


def each_state(player):
    """Bring the page to each of its states, and name it."""
    yield "settings"
    winter.start(player)
    player.mouse.flag(SAFE)
    yield "playing"
    player.press("Pause")
    yield "paused"
    player.press("Resume")
    player.mouse.reveal(MINE)
    yield "lost"
    player.press("Play Again")
    player.mouse.reveal(FIRST)
    player.press("Restart")
    yield "ready, with Undo"
    player.open_picker().get_by_label("Rows").fill("99")
    player.press("Start custom game")
    yield "picker with a fault"
    player.visit(field="6x5/29")
    player.mouse.reveal(FIRST)
    yield "won"


@pytest.mark.parametrize(
    ("device", "theme"),
    [(DESKTOP, "Light"), (DESKTOP, "Dark"), (DESKTOP, "High contrast"), (PHONE, "System")],
    ids=["light", "dark", "high contrast", "phone"],
)
def test_axe_finds_nothing_in_any_state(new_player, device, theme):
    player = new_player(device, real_time=True)
    player.change_setting("Theme", theme)
    assert {state: found for state in each_state(player) if (found := violations(player))} == {}


def test_axe_finds_nothing_where_the_field_scrolls_or_the_menu_is_open(new_player):
    player = new_player(PHONE, real_time=True)
    player.visit(field="20x5/10")
    assert violations(player) == []
    player.press("Menu")
    assert violations(player) == []


def test_axe_finds_nothing_on_the_page_for_a_wrong_address(new_player):
    player = new_player(real_time=True)
    player.visit("/nowhere")
    assert "404" in player.errors.pop()
    assert violations(player) == []


def test_axe_does_report_a_button_with_no_name(new_player):
    player = new_player(real_time=True)
    player.visit()
    player.button("New Game").evaluate("button => button.replaceChildren()")
    assert [line.split()[0] for line in violations(player)] == ["button-name"]
