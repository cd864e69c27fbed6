import os
import signal
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

from tests.browser import winter
from tests.browser.coach import coached
from tests.browser.launch import open_profile
from tests.browser.player import Player
from tests.browser.progress import games, stored
from tests.browser.winter import MINE

HOUR_MS = 3_600_000


def test_a_reopened_game_has_every_move_waits_for_resume_and_counts_no_time_away(on_wifi):
    winter.start(on_wifi).flag(MINE)
    on_wifi.wait(7000)
    on_wifi.visit("/offline")
    on_wifi.wait(HOUR_MS)
    on_wifi.visit("/")
    on_wifi.wait(HOUR_MS)
    assert not on_wifi.cell(MINE).is_visible()
    on_wifi.press("Resume")
    assert (on_wifi.states, on_wifi.seconds, on_wifi.selection) == (winter.FLAGGED, 7, MINE)


def test_the_time_is_saved_while_no_move_is_made(desktop):
    winter.start(desktop)
    desktop.wait(9000)
    other = desktop.new_tab()
    other.visit("/")
    assert other.seconds == 9


@pytest.mark.parametrize("event", ["visibilitychange", "freeze"])
def test_the_clock_stands_while_the_phone_is_locked(phone, event):
    winter.start(phone)
    phone.wait(3000)
    phone.page.evaluate(
        """event => {
          Object.defineProperty(document, "hidden", { value: true });
          document.dispatchEvent(new Event(event));
        }""",
        event,
    )
    phone.wait(HOUR_MS)
    assert (phone.seconds, phone.button("Resume").is_visible()) == (3, True)


def test_there_is_no_account_and_games_are_sent_only_to_be_reviewed(new_player):
    player, sent = new_player(), []
    player.page.on("request", lambda request: sent.append(request))
    player.visit()
    games.lose(player, games.visit_and_begin(player, "medium", "a"))
    assert games.outcomes(player) == ["Lost"]
    player.until(lambda: player.page.evaluate("'minewise.ranking' in localStorage"))
    paths = {request.url.split("/")[3] for request in sent if request.url.startswith("http")}
    assert paths - {"manifest.webmanifest", "device"} == {
        "",
        "?field=medium&seed=a",
        "static",
        "stats",
        "api",
    }
    posted = [urlsplit(request.url).path for request in sent if request.method != "GET"]
    assert set(posted) <= {"/api/review/line", "/api/progress/games", "/api/progress/ranking"}
    assert player.page.context.cookies() == []
    stranger = new_player()
    stranger.visit("/offline")
    assert stored.outcomes(stranger) == []


def test_a_link_to_another_field_says_what_was_left_and_undo_withdraws_that(desktop):
    winter.start(desktop).flag(MINE)
    desktop.visit(field="expert")
    assert (desktop.size, desktop.notices) == ((30, 16, 99), ["You left your Custom game."])
    desktop.until(lambda: stored.store(desktop, "results"))
    desktop.press("Undo")
    desktop.reload()
    desktop.press("Resume")
    assert (desktop.states, stored.outcomes(desktop)) == (winter.FLAGGED, [])


def test_a_bad_address_leaves_the_game_under_way_untouched(desktop):
    winter.start(desktop).flag(MINE)
    desktop.visit(field="199x99/1")
    assert desktop.notices == [
        "This link cannot be opened. Columns must be from 5 to 100, not 199."
    ]
    desktop.press("Resume")
    assert desktop.states == winter.FLAGGED
    assert stored.outcomes(desktop) == []


def test_two_tabs_lose_no_result(on_wifi):
    other = on_wifi.new_tab()
    first = games.visit_and_begin(on_wifi, "medium", "a")
    second = games.visit_and_begin(other, "hard", "b")
    games.lose(other, second)
    games.win(on_wifi, first)
    assert stored.outcomes(other) == ["lost", "won"]


def test_one_game_in_two_tabs_is_one_result(desktop):
    game = games.visit_and_begin(desktop, "medium", "a")
    other = desktop.new_tab()
    other.visit("/")
    other.press("Resume")
    games.lose(other, game)
    desktop.until(lambda: desktop.states == other.states)
    assert stored.outcomes(desktop) == ["lost"]


def test_a_game_pushed_out_of_the_save_by_an_idle_tab_can_be_had_back_there(desktop):
    desktop.visit()
    other = desktop.new_tab()
    winter.start(other).flag(MINE)
    other.page.close()
    desktop.until(lambda: coached.saved(desktop)["moves"].count(".") == 2)
    desktop.mouse.flag((0, 0))
    desktop.press("Undo")
    assert desktop.states == winter.FLAGGED


def test_undo_brings_back_the_moves_made_meanwhile_in_another_tab(desktop):
    mouse = winter.start(desktop)
    other = desktop.new_tab()
    other.visit("/")
    other.press("New Game")
    other.page.evaluate("addEventListener('storage', ({ newValue }) => (window.heard = newValue))")
    mouse.flag(MINE)
    other.until(lambda: '"moves":"Ri.0F' in (other.page.evaluate("window.heard") or ""))
    other.press("Undo")
    assert other.states == winter.FLAGGED


def test_a_result_and_its_rewards_come_although_their_code_failed_to_load_at_first(desktop):
    desktop.page.route("**/post-game.js", lambda route: route.abort())
    assert "New best time" in games.win(desktop, games.visit_and_begin(desktop, "medium", "a"))
    coached.forgive_failed_requests(desktop)


@contextmanager
def until_killed(browser, profile, server_url):
    """A player whose browser keeps its profile on the disk, and ends without a moment's warning."""
    context = open_profile(
        browser.browser_type, profile, base_url=server_url, service_workers="block"
    )
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    [main] = [each["id"] for each in processes["processInfo"] if each["type"] == "browser"]
    try:
        yield Player(context.pages[0], real_time=True)
    finally:
        with context.expect_event("close"):
            os.kill(main, signal.SIGKILL)


def test_a_killed_browser_loses_no_move_and_no_result(browser, server_url, tmp_path):
    with until_killed(browser, tmp_path, server_url) as player:
        games.lose(player, games.visit_and_begin(player, "medium", "a"))
        winter.start(player).flag(MINE)
        # A read waits for the writes before it, which take the database a few milliseconds.
        stored.store(player, "saves")
    with until_killed(browser, tmp_path, server_url) as player:
        player.visit("/")
        player.press("Resume")
        assert player.states == winter.FLAGGED
        assert stored.outcomes(player) == ["lost"]
