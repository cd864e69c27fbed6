"""With the real coach on the device. It is slow to come, so a test holds several steps."""

import base64

import pytest
from playwright.sync_api import expect

from tests.api.client import answer
from tests.browser import winter
from tests.browser.coach import coached
from tests.browser.offline.journey import COACH_MS, open_a_safe_cell
from tests.browser.progress import games, stored
from tests.browser.race.contestant import Contestant


@pytest.fixture
def player(new_player, device_server_url):
    player = new_player(base_url=device_server_url, real_time=True, has_touch=True)
    player.page.context.set_default_timeout(COACH_MS)
    player.visit("/settings")
    player.press("Keep the coach offline")
    player.page.get_by_text("The coach works offline").wait_for()
    yield player
    coached.forgive_failed_requests(player)


def questions_sent(player):
    sent = []
    player.page.context.on(
        "request", lambda request: "/api/" in request.url and sent.append(request.url)
    )
    return sent


def test_a_server_not_busy_answers_until_the_worker_runs_but_hears_nothing_of_the_statistics(
    player,
):
    held = []
    player.page.context.route("**/worker.js", lambda route: held.append(route))
    sent = questions_sent(player)
    winter.start(player)
    coached.hint(player)
    assert [url.rpartition("/")[2] for url in sent] == ["hint"]

    player.press("Close")
    player.mouse.reveal(winter.SAFE)
    player.page.route("**/api/hint", lambda route: route.fulfill(status=503, json={"error": "No."}))
    with player.page.expect_response("**/api/hint"):
        player.press("Hint")
    player.until(lambda: held)
    assert not coached.card(player).is_visible()
    held[0].continue_()
    coached.card(player).wait_for()

    game = games.visit_and_begin(player, "beginner", "a")
    player.mouse.reveal(min(game.layout.mines))
    player.button("Review").wait_for()
    player.page.goto("about:blank")
    sent.clear()
    player.page.context.unroute_all(behavior="ignoreErrors")
    player.visit("/stats")
    expect(player.page.locator("body")).to_contain_text("From one game", timeout=COACH_MS)
    assert sent == []


def test_a_binary_replay_goes_to_the_server_or_says_that_it_needs_one(player):
    game = {"width": 3, "height": 2, "mines": [0], "moves": [[0, "reveal", 5], [900, "reveal", 3]]}
    content = base64.b64decode(answer("export", {"extension": "evf", "replay": game}))
    evf = {"name": "game.evf", "mimeType": "application/octet-stream", "buffer": content}
    player.page.route("**/api/**", lambda route: route.abort())
    player.page.goto("/analyse")
    player.page.set_input_files("#file", evf)
    player.page.get_by_text("EVF replays are read by a Minewise server").wait_for()
    player.page.unroute_all()
    player.page.set_input_files("#file", evf)
    player.page.wait_for_url("**/review?*")


def test_a_race_outlasts_back_and_a_second_tab_and_each_one_is_counted(player):
    player.page.context.route("**/{api/**,healthz}", lambda route: route.abort())
    ada = Contestant(player, None)
    ada.visit("/race")
    ada.sees("Races against people need the server")
    ada.page.locator("#lobby").get_by_role("button", name="Easy").click()
    ada.page.locator("#race").wait_for()
    ada.await_start()
    open_a_safe_cell(ada)
    code, before = ada.code, ada.states
    ada.page.go_back()
    ada.press("Back to the race")
    ada.await_start()
    assert (ada.code, ada.states) == (code, before)

    ada.resign()
    ada.hears("You lost")
    ada.press("Rematch")
    ada.until(lambda: ada.code != code)
    ada.await_start()
    other = ada.new_tab()
    other.visit(f"/race/{ada.code}")
    ada.reads_heading("Racing in another tab")
    other.page.close()

    ada.press("New race")
    ada.page.locator("#lobby").get_by_role("button", name="Medium").click()
    ada.await_start()
    ada.page.wait_for_function(
        "() => Object.keys(localStorage).filter(key => key.includes('device-race')).length === 1"
    )
    ada.visit("/stats")
    table = ada.page.get_by_role("table", name="Latest races")
    expect(table.get_by_role("row").filter(has_text="Lost")).to_have_count(2)


def test_the_sample_race_is_folded_to_its_result(desktop):
    ada = Contestant(desktop, None)
    ada.visit("/race")
    stored.write_item(ada, "minewise.device-race.A23456", stored.sample("device-race-1.json"))
    ada.visit("/race/A23456")
    ada.hears("You lost. You resigned. Time 4.25 s.")
