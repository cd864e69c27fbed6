"""Delay, drops, and servers that die."""

import re

import pytest

from tests.browser.progress import stored
from tests.browser.race.wire import Wire
from tests.race_server.hosts import Host, hosting

# In sleep only the wall clock runs on.
ASKED_UPON = """([type, sleptMs]) => {
  const [now, ask, asked] = [Date.now, fetch, []];
  Date.now = () => now() + sleptMs;
  window.fetch = (...request) => asked.push(request[0]) && ask(...request);
  document.dispatchEvent(new Event(type, { bubbles: true }));
  return asked;
}"""


@pytest.fixture(scope="module")
def hasty(tmp_path_factory):
    """Its freeze, its lease and its time for a rematch are soon over."""
    with Host(tmp_path_factory.mktemp("hasty"), freeze=900, lease=2500, afterwards=500) as started:
        yield started


def test_a_flag_and_a_press_show_before_the_answer_and_a_whole_race_works_with_delay(
    contestant, host
):
    with Wire(host, round_trip_ms=150) as wire:
        ada = contestant(via=wire)
        ada.race()
        (mine, *_), (first, second, *_) = ada.covered(mined=True), ada.numbers()
        wire.up.clear()
        ada.click(mine, "right")
        ada.click(first)
        # In any other order, the flag would keep this cell shut.
        for button in ("right", "right", "left"):
            ada.click(second, button)
        ada.until(lambda: ada.awaited == 2)
        assert (ada.state(mine), ada.state(first), ada.mines_left) == ("flagged", "covered", 21)
        wire.flow()
        ada.shows(second, r"\d")
        assert (ada.awaited, ada.state(mine)) == (0, "flagged")
        ada.clear()
        ada.reads_heading("You won")


@pytest.mark.parametrize("lost", ["up", "down"], ids=["the moves", "their answers"])
def test_what_a_broken_link_loses_is_sent_again_and_counts_once(contestant, host, lost):
    with Wire(host) as wire:
        ada = contestant(via=wire)
        rival = ada.race_a_socket()
        safe, mine = ada.numbers()[0], ada.covered(mined=True)[0]
        getattr(wire, lost).clear()
        ada.click(safe)
        ada.click(mine)
        if lost == "down":
            rival.wait(lambda view: view["rival"]["lives"] == 2)
        wire.cut()
        ada.sees("Connection lost. Reconnecting…")
        if lost == "up":
            ada.resign()
            ada.sees("You have resigned. Waiting for the result…")
        wire.flow()
        ada.shows(mine, "exploded mine")
        ada.shows(safe, r"\d")
        ada.has_lives("Your", 2)
        if lost == "up":
            ada.hears("You resigned.")
        ada.forgive_lost_connections()


def test_a_flood_of_moves_is_paced_to_stay_within_the_servers_limit(ada):
    sockets = []
    ada.page.on("websocket", lambda socket: sockets.append(socket))
    ada.race()
    mine, safe = ada.covered(mined=True)[0], ada.numbers()[0]
    ada.cell(mine).focus()
    ada.page.evaluate("""() => {
      for (let count = 0; count < 75; count++)
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "f", bubbles: true }));
    }""")
    ada.click(safe)
    ada.shows(safe, r"\d")
    assert (ada.state(mine), len(sockets)) == ("flagged", 1)


def test_a_page_that_comes_back_by_itself_leaves_the_seat_to_a_newer_tab(contestant, host):
    with Wire(host) as wire:
        ada = contestant(via=wire)
        ada.race()
        other = contestant()
        other.visit("/race")
        stored.write_item(other, "minewise.racer", stored.everything(ada)["minewise.racer"])
        wire.silence()
        other.visit(f"/race/{ada.code}")
        other.await_start()
        wire.cut()
        ada.reads_heading("Racing in another tab")
        other.resign()
        other.reads_heading("You lost")
        ada.forgive_lost_connections()


