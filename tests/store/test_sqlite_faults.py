"""A file that is shared or damaged, and a clock that is set back."""

import asyncio
import subprocess
import time

from minewise.store.sqlite import SqliteStore
from tests.looping import in_a_loop, until
from tests.race_server import hosts
from tests.race_server.hosts import health
from tests.race_server.racer import Racer, friends
from tests.serving import web
from tests.store.readers import following


def test_a_second_server_on_a_folder_says_so_serves_solo_play_and_takes_over(tmp_path):
    with hosts.Host(tmp_path) as first, hosts.Host(tmp_path, stderr=subprocess.PIPE) as second:
        assert (health(first), health(second)) == ("ok", "unavailable")
        logged = second.process.stderr.readline()
        assert "another Minewise server is using it" in logged
        assert "--data-dir" in logged
        assert web.get(second.url).status_code == 200
        assert Racer(second, opponent="random").ending()["cause"] == "unavailable"
        ada, _ = friends(first)
        first.kill()
        hosts.until(lambda: health(second) == "ok")
        assert ada.come_back(second)["phase"] == "racing"


@in_a_loop
async def test_time_runs_on_when_the_clock_is_set_back_even_over_a_restart(tmp_path, monkeypatch):
    async def append_after_50_ms(store, reader):
        entries = len(reader.entries)
        await asyncio.sleep(0.05)
        store.append("A", b"")
        await until(lambda: len(reader.entries) > entries)
        assert reader.times[-1] >= reader.times[-2] + 48

    path, true_time = tmp_path / "races.sqlite3", time.time_ns
    async with (store := SqliteStore(path)).running():
        await store.create("A", b"")
        monkeypatch.setattr(time, "time_ns", lambda: true_time() - 600 * 10**9)
        await append_after_50_ms(store, await following(store, "A"))
    async with (store := SqliteStore(path)).running():
        await append_after_50_ms(store, await following(store, "A"))


@in_a_loop
async def test_a_damaged_file_is_left_alone_and_the_log_says_what_to_do(tmp_path, caplog):
    (path := tmp_path / "races.sqlite3").write_bytes(damaged := b"not a database" * 100)
    async with (store := SqliteStore(path)).running():
        assert not store.available
    (logged,) = caplog.messages
    assert str(path) in logged
    assert "delete that file" in logged
    assert path.read_bytes() == damaged
    path.unlink()
    async with (store := SqliteStore(path)).running():
        assert await store.create("A", b"")
