"""While the database is away, play goes on. Profiles come back by themselves."""

import asyncio
import os
import resource
import signal
import sqlite3
import threading
from contextlib import closing, contextmanager, suppress
from subprocess import PIPE

import httpx
import psycopg
import pytest
from starlette.testclient import TestClient

from minewise.server.app import create_app
from minewise.server.options import Options
from minewise.server.profiles import database as async_database
from minewise.server.workers.pool import BusyError
from minewise.store.sql.errors import DatabaseUnavailableError
from tests.postgres import Postgres
from tests.profiles.members import Member, admitted, every_row, new_member, profile_host
from tests.race_server.hosts import RedisServer, until
from tests.race_server.racer import Racer
from tests.serving import web


def state_of(host):
    return web.get(f"{host.url}/healthz").json()["profiles"]


def log_of(host):
    host.process.terminate()
    return host.process.stderr.read()


def assert_play_goes_on(host):
    assert web.get(host.url).status_code == 200
    racer = Racer(host, opponent="friend")
    assert racer.wait(lambda view: view["code"])
    racer.close()


@contextmanager
def frozen(url):
    """Its connections stay open, and nothing answers on them."""
    others = "datname = current_database() AND pid <> pg_backend_pid()"
    with psycopg.connect(url) as connection:
        backends = connection.execute(f"SELECT pid FROM pg_stat_activity WHERE {others}").fetchall()
    for (pid,) in backends:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for (pid,) in backends:
            os.kill(pid, signal.SIGCONT)


def test_the_first_health_check_waits_to_hear_from_the_database(tmp_path, monkeypatch):
    monkeypatch.setattr(async_database, "FIRST_TRY_SECONDS", 60)
    with TestClient(create_app(options=Options(data_dir=tmp_path, profiles=True))) as client:
        assert client.get("/healthz").json()["profiles"] == "ok"


def test_profiles_outlast_a_crash_of_postgresql_and_the_log_holds_no_secret(tmp_path):
    with Postgres() as postgres:
        url = postgres.new_database().replace("minewise@", "minewise:hunter2@")
        with profile_host(tmp_path, url, stderr=PIPE) as host:
            ada = new_member(host.url, "Ada Lovelace")
            link = ada.link()
            postgres.stop()
            for refusal in (ada.get(), ada.post("join", secret=link)):
                assert refusal.status_code == 503
                assert "Play goes on" in refusal.json()["error"]
            assert state_of(host) == "unavailable"
            assert_play_goes_on(host)
            metrics = web.get(f"{host.url}/metrics").text
            postgres.start()
            assert admitted(host.url, "join", secret=link).name == "Ada Lovelace"
            assert state_of(host) == "ok"
            log = log_of(host)
    assert "minewise_database_up 0.0" in metrics
    assert "minewise_database_faults_total 0.0" not in metrics
    assert 'minewise_profile_requests_total{route="/api/profile",status="503"} 1.0' in metrics
    fault, back = log.splitlines()
    assert "Profiles are unavailable, and play goes on. The database: connection" in fault
    assert back.endswith("The database answers again.")
    for secret in (ada.secret[12:], link[12:], ada.recovery_key[-9:], "hunter2", "Lovelace"):
        assert secret not in log + metrics


def test_a_server_plays_on_and_stops_while_its_database_hangs(tmp_path, postgres):
    url = postgres.new_database()
    with profile_host(tmp_path, url, stderr=PIPE) as host:
        ada = new_member(host.url)
        with frozen(url):
            with suppress(httpx.TimeoutException):
                web.get(f"{host.url}/api/profile", timeout=0.2)
            assert_play_goes_on(host)
            os.kill(host.process.pid, signal.SIGINT)
            host.process.join(30)
            assert host.process.exitcode == 0
        assert "Traceback" not in host.process.stderr.read()
    assert every_row(host)["profiles"][0].id == ada.profile


def test_requests_to_a_hung_database_are_refused_and_do_not_pile_up(tmp_path, monkeypatch):
    monkeypatch.setattr(async_database, "MOST_WAITING", 10)
    thawed = threading.Event()

    async def scenario(database):
        await database.read(lambda _: None)
        with monkeypatch.context() as hasty:
            hasty.setattr(async_database, "PATIENCE_SECONDS", 0.05)
            tries = [database.read(lambda _: thawed.wait(30)) for _ in range(11)]
            *waited, last = await asyncio.gather(*tries, return_exceptions=True)
        assert {str(error) for error in waited} == {"it gave no answer in 0.05 s"}
        assert isinstance(last, BusyError)
        assert "limit of 10 waiting for the database" in str(last)
        with pytest.raises(DatabaseUnavailableError, match="does not answer"):
            await database.read(lambda _: None)
        thawed.set()
        while not database.available:
            await asyncio.gather(database.read(lambda _: None), return_exceptions=True)

    asyncio.run(scenario(async_database.AsyncDatabase(tmp_path / "profiles.sqlite3")))


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="It needs Linux.")
def test_on_a_full_disk_a_profile_can_be_read_and_nothing_is_half_written(tmp_path):
    with profile_host(tmp_path) as host:
        ada = new_member(host.url)
        before = every_row(host)
        usual = resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (1, usual[1]))
        assert Member(host.url).post("create", name="Bo").status_code == 503
        assert ada.post("rename", name="Cy").status_code == 503
        assert ada.get().json()["name"] == "Ada"
        assert every_row(host) == before
        resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, usual)
        assert ada.post("rename", name="Cy").status_code == 200


@pytest.mark.parametrize("cause", ["a later release", "file is not a database"])
def test_a_file_that_cannot_be_used_is_left_alone_and_the_log_says_why(tmp_path, cause):
    file = tmp_path / "profiles.sqlite3"
    if cause == "a later release":
        with closing(sqlite3.connect(file)) as later:
            later.executescript("""
                PRAGMA journal_mode = WAL;
                CREATE TABLE minewise_version AS SELECT '999' AS version_num;
            """)
    else:
        file.write_bytes(b"Something else. " * 100)
    before = file.read_bytes()
    with profile_host(tmp_path, stderr=PIPE) as host:
        assert Member(host.url).post("create", name="Ada").status_code == 503
        assert_play_goes_on(host)
        assert cause in log_of(host)
    assert file.read_bytes() == before


def test_redis_without_a_database_turns_profiles_off_and_the_log_says_why(tmp_path):
    with RedisServer(tmp_path) as redis, profile_host(tmp_path, None, redis, stderr=PIPE) as host:
        assert state_of(host) == "off"
        assert Member(host.url).post("create", name="Ada").status_code == 404
        until(lambda: web.get(f"{host.url}/healthz").json()["races"] == "ok")
        assert_play_goes_on(host)
        assert "Profiles are off: servers that share a Redis" in log_of(host)
    assert not host.place.exists()
