"""One suite for every store."""

import asyncio
import time
from contextlib import asynccontextmanager
from functools import partial

import pytest

from minewise.store.contract import ENTRIES_A_READ
from minewise.store.queue import Seeker
from minewise.store.redis import RedisStore
from minewise.store.sqlite import SqliteStore
from tests.looping import in_a_loop, until
from tests.race_server.hosts import RedisServer
from tests.store.readers import Reader, following


@pytest.fixture(params=["sqlite", "redis", "cluster"])
def opened(request, tmp_path):
    """Opens the test's store, each time as a server that has just started would."""

    @asynccontextmanager
    async def start(make, **settings):
        async with (store := make(**settings)).running():
            yield store

    if request.param == "sqlite":
        yield partial(start, partial(SqliteStore, tmp_path / "new" / "races.sqlite3"))
    elif request.param == "cluster":
        yield partial(start, partial(RedisStore, request.getfixturevalue("cluster").url))
    else:
        with RedisServer(tmp_path) as server:
            yield partial(start, partial(RedisStore, server.url))


@in_a_loop
async def test_a_code_is_given_once_and_an_unknown_one_has_no_log(opened):
    async with opened() as store:
        assert [await store.create("A", data) for data in (b"first", b"second")] == [True, False]
        assert (await following(store, "A")).entries == [b"first"]
        assert await following(store, "B") is None


@in_a_loop
async def test_entries_arrive_whole_in_order_with_the_stores_time_each_in_its_own_log(opened):
    entries = [b"%d-\0\xff - \r\n" % number for number in range(300)]
    began = time.time() * 1000
    async with opened() as store:
        readers = {}
        for code in "AB":
            await store.create(code, b"")
            readers[code] = await following(store, code)
        for number, data in enumerate(entries):
            store.append("AB"[number % 2], data)
        await until(lambda: len(readers["B"].entries) == 151)
    assert [readers[code].entries[1:] for code in "AB"] == [entries[::2], entries[1::2]]
    times = readers["A"].times
    assert began - 1 <= times[0] <= times[-1] <= time.time() * 1000
    assert times == sorted(times)


@in_a_loop
async def test_what_is_pending_at_a_stop_is_there_at_the_next_start(opened):
    async with opened() as store:
        await store.create("A", b"first")
        before = await following(store, "A")
        store.append("A", b"last")
    async with opened() as store:
        after = await following(store, "A")
    assert (after.entries, after.times[0]) == ([b"first", b"last"], before.times[0])


@in_a_loop
async def test_following_again_amid_writes_misses_nothing_and_repeats_nothing(opened):
    async with opened() as store:
        await store.create("A", b"0")
        readers = []
        for number in range(1, 30):
            readers.append(await following(store, "A"))
            store.append("A", b"%d" % number)
            store.unfollow("A")
        last = await following(store, "A")
        await until(lambda: len(last.entries) >= 30)
    assert last.entries == [b"%d" % number for number in range(30)]
    assert all(len(reader.entries) <= at + 1 for at, reader in enumerate(readers))


@in_a_loop
async def test_a_long_log_is_handed_over_whole_with_other_work_in_between(opened):
    entries = [b"%d" % number for number in range(4 * ENTRIES_A_READ)]
    async with opened() as store:
        await store.create("LONG", entries[0])
        earlier = await following(store, "LONG")
        for data in entries[1:]:
            store.append("LONG", data)
        await until(lambda: len(earlier.entries) == len(entries))
        store.unfollow("LONG")

        reader, turns = Reader(), set()
        reading = asyncio.create_task(store.follow("LONG", reader))
        while not reading.done():
            await asyncio.sleep(0)
            turns.add(len(reader.entries))
        assert len(turns - {0, len(entries)}) >= 3
        store.append("LONG", b"later")
        await until(lambda: len(reader.entries) > len(entries))
    assert reader.entries == [*entries, b"later"]


@in_a_loop
async def test_an_old_log_expires_and_only_its_follower_is_told(opened):
    async with opened(kept_ms=1500) as store:
        await store.create("OLD", b"")
        old = await following(store, "OLD")
        while not old.lost:
            store.append("OLD", b"beat")
            await asyncio.sleep(0.05)
        assert await following(store, "OLD") is None
        assert store.available
        assert await store.create("OLD", b"anew")
        assert (await following(store, "OLD")).entries == [b"anew"]


@in_a_loop
async def test_a_renewed_log_outlives_a_younger_one_and_renewing_makes_no_log(opened):
    async with opened(kept_ms=1500) as store:
        for code in ("RENEWED", "YOUNGER"):
            await store.create(code, b"first")
        renewed, younger = await following(store, "RENEWED"), await following(store, "YOUNGER")
        while not younger.lost:
            await store.renew("RENEWED")
            store.append("YOUNGER", b"beat")
            await asyncio.sleep(0.05)
        store.append("RENEWED", b"later")
        await until(lambda: renewed.lost or len(renewed.entries) == 2)
        assert renewed.entries == [b"first", b"later"]
        await store.renew("YOUNGER")
        assert await following(store, "YOUNGER") is None


@in_a_loop
async def test_the_queue_pairs_each_player_once_and_nobody_with_themselves(opened):
    async with opened() as store:
        assert [await store.pair(Seeker("Ada", code)) for code in "AB"] == ["A", "B"]
        assert await store.pair(Seeker("Bo", "C")) == "B"
        codes = await asyncio.gather(*(store.pair(Seeker(str(at), str(at))) for at in range(100)))
    assert sorted(codes) == sorted([*set(codes)] * 2)


@in_a_loop
async def test_the_queue_prefers_the_nearest_rating_until_a_seeker_takes_anyone(opened):
    ada, bo, cy, di = (
        Seeker(code, code, rating, 150)
        for code, rating in zip("ABCD", (1000, 1500, 1700, 1610), strict=True)
    )
    async with opened() as store:
        assert [await store.pair(each) for each in (ada, bo, cy, di)] == ["A", None, None, "C"]
        assert await store.pair(cy._replace(reach=None, is_queued=True)) == "C"
        assert await store.pair(bo._replace(is_queued=True)) is None
        assert await store.pair(bo._replace(reach=None, is_queued=True)) == "A"
        assert await store.pair(ada) == "A"
        assert await store.pair(Seeker("unrated", "E", None, 150)) == "A"
        assert await store.pair(Seeker("unrated", "F", None, 150)) == "F"
        assert await store.pair(bo) == "F"
