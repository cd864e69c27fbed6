import pytest

from tests.browser import winter
from tests.browser.axe import COLOUR_RULES, violations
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
    player.open_picker().get_by_label("Rows").fill("101")
    player.press("Start custom game")
    yield "picker with a fault"
    player.visit(field="6x5/29")
    player.mouse.reveal(FIRST)
    yield "won"


def violations_in_each_theme(player):
    """Themes differ in colour alone, so the other rules are run once."""
    found = []
    for theme, rules in [("dark", COLOUR_RULES), ("contrast", COLOUR_RULES), ("light", None)]:
        player.page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        found += [f"{theme}: {line}" for line in violations(player, rules)]
    return found


@pytest.mark.parametrize(
    ("device", "check"),
    [(DESKTOP, violations_in_each_theme), (PHONE, violations)],
    ids=["each theme", "phone"],
)
def test_axe_finds_nothing_in_any_state(new_player, device, check):
    player = new_player(device, real_time=True)
    player.visit("/settings")
    assert {state: found for state in each_state(player) if (found := check(player))} == {}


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
