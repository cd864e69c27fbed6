import json
import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.devices import DESKTOP, PHONE
from tests.profiles import ranked
from tests.profiles.members import new_member, profile_host
from tests.race_server.racer import Racer

NAME = "<b>Ada</b> & co"
DAY_MS = 86_400_000


@pytest.fixture
def host(tmp_path):
    with profile_host(tmp_path) as started:
        yield started


def link(player, member):
    kept = {key: getattr(member, key) for key in ("profile", "name", "device", "secret")}
    store = "text => { localStorage['minewise.profile'] = text; }"
    player.page.evaluate(store, json.dumps({"version": 1} | kept))


def follow(player, name):
    player.page.get_by_role("link", name=name, exact=True).click()


def entries(player):
    return player.page.get_by_role("table", name="Best times").locator("tbody tr")


def next_game(player, earlier):
    player.page.wait_for_url(re.compile(rf"/race/(?!{earlier})\w{{6}}$"))
    player.await_start()


def test_ranked_games_follow_one_another_and_a_win_leads_to_the_leaderboard(contestant, host):
    ada, now = contestant(DESKTOP), int(time.time() * 1000)
    ranked.enter(host, new_member(host.url, "Bo"), 10, now - 30 * DAY_MS)
    ada.visit("/race")
    ada.press("Beginner")
    ada.reads_heading("Ranked games need a profile")
    expect(ada.page.get_by_role("link", name="Go to Profile")).to_have_attribute("href", "/profile")

    link(ada, new_member(host.url, NAME))
    ada.reload()
    ada.await_start()
    expect(ada.page.get_by_role("timer", name="Time", exact=True)).to_have_text(
        re.compile(r"^0:(?!00)"), use_inner_text=True
    )
    expect(ada.page.get_by_role("progressbar")).to_have_count(1)
    given_up = ada.code
    ada.page.keyboard.press("n")
    next_game(ada, given_up)
    lost = ada.code
    ada.click(ada.covered(mined=True)[0])
    ada.reads_heading("You lost")
    ada.button("New Game").last.click()
    next_game(ada, lost)
    ada.clear()
    ada.sees("Your best of all time: 2nd of 2.")
    won_in = ada.page.locator("#race-time").inner_text()

    follow(ada, "Leaderboard")
    ada.sees(f"Your {won_in} is 2nd of 2.")
    expect(entries(ada)).to_contain_text(["Bo", NAME])
    assert violations(ada) == []
    ada.press("Today")
    ada.sees("is the only time so far")
    ada.press("Expert")
    ada.page.reload()
    ada.sees("No times today.")
    ada.page.go_back()
    follow(ada, f"Review {NAME}'s game")
    ada.sees(f"Won · {NAME}")

    ada.visit("/stats")
    by_field = ada.page.get_by_role("table", name="Ranked games by field")
    expect(by_field.get_by_role("cell")).to_have_text(["3", "1", won_in])
    expect(ada.page.get_by_role("table", name="Races by opponent")).to_have_count(0)


def test_the_daily_asks_before_its_one_try_and_a_random_duel_moves_the_rating(contestant, host):
    ada, member = contestant(PHONE), new_member(host.url)
    ada.visit("/race")
    link(ada, member)
    ada.visit("/race", opponent="clock", field="daily")
    ada.reads_heading("Daily ranked field")
    assert ranked.board(member, "daily")["tried"] is False
    ada.press("Start")
    ada.await_start()
    daily = ada.code
    ada.page.keyboard.press("n")
    ada.tap(ada.covered(mined=True)[0])
    ada.sees("You hit a mine. The mines stay secret today.")
    assert ada.code == daily
    ada.until(lambda: "exploded mine" in ada.states.values())
    assert "mine" not in ada.states.values()
    expect(ada.button("Review")).to_be_hidden()
    follow(ada, "Leaderboard")
    ada.sees("You have had today's try.")
    expect(ada.page.get_by_role("link", name="Play today's field")).to_be_hidden()

    rival = Racer(host, opponent="random", secret=new_member(host.url, "Bo").secret)
    rival.reach("waiting")
    follow(ada, "Find an opponent")
    rival.reach("racing")
    rival.send(type="resign")
    ada.sees("Your rating is now")
    rating = member.get("/rating").json()["rating"]
    ada.sees(f"Your rating is now {rating} (+{rating - 1500}).")
    ada.page.goto("/profile")
    follow(ada, "Your rating")
    chart = ada.page.get_by_role("img", name=f"Rating over time, from 1500 to {rating}")
    expect(chart).to_be_in_viewport(ratio=1)

    ada.forgive_lost_connections()
    asking = ada.new_tab()
    asking.visit("/race", opponent="clock", field="daily")
    host.kill()
    asking.press("Start")
    asking.sees("Ranked games need the server, and it cannot be reached.")
    expect(asking.button("Start")).to_be_visible()
    asking.page.close()
    ada.press("Hard")
    ada.sees("The leaderboard needs the server, and it cannot be reached.")
