"""Playing in a room: its rounds, one after another, and co-op."""

import json

from tests.browser.axe import violations
from tests.browser.devices import PHONE
from tests.browser.progress.games import activate, rows
from tests.browser.race.wire import Wire
from tests.browser.review import reviewer
from tests.race_server.racer import Racer


def join(player, code, name):
    player.visit(f"/race/{code}")
    player.page.get_by_label("Your name").fill(name)
    player.press("Join")
    player.sees("2 players")


def start(host, **choices):
    number = host.view["round"] + 1
    host.send(type="choose", **choices)
    host.send(type="start")
    host.wait(lambda view: (view["round"], view["phase"]) == (number, "racing"))


def resign(host):
    host.send(type="resign", round=host.view["round"])
    host.reach("over")


def test_each_round_has_its_own_rules_moves_and_record(contestant, host):
    bo = Racer(host, opponent="room", name="Bo")
    with Wire(host) as wire:
        ada = contestant(PHONE, via=wire)
        ada.forgive_lost_connections()
        join(ada, bo.reach("waiting")["code"], "Ada")

        start(bo, field="expert", lives=1)
        ada.await_start()
        assert ada.size == (30, 16, 99)
        assert ada.can_see(ada.cell(ada.selection))
        ada.has_lives("Your", 1)
        bo.play("reveal", bo.covered(mined=False)[0])
        mine = ada.covered(mined=True)[-1]
        ada.tap(mine)
        ada.hears("Out of lives. The round goes on")
        assert not ada.button("Review").count()
        resign(bo)
        ada.hears("You lost. 2nd of 2. You ran out of lives.")

        # Ada hears nothing of this round's end, and goes on playing it.
        start(bo, field="medium")
        ada.await_start()
        assert not ada.button("Review").count()
        wire.down.clear()
        ada.tap(ada.covered(mined=True)[0])
        bo.play("reveal", bo.covered(mined=True)[0])
        bo.reach("over")
        wire.up.clear()
        ada.press("Flag")
        activate(ada, [ada.covered(mined=False)[-1]])
        ada.resign()
        start(bo, field="beginner", lives=3)
        wire.cut()
        wire.flow()
        ada.await_start()
        ada.has_lives("Your", 3)
        assert ada.size == (9, 9, 10)
        assert "flagged" not in ada.states.values()
        ada.clear(touch=True)
        ada.reads_heading("Field cleared")
        resign(bo)
        ada.hears("You won. 1st of 2.")
        assert "not played" not in ada.heard

        reviewer.press_review(ada)
        assert ada.page.text_content("#subject") == "Beginner · 1st of 2 in a room"
        ada.visit("/stats")
        ada.sees("2nd of 2")
        assert [[row[1], *row[3:6]] for row in rows(ada, "Latest rounds")] == [
            ["1st of 2", "Room", "Beginner", "Field cleared"],
            ["Lost", "Room", "Medium", "Resignation"],
            ["2nd of 2", "Room", "Expert", "Out of lives"],
        ]
        assert not ada.page.get_by_role("table", name="Races by opponent").count()


def test_two_phones_clear_a_field_together(contestant, host):
    ada, bo = contestant(PHONE), contestant(PHONE)
    ada.visit("/race", opponent="coop", field="medium")
    join(bo, ada.code, "<b>Bo")
    ada.press("Start")
    ada.await_start()
    bo.await_start()

    mine, flagged = bo.covered(mined=True)[:2]
    bo.tap(mine)
    ada.hears("A teammate hit a mine: 2 lives left.")
    ada.shows(mine, "exploded mine")
    bo.press("Flag")
    bo.tap(flagged)
    ada.shows(flagged, "flagged")
    assert ada.mines_left == 20

    bo.keyboard.press("Home")
    team = ada.page.get_by_role("list", name="Team")
    team.get_by_text(f"is at row {flagged[0] + 1}, column 1", exact=True).wait_for()
    marker = ada.page.locator("#teammates > :visible")
    ada.until(lambda: marker.bounding_box() == ada.cell((flagged[0], 0)).bounding_box())
    assert marker.text_content() == "B"
    assert not violations(ada)

    number = next(cell for cell, state in ada.states.items() if state.isdigit())
    ada.tap(number)
    ada.clear(touch=True)
    for player in (ada, bo):
        player.hears("You won. You cleared the field together.")
        player.sees("Who opened how much")
    commands = [json.loads(entry) for entry in host.log(ada.code)]
    chord = next(each for each in commands if each[0] == "play" and each[3] == "chord")
    size = host.layout(ada.code).size
    seen = {mine, flagged} & set(size.neighbours(number))
    assert chord[-1] == sorted(map(size.index, seen))
    reviewer.press_review(bo)
    assert "Cleared in co-op" in bo.page.text_content("#subject")