def test_the_rivals_time_to_come_back_counts_down(ada):
    rival = ada.race_a_socket()
    rival.close()
    line = ada.page.get_by_text(re.compile(r"^Bo is away, with \d+ s to come back"))
    seconds = int(re.search(r"\d+", first := line.text_content())[0])
    ada.until(lambda: line.text_content() != first)
    assert int(re.search(r"\d+", line.text_content())[0]) < seconds <= 60
    ada.hears("Bo is away")
    rival.come_back()
    ada.hears("is back.")
    assert not line.count()


def test_a_link_that_goes_silent_is_replaced(contestant, hasty):
    with Wire(hasty) as wire:
        ada = contestant(on=hasty, via=wire)
        ada.race_a_socket()
        cell = ada.numbers()[0]
        wire.silence()
        ada.click(cell)
        ada.shows(cell, r"\d")
        ada.forgive_lost_connections()


def test_a_phone_that_wakes_or_finds_its_network_reconnects_without_waiting(contestant, host):
    with Wire(host) as wire:
        ada = contestant(via=wire)
        ada.race()
        wire.silence()
        ada.click(cell := ada.numbers()[0])
        assert ada.page.evaluate(ASKED_UPON, ["visibilitychange", 0]) == []
        assert ada.page.evaluate(ASKED_UPON, ["online", 0]) == ["/healthz"]
        ada.shows(cell, r"\d")
        assert ada.page.evaluate(ASKED_UPON, ["visibilitychange", 40_000]) == ["/healthz"]
        ada.click(cell := ada.numbers()[0])
        ada.shows(cell, r"\d")
        ada.forgive_lost_connections()


def test_a_freeze_ends_three_mines_lose_and_the_result_outlasts_the_rematch(contestant, hasty):
    ada = contestant(on=hasty)
    ada.page.context.add_init_script("Date.now = () => 0")
    ada.race_a_socket()
    *early, last = ada.covered(mined=True)[:3]
    for mine in early:
        ada.click(mine)
        ada.shows(mine, "exploded mine")
        ada.page.get_by_text(re.compile("^Frozen for")).wait_for(state="hidden")
        ada.hears("You can reveal again.")
    ada.click(last)
    ada.hears("It is too late for a rematch.")
    ada.sees("You ran out of lives.")
    ada.has_lives("Your", 0)
    assert ada.button("Rematch").is_disabled()


def test_a_killed_server_is_said_and_the_race_goes_on_when_it_is_back(contestant, hasty):
    ada = contestant(on=hasty, service_workers="allow")
    ada.race_a_socket()
    ada.page.wait_for_function("() => navigator.serviceWorker.controller", timeout=30_000)
    before, meanwhile, *_ = ada.numbers()
    ada.click(before)
    ada.shows(before, r"\d")
    hasty.kill()
    ada.hears("Connection lost")
    ada.click(meanwhile)
    lobby = ada.new_tab()
    for path in ("/race/BCDFGH", "/race"):
        lobby.visit(path)
        lobby.sees("Races need the server")
    hasty.start()
    ada.shows(meanwhile, r"\d")
    assert ada.state(before) != "covered"
    lobby.page.get_by_text("Races need the server").first.wait_for(state="hidden")
    ada.forgive_lost_connections()


def test_redis_being_away_is_said_and_the_race_goes_on_when_it_is_back(contestant, tmp_path):
    with hosting("redis", tmp_path) as host:
        ada = contestant(on=host)
        ada.race_a_socket()
        cell = ada.numbers()[0]
        host.redis.kill()
        ada.click(cell)
        ada.sees("Races are unavailable right now.")
        lobby = ada.new_tab()
        lobby.visit("/race")
        lobby.sees("Races are unavailable right now. Solo play still works.")
        host.redis.start()
        ada.shows(cell, r"\d")
        lobby.page.close()
        ada.page.close()
    ada.forgive_lost_connections()
