"""Real processes are killed, and no acknowledged move is lost or applied twice."""

import signal
import sqlite3
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from minewise.race.log import SIZE
from tests.race_server.hosts import Host, RedisServer, health, hosting, until
from tests.race_server.racer import Racer, friends
from tests.serving import web


@pytest.fixture
def redis(tmp_path):
    with RedisServer(tmp_path) as server:
        yield server


def flag_through(racer, fault, recovery):
    """Plant twenty flags, with the fault in their midst. Then send them all again, and resign."""
    mines = racer.covered(mined=True)[:20]
    for cell in mines[:5]:
        racer.play("flag", cell)
    for cell in mines[5:]:
        racer.fire("flag", cell)
    fault()
    racer.ending()
    acknowledged = racer.view["you"]["acked"]
    you = racer.come_back(recovery())["you"]
    assert you["cells"].count("a") == you["acked"] >= acknowledged >= 5
    for number, cell in enumerate(mines, 1):
        racer.fire("flag", cell, number)
    racer.send(type="resign")
    assert [cell for _, _, cell in racer.reach("over")["result"]["moves"][1:]] == mines


def test_kill_9_and_a_restart_on_sqlite(tmp_path):
    with Host(tmp_path) as host:
        ada, bo = friends(host)
        field = bo.play("reveal", bo.covered(mined=False)[0])["cells"]
        flag_through(ada, host.kill, host.start)
        view = bo.come_back()
        assert (view["you"]["cells"], view["result"]["outcome"]) == (field, "won")


def test_kill_9_of_one_of_two_servers_on_redis(tmp_path, redis):
    with Host(tmp_path, redis) as doomed, Host(tmp_path, redis) as other:
        ada, bo = friends(doomed, other)
        alone = Racer(doomed, opponent="hard")
        share = alone.wait(lambda view: view["rival"]["share"])["rival"]["share"]
        flag_through(ada, doomed.kill, lambda: other)
        assert bo.reach("over")["result"]["outcome"] == "won"
        assert alone.come_back(other)["rival"]["share"] >= share
        alone.wait(lambda view: view["rival"]["share"] > share)


def test_a_restart_of_redis(tmp_path, redis):
    def recover():
        assert (ada.goodbye["cause"], ada.goodbye["retry"]) == ("unavailable", True)
        assert Racer(host, opponent="friend").ending()["cause"] == "unavailable"
        assert health(host) == "unavailable"
        assert web.get(host.url).status_code == 200
        redis.start()
        until(lambda: health(host) == "ok")

    with Host(tmp_path, redis) as host:
        ada, _ = friends(host)
        flag_through(ada, redis.kill, recover)


def test_a_redis_that_is_absent_at_the_start_and_later_hangs(tmp_path, redis):
    redis.kill()
    with Host(tmp_path, redis) as host:
        assert health(host) == "unavailable"
        redis.start()
        until(lambda: health(host) == "ok")
        ada, _ = friends(host)
        redis.process.send_signal(signal.SIGSTOP)
        assert ada.ending()["cause"] == "unavailable"
        redis.process.send_signal(signal.SIGCONT)
        until(lambda: health(host) == "ok")
        assert ada.come_back()["phase"] == "racing"


def test_a_graceful_stop_keeps_the_race_and_logs_no_secret(tmp_path):
    with Host(tmp_path, stderr=subprocess.PIPE) as host:
        ada, bo = friends(host)
        over, _ = friends(host)
        over.send(type="resign")
        over.reach("over")
        host.process.terminate()
        logged = host.process.stderr.read()
        assert (ada.ending(), ada.socket.close_code) == (None, 1012)
        assert logged.endswith("Race decided: opponent=friend reason=resigned\n")
        assert not any(secret in logged for secret in (ada.token, over.token, ada.code))
        host.start()
        assert bo.come_back()["phase"] == "racing"


def test_a_link_that_goes_silent_is_noticed_and_loses_in_the_end(tmp_path):
    with Host(tmp_path, lease=2400, absence=4000) as host:
        ada, bo = friends(host)
        ada.answers_pings = False
        assert bo.wait(lambda view: not view["rival"]["connected"])["rival"]["backBy"]
        assert ada.ending()["cause"] == "silent"
        assert bo.reach("over")["result"]["why"] == "Your rival did not come back in time."


