"""Which primary of a Redis Cluster holds which slot, through reshardings and failovers.

A log's entries must be stored in the order sent, and once at most. So a slot leaves a primary that
works only when that primary redirects a request, and all that waits for the slot goes along in
order. The cluster's own map is asked only about slots whose primary is unavailable.

redis-py's cluster client does not serve here: its pipeline waits for the slowest node and sends
commands again after a fault, and its pub/sub polls the nodes in turn.
"""

import asyncio
import logging
import random
from contextlib import suppress
from typing import Any

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.exceptions import MovedError, RedisError

from minewise.store.redis.node import Node, Redirected
from minewise.store.redis.primary import Primary
from minewise.store.redis.settings import (
    RETRY_SECONDS,
    TIMEOUT_SECONDS,
    Address,
    Settings,
    at_address,
    call,
    new_connection,
)

logger = logging.getLogger(__name__)

# Two nodes may each name the other for a moment, while a slot changes hands.
_MOST_REDIRECTS = 50


class Cluster:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._owners: list[Primary | None] = [None] * REDIS_CLUSTER_HASH_SLOTS
        self._owning: set[Primary | None] = set()
        self._primaries: dict[Address, Primary] = {}
        self._known: list[Address] = []
        """Every node, replicas too."""
        self._group = asyncio.TaskGroup()
        self._tasks: dict[Primary, asyncio.Task[None]] = {}

    @property
    def available(self) -> bool:
        """For some logs at least."""
        return any(primary and primary.available for primary in self._owning)

    def node_for(self, key: bytes) -> Node | None:
        return self._owners[key_slot(key)]

    async def written(self) -> None:
        while busy := [each for each in self._primaries.values() if each.requests.is_busy]:
            await busy[0].requests.written()

    async def stay_connected(self, slots: list[Any], tried: asyncio.Event) -> None:
        """`slots` is an answer to CLUSTER SLOTS from the node that the URL names."""
        async with self._group:
            self._learn(slots, self._settings)
            for primary in list(self._primaries.values()):
                await primary.tried.wait()
            tried.set()
            while True:
                await asyncio.sleep(RETRY_SECONDS)
                if None in self._owning or not all(each.available for each in self._tasks):
                    with suppress(RedisError, OSError):
                        await self._ask_for_map()

    async def _ask_for_map(self) -> None:
        working = [address for address, each in self._primaries.items() if each.available]
        address = random.choice(working or [*self._known, None])
        settings = at_address(self._settings, address) if address else self._settings
        connection = new_connection(settings)
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                self._learn(await call(connection, "CLUSTER", "SLOTS"), settings)
        finally:
            await connection.disconnect(nowait=True)

    def _learn(self, slots: list[Any], source: Settings) -> None:
        named: list[Primary | None] = [None] * REDIS_CLUSTER_HASH_SLOTS
        known = set()
        for first, last, *nodes in slots:
            # A node leaves out a host that is the same as the one at which it was reached.
            addresses = [
                (host.decode() if host else source.get("host", "localhost"), port)
                for host, port, *_ in nodes
            ]
            named[first : last + 1] = [self._primary(addresses[0])] * (last + 1 - first)
            known.update(addresses)
        self._known = list(known) or self._known
        self._owners = [
            owner if owner and owner.available else successor
            for owner, successor in zip(self._owners, named, strict=True)
        ]
        if None in self._owners and None not in self._owning:
            logger.error("Some races are unavailable until all the cluster's slots are assigned.")
        self._owning = set(self._owners)
        for primary in self._tasks.keys() - named:
            if not primary.available:
                logger.info("%s no longer holds any races.", primary.name)
                self._tasks.pop(self._primaries.pop(primary.address)).cancel()

    def _primary(self, address: Address) -> Primary:
        if not (primary := self._primaries.get(address)):
            primary = self._primaries[address] = Primary(self._settings, address, self._redirect)
            self._tasks[primary] = self._group.create_task(primary.stay_connected())
        return primary

    def _redirect(self, source: Primary, redirected: Redirected) -> None:
        """Called between two batches, so nothing that was sent to the source is unanswered."""
        moved: dict[int, Primary] = {}
        for request, redirect in redirected:
            request.redirects += 1
            # If the source is not the owner, later requests may have gone another way already.
            if self._owners[redirect.slot_id] is not source or request.redirects > _MOST_REDIRECTS:
                request.fail()
                continue
            target = self._primary((redirect.host or source.address[0], redirect.port))
            request.asking = not isinstance(redirect, MovedError)
            if not request.asking:
                moved[redirect.slot_id] = target
            if request.listener:
                request.listener.on_moved()
            target.send(request)
        for slot, target in moved.items():
            self._owners[slot] = target
        if moved:
            self._owning = set(self._owners)
            for request in source.requests.discard():
                successor = moved.get(key_slot(request.key)) if request.key else None
                (successor or source).send(request)
