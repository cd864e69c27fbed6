"""A store that can be read but not written is unavailable, until it can be written again."""

import sqlite3
from contextlib import closing

import pytest

from minewise.store import StoreUnavailableError, sqlite, sqlite_file
from minewise.store.redis import RedisStore
from tests.looping import in_a_loop, until
from tests.race_server.hosts import RedisServer
from tests.store.readers import Reader


@in_a_loop
async def test_a_redis_that_is_out_of_memory(tmp_path):
    with RedisServer(tmp_path) as server, server.client() as client:
        client.config_set("maxmemory", 1)
        async with (store := RedisStore(server.url)).running():
            assert not store.available
            client.config_set("maxmemory", 0)
            await until(lambda: store.available)
            assert await store.create("A", b"")


@in_a_loop
async def test_a_file_that_refuses_writes(tmp_path, monkeypatch):
    path, connect = tmp_path / "races.sqlite3", sqlite_file.connect

    def impatient(path):
        (database := connect(path)).execute("PRAGMA busy_timeout = 0")
        return database

    monkeypatch.setattr(sqlite_file, "connect", impatient)
    async with (store := sqlite.SqliteStore(path)).running():
        await store.create("A", b"")
        with closing(sqlite3.connect(path)) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(StoreUnavailableError):
                await store.create("B", b"")
            with pytest.raises(StoreUnavailableError):
                await store.follow("A", Reader())
            assert not store.available
        await until(lambda: store.available)
        assert await store.create("B", b"")
