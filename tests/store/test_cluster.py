"""A real Redis Cluster whose slots move and whose primaries fail."""

import asyncio
import logging
from contextlib import contextmanager
from itertools import count

import pytest

from minewise.store import StoreUnavailableError
from minewise.store.redis import RedisStore
from tests.looping import in_a_loop, until
from tests.store.cluster import key_of, slot_of
from tests.store.readers import following


def code_on(cluster, node):
    return next(code for code in map(str, count()) if cluster.owner(slot_of(code)) is node)


async def started(store, code):
    assert await store.create(code, b"first")
    return await following(store, code)


@in_a_loop
async def test_logs_spread_over_the_primaries_and_no_entry_is_sent_to_another(cluster):
    async with (store := RedisStore(cluster.url)).running():
        codes = [str(number) for number in range(60)]
        readers = await asyncio.gather(*(started(store, code) for code in codes))
        for code in codes:
            store.append(code, b"second")
        await until(lambda: all(reader.entries == [b"first", b"second"] for reader in readers))
        for node in cluster.primaries:
            assert node.call("DBSIZE") == len(node.call("PUBSUB", "SHARDCHANNELS")) >= 10
            assert b"publish" not in node.call("CLUSTER", "INFO")


@in_a_loop
async def test_a_slot_that_moves_amid_writes_loses_repeats_and_reorders_nothing(cluster):
    one, two, idle = stores = [RedisStore(cluster.url) for _ in range(3)]

    async with one.running(), two.running(), idle.running():
        await one.create("A", b"first")
        readers, sent = [await following(store, "A") for store in stores], 0

        def have_all():
            assert not any(reader.lost for reader in readers)
            return all(len(reader.entries) > 2 * sent for reader in readers)

        for _ in range(6):
            moving = asyncio.create_task(asyncio.to_thread(list, cluster.moving(slot_of("A"))))
            while not moving.done():
                one.append("A", b"one %d" % sent)
                two.append("A", b"two %d" % sent)
                sent += 1
                await asyncio.sleep(0.001)
            await moving
            await until(have_all)
        stored = (await following(one, "A")).entries
    assert [reader.entries for reader in readers] == [stored] * 3
    for name in (b"one", b"two"):
        own = [entry for entry in stored if entry.startswith(name)]
        assert own == [b"%b %d" % (name, number) for number in range(sent)]


@in_a_loop
async def test_a_slot_works_at_every_step_of_its_move_however_long_that_takes(cluster):
    async with (store := RedisStore(cluster.url)).running():
        reader, expected = await started(store, "A"), [b"first"]
        for step in cluster.moving(slot_of("A")):
            store.append("A", step.encode())
            expected.append(step.encode())
            await until(lambda: reader.lost or len(reader.entries) == len(expected))
            assert reader.entries == expected
            async with (newcomer := RedisStore(cluster.url)).running():
                assert not await newcomer.create("A", b"again")
                assert (await following(newcomer, "A")).entries == expected
                # What stands in the braces decides the slot.
                assert (await started(newcomer, f"A}}{step}")).entries == [b"first"]


@in_a_loop
async def test_a_follower_is_told_if_a_log_that_moved_lacks_what_it_had_taken(cluster):
    async with (store := RedisStore(cluster.url)).running():
        reader, source = await started(store, "A"), cluster.owner(slot_of("A"))
        store.append("A", b"lost")
        await until(lambda: len(reader.entries) == 2)
        source.call("XDEL", key_of("A"), source.call("XRANGE", key_of("A"), "-", "+")[-1][0])
        source.call("XADD", key_of("A"), "*", "data", b"in its place")
        list(cluster.moving(slot_of("A")))
        await until(lambda: reader.lost)
    assert reader.entries == [b"first", b"lost"]


@contextmanager
def full(node):
    node.call("CONFIG", "SET", "maxmemory", 1)
    try:
        yield
    finally:
        node.call("CONFIG", "SET", "maxmemory", 0)


@contextmanager
def killed(node):
    node.kill()
    try:
        yield
    finally:
        node.start()


@pytest.mark.parametrize("fault", [full, killed])
@in_a_loop
async def test_a_primary_in_trouble_stops_only_its_own_logs(cluster, fault, caplog):
    caplog.set_level(logging.ERROR, "minewise")
    # The first is the one that the URL names.
    node = cluster.primaries[0]
    its, other = (code_on(cluster, each) for each in cluster.primaries[:2])
    async with (store := RedisStore(cluster.url)).running():
        stopped, going = await started(store, its), await started(store, other)
        with fault(node):
            await until(lambda: stopped.lost)
            with pytest.raises(StoreUnavailableError):
                await following(store, its)
            store.append(other, b"second")
            await until(lambda: going.lost or len(going.entries) == 2)
            made = await asyncio.gather(*(store.create(f"N{at}", b"") for at in range(30)))
            assert (going.lost, store.available, set(made)) == (False, True, {True, False})
        while True:
            try:
                assert (await following(store, its)).entries == [b"first"]
                break
            except StoreUnavailableError:
                await asyncio.sleep(0.05)
    (message,) = caplog.messages
    assert message.startswith(f"The Redis primary 127.0.0.1:{node.port} is unavailable")


@in_a_loop
async def test_a_user_who_may_not_ask_for_the_slots_is_told_so(cluster, caplog):
    node, other = cluster.primaries[:2]
    node.call("ACL", "SETUSER", "limited", "on", ">word", "~*", "&*", "+@all", "-cluster")
    async with (store := RedisStore(f"redis://limited:word@127.0.0.1:{node.port}")).running():
        with pytest.raises(StoreUnavailableError):
            await store.create(code_on(cluster, other), b"")
    assert caplog.messages[0].endswith("does not let this user run CLUSTER SLOTS")
