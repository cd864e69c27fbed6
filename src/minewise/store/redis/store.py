"""The store's interface, over one Redis or a cluster."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from minewise.store.contract import KEPT_MS, Follower, StoreUnavailableError
from minewise.store.queue import Seeker
from minewise.store.redis import scripts
from minewise.store.redis.cluster import Cluster
from minewise.store.redis.followed_log import FollowedLog
from minewise.store.redis.scripts import Command
from minewise.store.redis.settings import PREFIX, read_url
from minewise.store.redis.single import InAClusterError, SingleRedis

_QUEUE = f"{PREFIX}seekers".encode()


class RedisStore:
    def __init__(self, url: str, kept_ms: int = KEPT_MS) -> None:
        """Raises ValueError if this is not the URL of a Redis."""
        self.kept_ms = kept_ms
        self._settings = read_url(url)
        self._single = SingleRedis(self._settings)
        self._redis: SingleRedis | Cluster = self._single
        self._followed: dict[str, FollowedLog] = {}

    @property
    def available(self) -> bool:
        return self._redis.available

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self._stay_connected())
        try:
            await self._single.tried.wait()
            yield
            await self._redis.written()
        finally:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

    async def create(self, code: str, data: bytes) -> bool:
        node = self._redis.node_for(key := _key(code))
        if self.available and not (node and node.available):
            return False
        return bool(await self._ask(key, scripts.CREATE.call(key, data, self.kept_ms)))

    async def follow(self, code: str, follower: Follower) -> bool:
        self.unfollow(code)
        forget = partial(self._followed.pop, code)
        log = self._followed[code] = FollowedLog(_key(code), follower, self._redis.node_for, forget)
        found = False
        try:
            found = await log.read()
        finally:
            if not found:
                log.close()
        return found

    def unfollow(self, code: str) -> None:
        if log := self._followed.get(code):
            log.close()

    def append(self, code: str, data: bytes) -> None:
        if log := self._followed.get(code):
            log.append(data)

    async def renew(self, code: str) -> None:
        await self._ask(key := _key(code), ("PEXPIRE", key, self.kept_ms))

    async def pair(self, seeker: Seeker) -> str | None:
        # Lua takes JSON's null for true.
        given = {key: value for key, value in seeker._asdict().items() if value is not None}
        paired: bytes = await self._ask(_QUEUE, scripts.PAIR.call(_QUEUE, json.dumps(given)))
        return paired.decode() or None

    async def _ask(self, key: bytes, command: Command) -> Any:
        if not (node := self._redis.node_for(key)):
            raise StoreUnavailableError
        return await node.ask(key, command)

    async def _stay_connected(self) -> None:
        try:
            await self._single.stay_connected()
        except InAClusterError as found:
            slots = found.slots
        self._redis = cluster = Cluster(self._settings)
        await cluster.stay_connected(slots, self._single.tried)


def _key(code: str) -> bytes:
    """The braces are a hash tag. The channel has the same name."""
    return f"{PREFIX}race:{{{code}}}".encode()
