"""Which games count, and with what time."""

from tests.browser import winter
from tests.browser.progress import games, stored


def test_time_is_kept_to_the_millisecond_through_a_pause(on_wifi):
    winter.start(on_wifi)
    on_wifi.wait(617)
    on_wifi.press("Pause")
    on_wifi.press("Resume")
    on_wifi.wait(417)
    on_wifi.mouse.reveal(winter.MINE)
    assert on_wifi.result["Time"] == "1.23 s"
    assert [result["timeMs"] for result in stored.history(on_wifi)] == [1234]


def test_a_game_left_in_any_way_is_abandoned_but_only_after_its_first_reveal(on_wifi):
    winter.visit(on_wifi)
    on_wifi.mouse.flag(winter.MINE)
    on_wifi.press("Restart")
    assert on_wifi.notices == []
    games.activate(on_wifi, [winter.FIRST])
    on_wifi.press("Restart")
    games.activate(on_wifi, [winter.FIRST])
    on_wifi.choose_field("Beginner")
    assert stored.outcomes(on_wifi) == ["abandoned"] * 2
