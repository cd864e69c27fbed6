"""No player can grow a log or the store without end, and no race's trouble reaches another."""

import json
import sqlite3
import time
from contextlib import closing, suppress

from starlette.testclient import TestClient
from websockets.exceptions import ConnectionClosed

from minewise.race import Timing
from minewise.race.log import Beat, encode
from minewise.server import services
from minewise.server.app import create_app
from minewise.server.limits.rates import Limits, RateLimit
from minewise.server.options import Options
from minewise.server.races.messages import SOCKET_PATH
from minewise.store.redis.scripts import APPEND
from tests.race_server.hosts import Host, hosting
from tests.race_server.racer import friends


def write_behind_the_server(host, code, commands):
    now = int(time.time() * 1000)
    with closing(sqlite3.connect(host.folder / "races.sqlite3")) as database, database:
        rows = [(code, now, encode(command)) for command in commands]
        database.executemany("INSERT INTO entries (code, time, data) VALUES (?, ?, ?)", rows)


def first_link(host, code):
    return json.loads(host.log(code)[1])[1]


def test_a_player_has_12000_commands_in_a_race_on_however_many_sockets(tmp_path):
    with Host(tmp_path) as host:
        ada, bo = friends(host)
        host.kill()
        write_behind_the_server(host, ada.code, [Beat(first_link(host, ada.code))] * 11_980)
        host.start()
        ada.come_back()
        ada.play("flag", 0)
        with suppress(AssertionError, ConnectionClosed):
            for _ in range(20):
                ada.play("flag", 0)
        assert ada.number < 21
        assert "12,000 commands" in ada.ending()["message"]
        joins = str(host.log(ada.code)).count("join")
        ada.connect(host, code=ada.code)
        assert ada.ending()["cause"] == "limit"
        assert str(host.log(ada.code)).count("join") == joins
        assert bo.come_back()["phase"] == "racing"


def test_asking_too_late_for_a_rematch_opens_no_race(tmp_path):
    with Host(tmp_path, afterwards=1) as host:
        ada, _ = friends(host)
        ada.send(type="resign")
        assert ada.ending()["cause"] == "closed"
        for _ in range(10):
            ada.connect(host, code=ada.code)
            with suppress(ConnectionClosed):
                ada.send(type="rematch")
            assert ada.ending()["cause"] == "closed"
    with closing(sqlite3.connect(tmp_path / "races.sqlite3")) as database:
        assert database.execute("SELECT code FROM logs").fetchall() == [(ada.code,)]


def test_a_log_that_cannot_be_folded_ends_only_its_own_race(tmp_path):
    with hosting("redis", tmp_path) as host, host.redis.client() as client:
        (ada, _), (other, _) = friends(host), friends(host)
        damaged = b'["play"]'
        client.eval(APPEND.source, 1, f"minewise:1:race:{{{ada.code}}}", damaged, 0)
        assert ada.ending()["cause"] == "unavailable"
        assert other.play("flag", other.covered(mined=True)[0])["cells"].count("a") == 1


def test_a_rematch_counts_among_the_new_races_of_its_address(tmp_path, monkeypatch):
    limits = Limits()
    limits.new_races = RateLimit("new races", 0, 1)
    monkeypatch.setattr(services, "Limits", lambda: limits)
    # This player answers no ping, and a busy machine can take a whole lease to start the dealer.
    app = create_app(options=Options(data_dir=tmp_path, timing=Timing(lease=600_000)))
    with TestClient(app) as client, client.websocket_connect(SOCKET_PATH) as socket:
        socket.send_json({"type": "hello", "token": "a" * 16, "opponent": "easy"})
        socket.receive_json()
        socket.send_json({"type": "resign"})
        while not socket.receive_json().get("view", {}).get("result"):
            pass
        socket.send_json({"type": "rematch"})
        while (answer := socket.receive_json())["type"] == "ping":
            pass
        assert "Too many new races" in answer["message"]
