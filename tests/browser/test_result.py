from itertools import pairwise

import pytest

from tests.browser import winter
from tests.browser.devices import DESKTOP, PHONE
from tests.browser.hands import BETWEEN_MOVES_MS, LONG_PRESS_MS
from tests.browser.progress import games
from tests.browser.winter import CLUE, FIRST, MINE, SAFE
from tests.rules.reference import fewest_reveals


def test_a_win_shows_and_says_its_figures(desktop):
    mouse = winter.start(desktop)
    for _ in range(3):
        mouse.flag(MINE)
    *early, last = [
        cell for cell in fewest_reveals(winter.game().layout) if winter.OPENED[cell] == "covered"
    ]
    for cell in early:
        mouse.reveal(cell)
    clicks = 1 + 3 + len(early) + 1
    desktop.wait(8000 - (clicks - 1) * BETWEEN_MOVES_MS)
    mouse.reveal(last)

    assert clicks == 13
    assert desktop.result == {
        "Time": "8.00 s",
        "Flags placed": "2",
        "3BV": "10",
        "3BV/s": "1.25",
        "Efficiency": "77%",
    }
    assert "You won. Time 8.00 s, Flags placed 2, 3BV 10" in desktop.heard


def test_a_loss_counts_only_the_work_done_and_every_wasted_click(desktop):
    mouse = winter.start(desktop)
    mouse.chord(CLUE)
    mouse.chord(FIRST)
    desktop.wait(4000 - 3 * BETWEEN_MOVES_MS)
    mouse.reveal(MINE)
    assert desktop.result == {
        "Time": "4.00 s",
        "Flags placed": "0",
        "3BV": "1/10",
        "3BV/s": "0.25",
        "Efficiency": "25%",
    }


def test_a_win_at_the_first_reveal_has_no_speed(desktop):
    desktop.visit(field="6x5/29")
    desktop.mouse.reveal((2, 3))
    assert (desktop.result["Time"], desktop.result["3BV/s"]) == ("0.00 s", "\N{EN DASH}")


def test_a_withdrawn_long_press_does_not_count(phone):
    finger = winter.start(phone, phone.finger)
    finger.down(SAFE)
    phone.wait(LONG_PRESS_MS)
    assert phone.state(SAFE) == "flagged"
    finger.cancel()
    finger.tap(MINE)
    assert (phone.result["Flags placed"], phone.result["Efficiency"]) == ("0", "50%")


def test_the_figures_stand_apart_on_a_small_phone(phone):
    winter.start(phone, phone.finger).reveal(MINE)
    figures = phone.page.get_by_role("definition")
    texts = figures.evaluate_all("""figures => figures.map((figure) => {
      const text = new Range();
      text.selectNodeContents(figure);
      return text.getBoundingClientRect().toJSON();
    })""")
    assert min(after["left"] - before["right"] for before, after in pairwise(texts)) >= 12


def test_the_long_figures_of_a_late_loss_on_expert_stay_inside_their_card(desktop):
    game = games.visit_and_begin(desktop, "expert", "winter")
    safe = [cell for cell in fewest_reveals(game.layout) if game.position.is_covered(cell)]
    games.activate(desktop, safe[:110])
    desktop.wait(45_000)
    games.lose(desktop, game)
    assert [len(desktop.result[name]) for name in ("Time", "3BV")] == [7, 7]
    row, *figures = desktop.page.locator("#figures, #figures dd").evaluate_all(
        "all => all.map((each) => Math.round(each.getBoundingClientRect().right))"
    )
    assert max(figures) <= row


def test_a_notice_beside_a_wide_field_keeps_its_words_whole(new_player):
    player = new_player(PHONE, viewport={"width": 720, "height": 450})
    games.visit_and_begin(player, "expert", "winter")
    player.keyboard.press("n")
    assert player.page.get_by_text("You left your").bounding_box()["width"] > 80


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_result_is_in_view_and_leaves_the_field_visible(new_player, device):
    player = new_player(device)
    winter.start(player).reveal(MINE)
    player.until(lambda: player.can_see(player.page.get_by_role("heading", name="You lost")))
    assert all(player.can_see(player.cell(cell)) for cell in [(0, 1), (0, 6), MINE, (5, 1), (5, 6)])
