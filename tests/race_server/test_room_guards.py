"""What a room's sockets are not told, and what they cannot do to the others."""

import pytest

from tests.race_server.hosts import Host
from tests.race_server.racer import Racer, room, start_round

YOU = {"name", "share", "lives", "cells", "acked", "waiting", "frozenUntil", "wantsRematch"}
RACE = {"id", "code", "opponent", "rules", "phase", "round", "startsAt", "endsAt", "isRematch"}
MEMBER = {"number", "seated", "noSeat", "inRound", "ending", "you"}
PLAYER = {"number", "name", "kind", "seated", "connected", "sitsOut"}


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with Host(tmp_path_factory.mktemp("rooms")) as started:
        yield started


@pytest.fixture(scope="module")
def bystanders(host):
    """In a round. A socket that joins them is given a seat for the next."""
    players = room(host, "Ada", "Bo")
    start_round(*players)
    return players


def check_secrecy(racer, own_field):
    """Every message so far holds only what is listed here, so a new key must be judged."""
    for message in racer.received:
        keys = set(message) - {"type"}
        match message["type"]:
            case "update":
                view = message["view"]
                assert keys == {"now", "patience", "absence", "view"}
                assert {key for key in view if view[key] is not None} <= RACE | MEMBER
                assert set(view["you"]) == YOU | {"selections"}
                assert view["you"]["selections"] == []
                assert view["you"]["cells"] in ("", own_field if view["phase"] == "racing" else "")
            case "roster":
                assert keys == {"players", "host", "opener", "locked", "watchers"}
                assert all(set(player) == PLAYER for player in message["players"])
            case "standings":
                assert keys == {"round", "rows"}
                assert all(row[5:] == [None, None] for row in message["rows"])
            case kind:
                assert (kind, keys) == ("ping", set())


def lives_in(standings):
    return sorted(row[2] for row in standings["rows"])


def test_in_a_round_nobody_is_told_of_mines_or_of_anothers_field(host):
    ada, bo, cy = room(host, "Ada", "Bo", "Cy")
    watcher = Racer(host, code=ada.code, role="watcher")
    start_round(ada, bo, cy, watcher)
    start, late = bo.view["you"]["cells"], Racer(host, code=ada.code, name="Late")
    cy.send(type="resign")
    cy.wait(lambda view: view["ending"])
    ada.play("reveal", ada.covered(mined=False)[0])
    ada.play("flag", ada.covered(mined=True)[0])
    ada.play("reveal", ada.covered(mined=True)[0])
    for racer, field in ((bo, start), (cy, start), (watcher, ""), (late, "")):
        racer.told("standings", lambda standings: lives_in(standings) == [2, 3, 3])
        check_secrecy(racer, field)


def test_fields_that_the_host_shows_go_only_to_those_who_are_not_playing(host):
    ada, bo, cy = room(host, "Ada", "Bo", "Cy")
    watcher = Racer(host, code=ada.code, role="watcher")
    ada.send(type="choose", fieldsShown=True)
    start_round(ada, bo, cy, watcher)
    start = bo.view["you"]["cells"]
    cy.send(type="resign")
    cells = ada.play("reveal", ada.covered(mined=True)[0])["cells"]
    for racer in (watcher, cy):
        shown = racer.told("fields", lambda fields: "b" in fields["cells"]["1"])
        assert shown["cells"] == {"1": cells, "2": start, "3": start}
    bo.told("standings", lambda standings: lives_in(standings) == [2, 3, 3])
    assert bo.view["rules"]["fieldsShown"]
    check_secrecy(bo, start)


