"""Races that a release stored open whole in every later one."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from tests.race_server.hosts import Host, RedisServer
from tests.race_server.racer import Racer

SAMPLES = Path(__file__).parents[1] / "samples"


def restore(database, sample="races-1.sql"):
    """The sample, moved in time so that its races have just ended and have not expired."""
    database.executescript((SAMPLES / sample).read_text())
    (last,) = database.execute("SELECT max(time) FROM entries").fetchone()
    later = [int(time.time() * 1000) - last]
    with database:
        database.execute("UPDATE entries SET time = time + ?", later)
        database.execute("UPDATE logs SET created = created + ?", later)


def check_the_sample_races(host):
    friendly = Racer(host, token="a" * 16, code="CZBS8R").reach("over")
    assert (friendly["rival"]["name"], friendly["rival"]["lives"]) == ("Bo", 2)
    assert (friendly["you"]["share"], friendly["you"]["wantsRematch"]) == (37, True)
    assert friendly["result"]["why"] == "Your rival resigned."
    assert friendly["result"]["moves"] == [
        [0, "reveal", 35],
        [27, "flag", 12],
        [36, "flag", 13],
        [47, "flag", 13],
        [59, "reveal", 0],
        [71, "chord", 1],
    ]
    alone = Racer(host, token="a" * 16, code="7PXDRF").reach("over")
    assert alone["result"]["rivalProgress"] == [[0, 0], [1850, 1]]


def test_version_1_in_sqlite(tmp_path):
    with closing(sqlite3.connect(tmp_path / "races.sqlite3")) as database:
        restore(database)
    with Host(tmp_path) as host:
        check_the_sample_races(host)


def test_a_race_of_version_1_that_was_under_way_can_be_played_on(tmp_path):
    with closing(sqlite3.connect(tmp_path / "races.sqlite3")) as database, database:
        restore(database)
        database.execute("DELETE FROM entries WHERE id > 12")
    with Host(tmp_path) as host:
        ada = Racer(host, token="a" * 16, code="CZBS8R")
        ada.number = ada.reach("racing")["you"]["acked"]
        assert ada.play("reveal", ada.covered(mined=False)[0])["share"] > 37


def test_version_2_with_a_move_that_waited_for_the_thaw(tmp_path):
    with closing(sqlite3.connect(tmp_path / "races.sqlite3")) as database:
        restore(database, "races-2.sql")
    with Host(tmp_path) as host:
        result = Racer(host, token="a" * 16, code="GVR9V8").reach("over")["result"]
    assert result["moves"] == [[0, "reveal", 42], [45, "reveal", 0], [445, "reveal", 1]]


def test_version_3_with_a_room_of_two_rounds_and_co_op(tmp_path):
    with closing(sqlite3.connect(tmp_path / "races.sqlite3")) as database:
        restore(database, "races-3.sql")
    with Host(tmp_path) as host:
        ada = Racer(host, token="a" * 16, code="XMBC44")
        assert [(row["name"], row["places"]) for row in ada.told("table")["rows"]] == [
            ("Ada", [1, 2]),
            ("Bo", [3, 1]),
            ("Computer (Easy)", [2, 2]),
            ("Cy", [4, None]),
        ]
        assert ada.view["result"]["moves"] == [[0, "reveal", 29], [17, "flag", 8]]
        rules = ada.view["rules"]
        assert (rules["field"], rules["noGuess"], rules["fieldsShown"]) == ("6x5/5", True, True)
        assert ada.told("roster")["locked"]
        assert Racer(host, token="d" * 16, code="XMBC44").ending()["cause"] == "removed"
        bo = Racer(host, token="b" * 16, code="H6QQ7W")
        assert [row["points"] for row in bo.told("table")["rows"]] == [13, 3]
        assert bo.view["result"]["why"] == "You cleared the field together."
        assert [move for move in bo.view["result"]["moves"] if "chord" in move] == [
            [90, "chord", 7]
        ]


def test_version_3_with_a_round_that_the_host_ended(tmp_path):
    with closing(sqlite3.connect(tmp_path / "races.sqlite3")) as database:
        restore(database, "races-3-ended.sql")
    with Host(tmp_path) as host:
        result = Racer(host, token="b" * 16, code="62F3J8").reach("over")["result"]
    assert (result["place"], result["why"]) == (
        2,
        "Nobody was moving, so the host ended the round.",
    )


def test_version_1_in_redis(tmp_path):
    with closing(sqlite3.connect(":memory:")) as database:
        restore(database)
        entries = database.execute("SELECT id, code, time, data FROM entries").fetchall()
    with RedisServer(tmp_path) as redis, redis.client() as client:
        for order, code, stamp, data in entries:
            client.xadd(f"minewise:1:race:{{{code}}}", {"data": data}, id=f"{stamp}-{order}")
        with Host(tmp_path, redis) as host:
            check_the_sample_races(host)
