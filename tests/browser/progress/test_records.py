"""What the pages make of a win. The rules of records and points are tested in tests/web."""

from tests.browser.progress import games, stored
from tests.browser.progress.stored import result

MET = "No record: you have met this field before."


def test_every_game_counts_with_its_time_custom_ones_too(on_wifi):
    won = games.win(on_wifi, games.visit_and_begin(on_wifi, "10x14/22", "a"), 20)
    assert "No record: this is a custom field." in won
    assert "No Flag Win" not in won
    lost = games.visit_and_begin(on_wifi, "12x7/15", "b")
    on_wifi.wait(5000)
    games.lose(on_wifi, lost)
    on_wifi.press("Play Again")
    games.activate(on_wifi, [games.FIRST])
    on_wifi.wait(3000)
    on_wifi.press("New Game")
    shown = games.statistics(on_wifi, "Custom")
    names = ("Played", "Won", "Lost", "Abandoned", "Active time", "Best time")
    assert [shown[name] for name in names] == ["3", "1", "1", "1", "0:28", "\N{EN DASH}"]
    assert on_wifi.page.get_by_role("progressbar", name="No Flag Win").get_attribute("value") == "0"


def test_a_win_shows_and_says_what_it_earned_and_is_not_in_the_way(phone):
    game = games.visit_and_begin(phone, "medium", "a")
    assert games.win(phone, game, 500) == [
        "New best time",
        f"+{game.layout.bbbv} points",
        "No Flag Win",
        "Achievement: All Clear",
    ]
    assert "New best time" in phone.heard
    phone.press("New Game")
    assert set(phone.states.values()) == {"covered"}
    assert not phone.page.get_by_text("All Clear", exact=False).first.is_visible()


def test_a_win_is_judged_by_the_history_and_asks_the_browser_to_keep_it(desktop):
    desktop.visit(field="medium", seed="a")
    desktop.page.evaluate("() => { navigator.storage.persist = async () => (window.asked = true) }")
    stored.add_results(desktop, [result(1, field="medium", timeMs=30_000)])
    desktop.mouse.flag((0, 0))
    desktop.mouse.flag((0, 0))
    games.lose(desktop, games.begin(desktop, "medium", "a"))
    desktop.press("Play Again")
    faster = games.win(desktop, games.begin(desktop, "medium", "a", (0, 0)), 29)
    assert (faster[0], faster[-1]) == ("New best time", "Best before: 30.00 s")
    assert desktop.page.evaluate("window.asked") is True
    desktop.press("Play Again")
    assert games.win(desktop, games.begin(desktop, "medium", "a")) == [MET]
    assert [each["flags"] for each in stored.history(desktop)] == [3, 1, 0, 0]


def test_a_daily_left_unfinished_is_a_field_met_before_when_played_as_practice(desktop):
    desktop.visit("/daily")
    games.begin(desktop, "intermediate", "daily-2030-01-15")
    practice = games.visit_and_begin(desktop, "intermediate", "daily-2030-01-15")
    assert MET in games.win(desktop, practice)


def test_a_game_that_was_left_and_reviewed_sets_no_record_after_undo(desktop):
    game = games.visit_and_begin(desktop, "medium", "a")
    desktop.press("New Game")
    other = desktop.new_tab()
    other.visit("/stats")
    other.page.get_by_role("link", name="Review the game").click()
    other.grid.wait_for()
    desktop.until(lambda: "minewise.seen" in stored.everything(desktop))
    desktop.press("Undo")
    assert MET in games.win(desktop, game)
