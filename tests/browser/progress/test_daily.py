import pytest

from tests.browser import winter
from tests.browser.player import figures, states_of
from tests.browser.progress import games, stored

REWARD = "Daily reward: +100 points"


def set_time(player, zone, moment):
    if not hasattr(player, "devtools"):
        player.devtools = player.page.context.new_cdp_session(player.page)
    player.devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
    player.page.clock.set_system_time(moment)


def begin(player, date="2030-01-15"):
    return games.begin(player, "intermediate", f"daily-{date}")


def expect_streak(player, text):
    player.until(lambda: figures(games.card(player, "Your days")).get("Streak") == text)


def test_the_players_own_date_gives_the_field(new_player):
    for zone, date in [("Pacific/Kiritimati", "2030-01-16"), ("America/Lima", "2030-01-15")]:
        player = new_player()
        set_time(player, zone, "2030-01-15T12:00Z")
        player.visit("/daily")
        game = begin(player, date)
        assert player.states == states_of(game)
    assert player.page.get_by_text("may need a guess").is_visible()


def test_only_the_days_first_win_earns_the_reward_and_the_streak(anywhere):
    anywhere.visit("/daily")
    games.lose(anywhere, begin(anywhere))
    anywhere.page.get_by_text("15 January, lost").wait_for()
    expect_streak(anywhere, "0 days")
    anywhere.press("Play Again")
    game = begin(anywhere)
    assert {REWARD, "1-day streak"} <= set(games.win(anywhere, game, 42))
    anywhere.page.get_by_text("15 January, won").wait_for()
    anywhere.press("Play Again")
    again = games.win(anywhere, begin(anywhere))
    assert "This day's reward is already yours." in again
    assert not any("point" in line or "streak" in line for line in again)

    assert anywhere.can_see(anywhere.button("Share"))
    anywhere.press("Share")
    shared = anywhere.page.evaluate("getSelection().toString()")
    text = "Minewise Daily 2030-01-15: won in 42.00 s on try 2. Streak: 1 day."
    assert shared == f"{text} {anywhere.page.url}"
    assert anywhere.button("Copied").count() == 2
    assert games.totals(anywhere)["Points"] == str(100 + game.layout.bbbv)


def test_of_two_tabs_only_one_collects_the_daily_reward(desktop):
    tabs = [desktop, desktop.new_tab()]
    for tab in tabs:
        tab.visit("/daily")
    played = [begin(tab) for tab in tabs]
    for tab, game in zip(tabs, played, strict=True):
        games.clear(tab, game)
    assert sorted(REWARD in games.earned(tab) for tab in tabs) == [False, True]
    assert stored.outcomes(desktop) == ["won", "won"]


def test_a_daily_won_after_midnight_counts_for_the_day_it_began(desktop):
    """On the day that the clocks go forward. Other odd days are tested in tests/web."""
    set_time(desktop, "Europe/Berlin", "2030-03-31T23:58+02:00")
    desktop.visit("/daily")
    stored.add_results(desktop, [stored.result(1, daily="2030-03-30", field="intermediate")])
    assert {REWARD, "2-day streak"} <= set(games.win(desktop, begin(desktop, "2030-03-31"), 300))
    desktop.page.get_by_text("Daily 2030-03-31: won in 5:00.00").wait_for()
    desktop.press("Play today's")
    assert not desktop.page.get_by_text("another day's challenge").is_visible()
    expect_streak(desktop, "2 days")


def test_a_daily_not_yet_begun_follows_the_date_and_spares_another_tabs_game(desktop):
    set_time(desktop, "UTC", "2030-01-15T23:58Z")
    desktop.visit("/daily")
    other = desktop.new_tab()
    other.visit("/daily")
    begun = begin(other)
    other.visit("/offline")
    desktop.wait(180_000)
    assert desktop.page.get_by_text("16 Jan", exact=True).is_visible()
    other.visit("/daily")
    other.press("Resume")
    assert other.states == states_of(begun)


def test_practice_today_and_a_past_day_have_a_save_each_and_the_past_mends_no_streak(on_wifi):
    winter.start(on_wifi)
    on_wifi.visit("/daily")
    today = begin(on_wifi)
    on_wifi.page.get_by_role("link", name="14 January, play as practice").click()
    on_wifi.page.get_by_text("This past day is practice").wait_for()
    past = begin(on_wifi, "2030-01-14")
    for path, states in [
        ("/", winter.OPENED),
        ("/daily", states_of(today)),
        ("/daily?day=2030-01-14", states_of(past)),
    ]:
        on_wifi.visit(path)
        on_wifi.press("Resume")
        assert on_wifi.states == states
    assert stored.outcomes(on_wifi) == []
    assert REWARD not in games.win(on_wifi, past)
    assert games.totals(on_wifi)["Daily streak"] == "0"


@pytest.mark.parametrize("day", ["2030-01-16", "yesterday"])
def test_a_day_that_is_not_past_opens_todays_challenge_and_says_why(desktop, day):
    desktop.visit("/daily", day=day)
    assert "must be a past one" in desktop.notices[0]
    assert states_of(begin(desktop)) == desktop.states


def test_a_page_left_open_for_days_shows_the_streak_of_today(desktop):
    desktop.visit("/daily")
    games.win(desktop, begin(desktop))
    expect_streak(desktop, "1 day")
    other = desktop.new_tab()
    other.visit("/settings")
    assert other.page.get_by_text("1-day streak").is_visible()
    desktop.wait(3 * 86_400_000)
    expect_streak(desktop, "0 days")
    assert not other.page.get_by_text("1-day streak").is_visible()