def check_unharmed(ada, bo):
    cell = ada.covered(mined=True)[0]
    assert ada.play("flag", cell)["cells"][cell] == "a"
    assert (bo.view["phase"], bo.view["ending"], bo.view["rules"]["lives"]) == ("racing", None, 3)


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ({"type": "choose", "lives": 2}, "$.lives"),
        ({"type": "choose", "limitMs": 0}, "$.limitMs"),
        ({"type": "computer", "level": "room"}, "'room'"),
        ({"type": "remove", "number": "Bo"}, "$.number"),
        ({"type": "select", "cell": -1}, "$.cell"),
        ({"type": "sit", "name": "x" * 25}, "at most 24 characters"),
        ({"type": "move", "number": 1, "action": "reveal", "cell": 140}, "from 0 to 139"),
        ({"type": "move", "number": 1, "action": "chord", "cell": 1, "flags": [0] * 9}, "$.flags"),
    ],
)
def test_a_malformed_message_ends_only_its_own_socket(host, bystanders, message, cause):
    guest = Racer(host, code=bystanders[0].code)
    guest.reach("racing")
    guest.send(**message)
    assert guest.ending()["cause"] == "malformed"
    assert cause in guest.goodbye["message"]
    check_unharmed(*bystanders)


@pytest.mark.parametrize(
    ("role", "message", "reason"),
    [
        ("guest", {"type": "start"}, "Only the host"),
        ("guest", {"type": "remove", "number": 2}, "Only the host"),
        ("watcher", {"type": "choose", "lives": 1}, "Only the host"),
        ("watcher", {"type": "move", "number": 1, "action": "flag", "cell": 0}, "are watching"),
    ],
)
def test_what_is_not_theirs_to_do_is_refused_with_the_reason(
    host, bystanders, role, message, reason
):
    guest = Racer(host, code=bystanders[0].code, role=role)
    guest.reach("racing")
    guest.send(**message)
    assert reason in guest.told("refused")["message"]
    check_unharmed(*bystanders)


def test_a_field_that_cannot_be_played_is_refused_and_the_host_can_choose_again(host):
    ada, bo = room(host, "Ada", "Bo")
    ada.send(type="choose", field="99x99/1")
    ada.told("refused", lambda refused: "at most 900 cells" in refused["message"])
    ada.send(type="choose", field="5x5/24")
    ada.send(type="start")
    ada.told("refused", lambda refused: "opens every safe cell" in refused["message"])
    ada.send(type="choose", field="beginner")
    start_round(ada, bo)
    assert len(bo.view["you"]["cells"]) == 81


def test_the_time_limit_follows_the_size_unless_the_host_has_chosen_one(host):
    ada, _ = room(host, "Ada", "Bo")

    def minutes_after(**choice):
        ada.send(type="choose", **choice)
        rules = ada.wait(lambda view: choice.items() <= view["rules"].items())["rules"]
        return rules["limitMs"] / 60_000

    assert minutes_after(field="expert") == 20
    assert minutes_after(field="beginner") == 5
    assert minutes_after(field="intermediate", limitMs=120_000) == 2
    assert minutes_after(field="expert") == 2


def test_a_person_cannot_take_a_bots_mark_on_joining_or_later(host):
    ada, bo = room(host, "Ada (bot)", "Bo")
    bo.send(type="sit", name="Computer (Hard)")
    roster = ada.told("roster", lambda roster: "Hard" in roster["players"][-1]["name"])
    assert [player["name"] for player in roster["players"]] == ["Ada bot", "Computer Hard"]


def test_a_watcher_who_asks_in_vain_for_a_seat_adds_nothing_to_the_log(host):
    ada, _ = room(host, "Ada", "Bo")
    ada.send(type="lock", locked=True)
    ada.told("roster", lambda roster: roster["locked"])
    watcher = Racer(host, code=ada.code, role="watcher")
    watcher.wait(lambda view: view["noSeat"] == "locked")
    watcher.send(type="sit", name="Flood")
    watcher.send(type="start")
    watcher.told("refused")
    ada.send(type="sit", name="Ada L.")
    ada.wait(lambda view: view["you"]["name"] == "Ada L.")
    assert not any(b"Flood" in entry for entry in host.log(ada.code))