@pytest.mark.parametrize("store", ["sqlite", "redis"])
def test_the_time_limit_falls_with_nobody_moving_and_the_room_then_closes(store, tmp_path):
    with hosting(store, tmp_path, limit=300, afterwards=300) as host:
        ada = Racer(host, opponent="friend")
        bo = Racer(host, code=ada.reach("waiting")["code"])
        assert (ada.ending()["cause"], bo.ending()["cause"]) == ("closed", "closed")
        assert ada.view["result"]["outcome"] == "draw"
        assert ada.come_back()["result"] == ada.view["result"]
        until(lambda: "minewise_races 0.0" in web.get(f"{host.url}/metrics").text)


def test_two_last_moves_through_two_servers_make_one_winner(tmp_path, redis):
    with Host(tmp_path, redis) as one, Host(tmp_path, redis) as two:
        racers = friends(one, two)
        faces = one.layout(racers[0].code).faces
        lone = [at for at in range(SIZE.area) if all(faces[near] for near in SIZE.around[at])]
        last = next(at for at in lone if 0 < faces[at] <= 8)
        with ThreadPoolExecutor() as threads:
            list(threads.map(lambda racer: racer.clear(but=last), racers))
            list(threads.map(lambda racer: racer.fire("reveal", last), racers))
        outcomes = [racer.reach("over")["result"]["outcome"] for racer in racers]
        assert sorted(outcomes) == ["lost", "won"]


def test_two_hundred_join_the_queue_through_two_servers_and_each_gets_one_rival(tmp_path, redis):
    with Host(tmp_path, redis) as one, Host(tmp_path, redis) as two:
        with ThreadPoolExecutor(200) as threads:
            join = lambda at: Racer((one, two)[at % 2], opponent="random", name=str(at))  # noqa: E731
            racers = list(threads.map(join, range(200)))
        views = [racer.reach("racing") for racer in racers]
    rivals = {view["you"]["name"]: view["rival"]["name"] for view in views}
    assert all(rivals[rival] == name != rival for name, rival in rivals.items())
    assert set(Counter(view["code"] for view in views).values()) == {2}


def test_a_database_from_a_later_release_is_left_alone_and_solo_play_goes_on(tmp_path):
    with closing(sqlite3.connect(tmp_path / "races.sqlite3")) as database:
        database.execute("PRAGMA user_version = 2")
    before = (tmp_path / "races.sqlite3").read_bytes()
    with Host(tmp_path, stderr=subprocess.PIPE) as host:
        assert "a later release of Minewise wrote it" in host.process.stderr.readline()
        assert Racer(host, opponent="friend").ending()["cause"] == "unavailable"
        assert web.get(host.url).status_code == 200
    assert (tmp_path / "races.sqlite3").read_bytes() == before


def test_a_rematch_that_is_accepted_long_after_it_was_offered_begins(tmp_path):
    """Once agreed, a rematch waits for its players as long as a race waits for one who is away."""
    with Host(tmp_path) as host:
        ada, bo = friends(host)
        ada.send(type="resign")
        ada.reach("over")
        ada.send(type="rematch")
        bo.wait(lambda view: view["rival"]["wantsRematch"])
        with closing(sqlite3.connect(tmp_path / "races.sqlite3")) as database, database:
            database.execute("UPDATE entries SET time = time - 120000")
        bo.send(type="rematch")
        (code,) = {each.wait(lambda v: v["rematchCode"])["rematchCode"] for each in (ada, bo)}
        for racer in [Racer(host, token=each.token, code=code) for each in (ada, bo)]:
            racer.reach("racing")


def test_a_hello_that_comes_late_from_a_tabs_old_socket_is_not_taken_for_a_second_tab(tmp_path):
    with Host(tmp_path) as host:
        ada, _ = friends(host)
        Racer(host).send(type="hello", token=ada.token, tab=ada.tab, code=ada.code, resuming=True)
        assert ada.ending()["retry"]
        assert ada.come_back()["phase"] == "racing"
