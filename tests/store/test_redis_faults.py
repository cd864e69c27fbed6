"""A real Redis that fills up, turns read-only or has its clock set back, and unusual URLs."""

import asyncio
import logging
import time

import pytest

from minewise.store import StoreUnavailableError
from minewise.store.queue import Seeker
from minewise.store.redis import RedisStore
from tests.looping import in_a_loop, until
from tests.race_server.hosts import RedisServer, free_port
from tests.store.readers import following


@pytest.fixture
def server(tmp_path):
    with RedisServer(tmp_path) as started:
        yield started


@pytest.mark.parametrize("fault", ["full", "read-only"])
@in_a_loop
async def test_an_idle_store_notices_that_writes_are_refused(server, fault):
    with server.client() as client:
        async with (store := RedisStore(server.url)).running():
            assert store.available
            if fault == "full":
                client.config_set("maxmemory", 1)
            else:
                client.replicaof("127.0.0.1", free_port())
            await asyncio.wait_for(until(lambda: not store.available), 20)


@in_a_loop
async def test_a_redis_at_its_memory_limit_is_one_outage_until_it_has_room(server, caplog):
    caplog.set_level(logging.INFO, "minewise")
    with server.client() as client:

        def connections():
            return client.info("stats")["total_connections_received"]

        async with (store := RedisStore(server.url)).running():
            client.config_set("maxmemory", client.info("memory")["used_memory"] + 300_000)
            number, accepted_later, enough = 0, 0, None
            while enough is None or connections() < enough:
                try:
                    await store.create(str(number := number + 1), bytes(20_000))
                    accepted_later += enough is not None
                except StoreUnavailableError:
                    if enough is None:
                        # A little room, as when one old race expires.
                        limit = int(client.config_get("maxmemory")["maxmemory"])
                        client.config_set("maxmemory", limit + 100_000)
                        enough = connections() + 6
                    await asyncio.sleep(0.01)
            assert (accepted_later, store.available) == (0, False)
            client.config_set("maxmemory", 0)
            await until(lambda: "Redis is back." in caplog.messages)
    assert [record.levelname for record in caplog.records] == ["ERROR", "INFO"]


@pytest.mark.parametrize(
    "query", ["protocol=3", "decode_responses=True", "encoding=utf-16", "socket_timeout=0.000001"]
)
@in_a_loop
async def test_settings_in_the_url_that_are_meant_for_other_programs_do_no_harm(server, query):
    async with asyncio.timeout(20), (store := RedisStore(f"{server.url}?{query}")).running():
        assert await store.create("A", b"first")
        reader = await following(store, "A")
        store.append("A", b"\xff")
        await until(lambda: reader.entries == [b"first", b"\xff"])
        assert await store.pair(Seeker("Ada", "A")) == "A"


@in_a_loop
async def test_time_runs_on_in_a_log_that_began_before_the_clock_was_set_back(server):
    began = int(time.time() * 1000) + 600_000
    with server.client() as client:
        client.xadd("minewise:1:race:{A}", {"data": b""}, id=f"{began}-0")
    async with (store := RedisStore(server.url)).running():
        reader = await following(store, "A")
        await asyncio.sleep(0.05)
        for data in (b"1", b"2", b"3"):
            store.append("A", data)
        await until(lambda: len(reader.entries) == 4)
    assert began + 49 <= reader.times[1] <= reader.times[2] <= reader.times[3]
