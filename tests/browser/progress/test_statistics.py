import re

import pytest

from tests.browser.axe import violations
from tests.browser.devices import DESKTOP, PHONE
from tests.browser.player import figures
from tests.browser.progress import games, stored
from tests.browser.progress.stored import result

HISTORY = [
    result(1, timeMs=30_000),
    result(2, timeMs=25_000, clicks=20),
    result(3, outcome="lost", timeMs=4000, bbbvSolved=2),
    result(4, outcome="abandoned", timeMs=1000, bbbvSolved=1),
    result(5, timeMs=50_000, clicks=60, seed="<b>x</b>"),
]


def test_a_field_has_its_figures_charts_and_games_and_no_guess_has_its_own_best(desktop):
    stored.give(desktop, HISTORY)
    desktop.page.get_by_label("Field", exact=True).select_option(label="Beginner")
    assert figures(games.card(desktop, "By field")) == {
        "Played": "5",
        "Won": "3",
        "Lost": "1",
        "Abandoned": "1",
        "Win rate": "75%",
        "Streak": "1",
        "Longest streak": "2",
        "Active time": "1:50",
        "Best time": "25.00 s",
        "Median time": "30.00 s",
        "3BV/s": "0.50",
        "Efficiency": "50%",
    }
    for summary in desktop.page.get_by_text("Show as a table").all():
        summary.click()
    over_time = games.rows(desktop, "Median time over time")
    assert [row[2] for row in over_time] == ["30.00 s", "25.00 s", "50.00 s"]
    bands = [row[0] for row in games.rows(desktop, "Spread of times") if row[1] == "1"]
    assert bands == ["0:24 to 0:26", "0:30 to 0:32", "0:50 to 0:52"]
    newest = ["Won", "Dropped for space", "50.00 s", "Beginner", "15", "0.30", "25%", "<b>x</b>"]
    assert games.rows(desktop, "Games")[0][1:] == newest

    no_records = [result(7, timeMs=5000, hinted=True), result(8, timeMs=6000, known=True)]
    stored.import_file(
        desktop, stored.backup([result(6, timeMs=20_000, noGuess=True), *no_records])
    )
    desktop.until(lambda: "Beginner no-guess" in str(games.rows(desktop, "All fields")))
    best = {row[0]: row[4] for row in games.rows(desktop, "All fields")}
    assert (best["Beginner"], best["Beginner no-guess"]) == ("25.00 s", "20.00 s")


def test_each_achievement_shows_its_progress_and_can_be_earned(desktop):
    def shares():
        bars = games.card(desktop, "Achievements").get_by_role("progressbar")
        return dict(bars.evaluate_all("bars => bars.map(bar => [bar.ariaLabel, bar.value])"))

    stored.give(desktop, HISTORY)
    begun = {name: share for name, share in shares().items() if share}
    assert begun == {"All Clear": 1, "Full Set": 0.2, "Quick Start": 0.8, "On a Roll": 0.4}
    flawless = {"timeMs": 3000, "flags": 0, "clicks": 15}
    fields = ["beginner", "medium", "hard", "expert"]
    wins = [result(10 + at, field=field, **flawless) for at, field in enumerate(fields)]
    dailies = [
        result(20 + day, field="intermediate", daily=f"2029-11-{day:02}", **flawless)
        for day in range(1, 31)
    ]
    stored.import_file(desktop, stored.backup(wins + dailies))
    desktop.until(lambda: list(shares().values()) == [1] * 27)


def test_the_figures_and_the_history_follow_the_filter_which_outlasts_a_reload(desktop):
    def choose(label, option):
        desktop.page.get_by_label(label, exact=True).select_option(label=option)

    def lists(*times):
        desktop.until(lambda: tuple(row[3] for row in games.rows(desktop, "Games")) == times)

    day = 86_400_000
    stored.give(
        desktop,
        [
            result(1, timeMs=10_000),
            result(2, timeMs=20_000, flags=0),
            result(3, timeMs=30_000, flags=0, ended=stored.NOON_MS + 12 * day),
            result(4, timeMs=40_000, ended=stored.NOON_MS + 13 * day),
        ],
    )
    choose("Flags", "No flags")
    lists("30.00 s", "20.00 s")
    choose("Period", "Past week")
    desktop.reload()
    lists("30.00 s")
    shown = figures(games.card(desktop, "By field"))
    assert (shown["Played"], shown["Best time"]) == ("1", "30.00 s")
    choose("Period", "Date range")
    desktop.page.get_by_label("To", exact=True).fill("2030-01-05")
    lists("20.00 s")
    desktop.page.get_by_label("From", exact=True).fill("2030-01-04")
    assert "Counting 0 of 4 games." in desktop.heard
    desktop.press("Count every game")
    lists("40.00 s", "30.00 s", "20.00 s", "10.00 s")


def test_a_heading_sorts_the_history_and_keeps_the_focus(desktop):
    def lists(*seconds):
        times = [f"{each}.00 s" for each in seconds]
        desktop.until(lambda: [row[3] for row in games.rows(desktop, "Games")] == times)

    stored.give(desktop, HISTORY)
    desktop.press("Time")
    lists(25, 30, 50, 1, 4)
    desktop.page.keyboard.press("Enter")
    lists(50, 30, 25, 4, 1)
    assert desktop.page.locator("[aria-sort=descending]").text_content() == "Time"
    desktop.page.get_by_label("Results to list").select_option(label="Lost")
    lists(4)


def test_times_in_seconds_reach_the_clock_the_result_and_the_statistics(desktop):
    desktop.change_setting("Times in seconds", True)
    game = games.visit_and_begin(desktop, "beginner", "a")
    desktop.wait(125_000)
    assert desktop.page.get_by_role("timer").text_content() == "125 s"
    games.clear(desktop, game)
    games.earned(desktop)
    time = desktop.result["Time"]
    assert re.fullmatch(r"1\d\d\.\d\d s", time)
    assert games.statistics(desktop, "Beginner")["Best time"] == time


@pytest.mark.parametrize(
    ("device", "theme"), [(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop", "dark phone"]
)
def test_the_statistics_and_the_daily_pass_axe_and_fit_the_screen(new_player, device, theme):
    player = new_player(device, real_time=True, color_scheme=theme)

    def check():
        assert violations(player) == []
        width = player.page.evaluate("document.documentElement.scrollWidth")
        assert width == device["viewport"]["width"]

    stored.give(player, [*HISTORY, result(6, seed="w" * 64)])
    player.page.get_by_text("Show as a table").first.click()
    check()
    player.press("Erase everything")
    check()
    player.visit("/daily")
    date = player.page.evaluate("new Date().toLocaleDateString('sv')")
    games.clear(player, games.begin(player, "intermediate", f"daily-{date}"))
    games.earned(player)
    player.page.get_by_text("on try 1").wait_for()
    check()
