"""All that a duel survives, a room survives, with real processes and sockets."""

import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from websockets.sync.client import connect

from tests.race_server.hosts import Host, hosting
from tests.race_server.racer import Racer, room, socket_url, start_round


def names(roster):
    return [player["name"] for player in roster["players"]]


@pytest.mark.parametrize("store", ["sqlite", "redis"])
def test_kill_9_in_the_second_round_loses_no_acknowledged_move_and_no_point(store, tmp_path):
    with hosting(store, tmp_path) as host:
        players = ada, bo, _ = room(host, "Ada", "Bo", "Cy")
        watcher = Racer(host, code=ada.code, role="watcher")
        start_round(*players)
        bo.play("reveal", bo.covered(mined=False)[0])
        for player in players:
            player.send(type="resign")
        ada.reach("over")
        start_round(*players, watcher)
        mines, firsts = ada.covered(mined=True)[:12], [player.number + 1 for player in players]
        for player in players:
            player.play("flag", mines[0])
        for cell in mines[1:]:
            for player in players:
                player.fire("flag", cell)
        host.kill()
        host.start()
        for player, first in zip(players, firsts, strict=True):
            player.ending()
            acknowledged = player.view["you"]["acked"]
            you = player.come_back()["you"]
            assert you["acked"] >= acknowledged >= first
            assert you["cells"].count("a") == you["acked"] - first + 1
            for number, cell in enumerate(mines, first):
                player.fire("flag", cell, number)
            player.send(type="resign", round=2)
        for player in players:
            assert [cell for *_, cell in player.reach("over")["result"]["moves"][1:]] == mines
        watcher.connect(host, code=ada.code, role="watcher", resuming=True)
        table = [(row["name"], row["places"]) for row in watcher.told("table")["rows"]]
        assert table == [("Bo", [1, 1]), ("Ada", [2, 1]), ("Cy", [2, 1])]


def test_a_host_who_drops_in_a_round_is_followed_by_the_longest_seated_until_back(tmp_path):
    with Host(tmp_path, absence=4000, lease=3000) as host:
        ada, bo, cy = room(host, "Ada", "Bo", "Cy")
        start_round(ada, bo, cy)
        ada.socket.socket.shutdown(socket.SHUT_RDWR)
        roster = cy.told("roster", lambda roster: not roster["players"][0]["connected"])
        assert roster["host"] == ada.view["number"]
        assert "a" in bo.play("flag", bo.covered(mined=True)[0])["cells"]
        cy.told("roster", lambda roster: roster["host"] == bo.view["number"])
        for player in (bo, cy):
            player.send(type="resign")
        bo.reach("over")
        assert ada.come_back()["result"]["reason"] == "absent"
        bo.send(type="start")
        assert "Only the host" in bo.told("refused")["message"]
        start_round(ada, bo, cy)
        assert names(ada.told("roster")) == ["Ada", "Bo", "Cy"]


def test_of_41_who_join_at_once_40_are_seated_and_one_watches(host):
    (teacher,) = room(host, "Teacher")
    teacher.send(type="quit")
    assert teacher.ending()["cause"] == "left"
    together = threading.Barrier(41)

    def arrive(_):
        together.wait()
        return Racer(host, code=teacher.code, name="Sam")

    with ThreadPoolExecutor(41) as threads:
        guests = list(threads.map(arrive, range(41)))
    late, *seated = sorted(guests, key=lambda guest: guest.reach("waiting")["seated"])
    assert (late.view["seated"], late.view["noSeat"]) == (False, "full")
    assert Racer(host, code=teacher.code, role="player").ending()["cause"] == "full"
    seated.sort(key=lambda guest: guest.view["number"])
    start_round(*seated, late)
    for guest in seated:
        first_roster = next(each for each in guest.received if each["type"] == "roster")
        assert guest.view["you"]["name"] in names(first_roster)
    assert len({guest.view["you"]["cells"] for guest in seated}) == 1
    roster = late.told("roster", lambda roster: len(roster["players"]) == 40)
    assert (len(set(names(roster))), roster["watchers"]) == (40, 1)
    assert len(late.told("standings")["rows"]) == 40
    for guest in guests:
        guest.close()


def test_a_watcher_who_stops_reading_holds_up_nobody_and_then_gives_up_their_place(tmp_path):
    with Host(tmp_path, absence=4000, lease=3000) as host, closing(socket.socket()) as tiny:
        ada, bo = room(host, "Ada", "Bo", field="expert")
        ada.send(type="choose", fieldsShown=True)
        start_round(ada, bo)
        tiny.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        tiny.connect(("127.0.0.1", host.port))
        deaf = connect(socket_url(host), sock=tiny.dup(), max_queue=1, legacy=True)
        hello = {"type": "hello", "token": "d" * 16, "code": ada.code, "role": "watcher"}
        deaf.send(json.dumps(hello))
        ada.told("roster", lambda roster: roster["watchers"] == 1)
        for cell in ada.covered(mined=True)[:30]:
            ada.play("flag", cell)
        ada.told("roster", lambda roster: roster["watchers"] == 0)
        fields = Racer(host, code=ada.code, role="watcher").told("fields")["cells"]
        assert fields[str(ada.view["number"])].count("a") == 30
