"""Rooms: taking a seat, the host's choices, standings and watchers."""

import csv
import json
import subprocess
import sys
from contextlib import ExitStack, contextmanager

from playwright.sync_api import expect
from websockets.sync.client import connect

from minewise.server.races.bot_protocol import BOT_PATH
from tests.browser.axe import violations
from tests.browser.devices import DESKTOP, PHONE
from tests.browser.progress import stored
from tests.race_server.hosts import Host, until
from tests.race_server.racer import Racer, room, start_round

FORMULA = "=1+1<b>"
NARROW = PHONE | {"viewport": {"width": 320, "height": 568}}
BOTTOM = "it => it.getBoundingClientRect().bottom"
BOT = """
def first(position):
    return next(filter(position.is_covered, map(position.size.cell, range(position.size.area))))
"""


def control(player, name):
    return player.page.get_by_role("combobox", name=name).or_(
        player.page.get_by_role("checkbox", name=name)
    )


def names_in(player, title):
    return player.page.get_by_role("list", name=title).locator("bdi")


@contextmanager
def bot(folder, url, rounds):
    (folder / "simple.py").write_text(BOT)
    command = [sys.executable, "-m", "minewise", "join", url, "simple.py:first", "--json"]
    with subprocess.Popen(
        [*command, "--name", "Robo", "--rounds", str(rounds)], cwd=folder, stdout=subprocess.PIPE
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def test_four_browsers_a_computer_and_a_bot_play_two_rounds_through_a_killed_server(
    contestant, tmp_path
):
    with Host(tmp_path, freeze=100, options={"public_url": "https://mines.example"}) as host:
        ada, bo, cy, di, wall = everyone = [contestant(on=host) for _ in range(5)]
        players = {"Ada": ada, "Bo": bo, "Cy": cy, FORMULA: di}
        ada.visit("/race", opponent="room", field="10x14/8")
        code = ada.code
        ada.page.get_by_label("Your name").fill("Ada")
        control(ada, "Watchers see the fields").check()
        ada.press("Add a computer: Easy")
        wall.visit(ada.page.get_by_role("link", name="Projector view").get_attribute("href"))
        wall.page.get_by_role("img", name="QR code of the link").wait_for()
        with bot(tmp_path, f"{host.url}/race/{code}", rounds=2) as robo:
            for name, guest in list(players.items())[1:]:
                guest.visit(f"/race/{code}")
                guest.sees("Watchers can see the fields during play.")
                guest.sit(name)
            wall.reads_heading("6 players")
            wall.sees("Robo (bot)")

            ada.press("Start")
            for player in players.values():
                player.await_start()
                player.forgive_lost_connections()
            wall.forgive_lost_connections()
            assert ada.states == bo.states == cy.states == di.states
            ada.clear()
            wall.until(lambda: wall.progress("Ada's") == 100)
            for watcher in (ada, wall):
                watcher.page.get_by_role("img", name="Bo's field").wait_for()
            assert not bo.page.get_by_role("img", name="Ada's field").count()

            host.kill()
            wall.hears("Connection lost.")
            assert not ada.button("Review").count()
            ada.press("The room")
            control(ada, "Lock the room").click()
            ada.sees("You are not connected.")
            bo.clear()
            host.start()
            cy.until(lambda: cy.progress("Bo's") == 100)
            expect(ada.page.get_by_text("You are not connected.")).to_be_hidden(timeout=30_000)
            cy.resign()
            di.resign()
            expect(names_in(wall, "Round 1: places")).to_have_count(6)
            first = names_in(wall, "Round 1: places").all_text_contents()
            assert first.index("Ada") < first.index("Bo") < first.index("Cy")
            assert "Robo (bot)" in first

            cy.press("Review")
            cy.page.get_by_role("link", name="Back to the room").click()
            cy.reads_heading(f"Room {code}")
            cy.sees("Waiting for Ada to start round 2.")
            ada.press("Start")
            for player in (di, cy, bo, ada):
                player.await_start()
                player.clear() if player is di else player.resign()
            expect(names_in(wall, "Round 2: places")).to_have_count(6)
            second = names_in(wall, "Round 2: places").all_text_contents()
            assert second.index(FORMULA) < second.index("Ada")
            told = [json.loads(line) for line in robo.communicate(timeout=30)[0].splitlines()]

        with ada.page.expect_download() as saving:
            ada.press("Save as CSV")
        head, *rows = csv.reader(saving.value.path().read_text("utf-8-sig").splitlines())
        places = {name: [int(place) for place in each] for name, _, *each in rows}
        assert head == ["Player", "Points", "Round 1", "Round 2"]
        assert set(places) == {"Ada", "Bo", "Cy", f"'{FORMULA}", "Computer (Easy)", "Robo (bot)"}
        assert places["Robo (bot)"] == [result["place"] for result in told]
        assert places["Ada"][0] == first.index("Ada") + 1
        assert violations(wall) == []
        for player in everyone:
            player.page.goto("about:blank")


def test_a_host_chooses_removes_locks_sits_out_and_hands_over(ada, host):
    ada.visit("/race", opponent="room", field="199x99/1")
    ada.sees("Columns must be from 5 to 100, not 199.")
    ada.press("Open a room")
    code = ada.code
    ada.press("Start")
    ada.sees("A round needs two players.")
    bo, cy, di = (seat(host, code, name) for name in ("Bo", "Cy", "Di"))

    control(ada, "Size").select_option("Custom")
    custom = ada.page.get_by_label("Columns x rows / mines")
    custom.fill("big")
    custom.press("Enter")
    ada.sees("'big' is not a size.")
    custom.fill("12x9/15")
    custom.press("Enter")
    bo.wait(lambda view: view["rules"]["field"] == "12x9/15")
    control(ada, "Lives").select_option("1")
    control(ada, "Time limit").select_option("2 minutes")
    control(ada, "No-guess").click()
    rules = bo.wait(lambda view: view["rules"]["noGuess"])["rules"]
    assert (rules["lives"], rules["limitMs"]) == (1, 120_000)

    ada.press("Remove Di")
    ada.press("Yes, remove")
    assert di.ending()["cause"] == "removed"
    control(ada, "Lock the room").click()
    ada.sees("Locked")
    assert Racer(host, code=code).wait(bool)["noSeat"] == "locked"
    control(ada, "Sit out and watch").click()
    ada.sees("you, host, sits out")
    ada.page.go_back()
    ada.press("Back to the room")
    ada.reload()
    expect(control(ada, "Lock the room")).to_be_checked()
    assert custom.input_value() == "12x9/15"
    assert violations(ada) == []

    ada.press("Start")
    bo.reach("racing")
    ada.press("End the round")
    ada.sees("You can end the round once nobody has moved for 30 seconds.")
    ada.until(lambda: 100 < ada.seconds <= 120)
    bo.clear()
    cy.send(type="resign")
    expect(names_in(ada, "Round 1: places")).to_have_text(["Bo", "Cy"])
    assert not ada.page.get_by_text("You can end the round").count()
    ada.press("Leave")
    ada.reads_heading("Race")
    until(lambda: bo.latest["roster"]["host"] == bo.view["number"])
    assert not ada.button("Back to the room").count()

    # One who had a seat may come back to a locked room, and is last in line to be its host.
    ada.visit(f"/race/{code}")
    ada.sit("Ada")
    ada.sees("Waiting for Bo to start round 2.")
    bo.send(type="quit")
    ada.sees("Cy is the host now.")
    cy.send(type="quit")
    ada.sees("You are the host now.")
    ada.button("Start").wait_for()


def test_the_lobby_forgets_a_room_that_is_gone_and_co_op_ends_with_who_opened_how_much(ada, host):
    ada.visit("/race")
    stored.write_item(ada, "minewise.racer", stored.sample("racer-1-room.json"))
    ada.reload()
    ada.until(lambda: ada.page.evaluate("JSON.parse(localStorage['minewise.racer']).code") is None)
    assert not ada.button("Back to the room").count()

    ada.press("Clear a field together")
    bo = seat(host, ada.code, "Bo")
    ada.sees("Bo")
    assert not ada.button("Add a computer: Easy").count()
    ada.press("Start")
    ada.await_start()
    left = len(ada.covered(mined=False))
    before = bo.reach("racing")["you"]["cells"]
    ada.click(ada.numbers()[0])
    bo.wait(lambda view: view["you"]["cells"] != before)
    bo.clear()
    opened = ada.page.get_by_role("list", name="Who opened how much").locator("bdi, .figure")
    expect(opened).to_have_text(["Bo", f"{left - 1} cells", "Zoë", "1 cell"])


def test_a_review_keeps_the_seat_and_the_hosting_until_the_next_round_takes_it_back(
    contestant, host
):
    ada = contestant(NARROW)
    ada.visit("/race", opponent="room")
    bo = seat(host, ada.code, "Bo")
    ada.press("Start")
    ada.await_start()
    ada.resign()
    bo.send(type="resign")
    ada.button("Start").wait_for()
    ada.until(lambda: all(map(ada.can_see, map(ada.button, ("Start", "Review", "The room")))))
    ada.press("Review")
    ada.sees("Your seat is kept.")
    until(lambda: bo.latest["roster"]["players"][0]["connected"])
    assert bo.latest["roster"]["host"] != bo.view["number"]

    # The same review from Stats leaves the seat to the tab that has it.
    other = ada.new_tab()
    other.page.goto(ada.page.url.removesuffix("&seated"))
    other.page.get_by_role("link", name="Back to the room").wait_for()
    assert not other.page.get_by_text("Your seat is kept.").is_visible()
    other.page.close()

    ada.page.get_by_role("link", name="Back to the room").click()
    ada.press("Leave")
    until(lambda: bo.latest["roster"]["host"] == bo.view["number"])
    ada.visit(f"/race/{bo.code}")
    ada.sit("Ada")
    ada.press("Review")
    ada.sees("Your seat is kept.")
    bo.send(type="start")
    ada.await_start()
    assert ada.code == bo.code


def seat(host, code, name):
    player = Racer(host, code=code, name=name)
    player.wait(lambda view: view["seated"])
    return player


def test_a_latecomer_watches_then_plays_among_40_on_a_narrow_phone(contestant, host):
    teacher, late = Racer(host, opponent="room", name="Teacher"), contestant(NARROW)
    code = teacher.reach("waiting")["code"]
    with ExitStack() as stack:
        pupils = [seat(host, code, f"Pupil {at}, long of name") for at in range(10, 48)]
        for each in (teacher, *pupils):
            stack.callback(each.close)
        teacher.send(type="start")
        teacher.reach("racing")
        late.visit(f"/race/{code}")
        late.sit("Zoe")
        late.sees("Round 1 is under way. You play the next.")
        expect(late.page.get_by_role("progressbar")).to_have_count(39)
        for each in (teacher, *pupils):
            each.send(type="resign")
        teacher.reach("over")
        teacher.send(type="start")
        late.await_start()
        expect(names_in(late, "Standings")).to_have_count(40)
        place = late.grid.bounding_box()

        last = pupils[-1]
        last.wait(lambda view: (view["round"], view["phase"]) == (2, "racing"))
        last.clear()
        late.until(lambda: late.progress("Pupil 47, long of name's") == 100)
        assert names_in(late, "Standings").first.text_content() == "Pupil 47, long of name"
        assert late.grid.bounding_box() == place
        assert late.page.evaluate("document.documentElement.scrollWidth") == 320
        own = names_in(late, "Standings").get_by_text("Zoe")
        late.page.get_by_role("list", name="Standings").evaluate(
            "list => list.scrollIntoView({ block: 'center' })"
        )
        assert late.can_see(own)
        assert late.can_see(names_in(late, "Standings").first)

        for each in (teacher, *pupils):
            each.send(type="resign", round=2)
        late.resign()
        late.page.get_by_role("table").scroll_into_view_if_needed()
        wall = contestant(DESKTOP | {"viewport": {"width": 1280, "height": 720}})
        wall.visit(f"/race/{code}?projector")
        expect(wall.page.get_by_role("table").locator("bdi")).to_have_count(40)
        assert wall.page.locator("#round").evaluate(BOTTOM) < 720
        teacher.send(type="choose", fieldsShown=True)
        teacher.send(type="start")
        expect(wall.page.locator("#fields:visible figure")).to_have_count(40, timeout=30_000)
        assert wall.page.locator("#round").evaluate(BOTTOM) < 720
        wall.page.close()
        late.await_start()
        assert late.grid.bounding_box() == place
        teacher.send(type="remove", number=teacher.latest["roster"]["players"][-1]["number"])
        late.reads_heading("Removed from the room")


def test_a_watcher_sees_a_team_as_one_row_and_a_bots_mark_after_any_name(contestant, host):
    (ada,) = room(host, "Ada", opponent="coop")
    hello = {"type": "hello", "code": ada.code, "token": "t" * 16, "name": "W" * 24}
    with connect(f"ws://127.0.0.1:{host.port}{BOT_PATH}", proxy=None) as robo:
        robo.send(json.dumps(hello))
        robo.recv()
        start_round(ada)
        watcher = contestant(NARROW)
        watcher.visit(f"/race/{ada.code}")
        expect(names_in(watcher, "Progress")).to_have_text(["Team"])
        ada.clear()
        name = names_in(watcher, "Who opened how much").last
        expect(name).to_have_text(f"{hello['name']} (bot)")
        assert name.evaluate("(name) => name.scrollWidth <= name.clientWidth")
