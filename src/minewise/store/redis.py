"""The store for many servers: a Redis stream for each log, and a channel that announces entries.

A server holds two connections, one for commands and one on which it listens. After any fault on
either it drops both, and every follower with them, and starts afresh: nothing is half recovered.
"""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from redis.asyncio import ConnectionPool
from redis.asyncio.connection import parse_url
from redis.exceptions import OutOfMemoryError, RedisError

from minewise.store.batches import Batches
from minewise.store.clock import SteadyClock
from minewise.store.contract import KEPT_MS, Follower, StoreUnavailableError

logger = logging.getLogger(__name__)

Argument = str | bytes | int
_PREFIX = "minewise:1:"
_TIMEOUT_SECONDS = 5
# An outage is over, for the log, after this many heartbeats in a row.
_STEADY_HEARTBEATS = 3
# A Redis that was full must have this much free, or the next few moves would fill it again.
_HEADROOM_BYTES = 2**20
# Replies are read here as they arrive, so these hold whatever the URL's query says.
_FIXED_SETTINGS = {
    "protocol": 2,
    "decode_responses": False,
    "encoding": "utf-8",
    "socket_timeout": None,
    "health_check_interval": 0,
}
_SCRIPTS = {
    "create": """
        if redis.call('EXISTS', KEYS[1]) == 1 then return 0 end
        redis.call('XADD', KEYS[1], '*', 'data', ARGV[1])
        return redis.call('PEXPIRE', KEYS[1], ARGV[2])""",
    # It announces the entry's place in the log, its time and its data; nothing if the log is gone.
    # ARGV[2] is the earliest that the time can be. It is used if Redis's clock was set back.
    "append": """
        local now, id = redis.call('TIME'), nil
        if tonumber(ARGV[2]) > now[1] * 1000 + now[2] / 1000 then
            id = redis.pcall('XADD', KEYS[1], 'NOMKSTREAM', ARGV[2] .. '-0', 'data', ARGV[1])
        end
        if type(id) ~= 'string' then
            id = redis.call('XADD', KEYS[1], 'NOMKSTREAM', '*', 'data', ARGV[1])
        end
        local news = id and redis.call('XLEN', KEYS[1]) .. '-' .. id .. '-' .. ARGV[1]
        return redis.call('PUBLISH', KEYS[1], news or '')""",
    "pair": """
        local queued = redis.call('HMGET', KEYS[1], 'player', 'code')
        if queued[1] and queued[1] ~= ARGV[1] then
            redis.call('DEL', KEYS[1])
            return queued[2]
        end
        redis.call('HSET', KEYS[1], 'player', ARGV[1], 'code', ARGV[2])
        return ARGV[2]""",
}


@dataclass
class _Following:
    follower: Follower
    taken: int = 0
    early: list[bytes] | None = field(default_factory=list)
    """What was announced while the log was still being read."""
    clock: SteadyClock = field(default_factory=SteadyClock)

    def take(self, time: int, data: bytes) -> None:
        self.clock.advance_to(time)
        self.follower.take(time, data)


class RedisStore:
    def __init__(self, url: str, kept_ms: int = KEPT_MS) -> None:
        """Raises ValueError if this is not the URL of a Redis."""
        self.available = False
        self.kept_ms = kept_ms
        settings: dict[str, Any] = {**parse_url(url), **_FIXED_SETTINGS}
        pool: Any = ConnectionPool(**settings)
        self._commander, self._subscriber = pool.make_connection(), pool.make_connection()
        self._commands = Batches(self._send_commands)
        self._subscriptions = Batches(self._send_subscriptions)
        self._scripts: dict[str, bytes] = {}
        self._following: dict[bytes, _Following] = {}
        self._subscribing: dict[bytes, asyncio.Future[Any]] = {}
        self._unanswered: set[asyncio.Future[Any]] = set()
        self._heartbeat = f"{_PREFIX}pulse:{secrets.token_hex(8)}".encode()
        self._heartbeat_heard = asyncio.Event()
        self._tried = asyncio.Event()
        self._outage_logged = self._was_full = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self._stay_connected())
        try:
            await self._tried.wait()
            yield
            await self._commands.written()
        finally:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

    async def create(self, code: str, data: bytes) -> bool:
        return bool(await self._ask(*self._script("create", _key(code), data, self.kept_ms)))

    async def follow(self, code: str, follower: Follower) -> bool:
        key, subscribed = _key(code), self._expect()
        following = self._following[key] = _Following(follower)
        self._subscribing[key] = subscribed
        self._subscriptions.add(("SUBSCRIBE", key))
        await subscribed
        entries = await self._ask("XRANGE", key, "-", "+")
        if self._following.get(key) is not following:
            raise StoreUnavailableError
        if not entries:
            self.unfollow(code)
            return False
        for stamp, (_, data) in entries:
            following.take(int(stamp.partition(b"-")[0]), data)
        early, following.early, following.taken = following.early, None, len(entries)
        for news in early or ():
            self._hand_over(key, news)
        return True

    def unfollow(self, code: str) -> None:
        self._forget(_key(code))

    def append(self, code: str, data: bytes) -> None:
        if self.available:
            following = self._following.get(key := _key(code))
            earliest = following.clock.now() if following else 0
            self._commands.add((self._script("append", key, data, earliest), None))

    async def renew(self, code: str) -> None:
        await self._ask("PEXPIRE", _key(code), self.kept_ms)

    async def pair(self, player: str, code: str) -> str:
        paired: bytes = await self._ask(*self._script("pair", f"{_PREFIX}queue", player, code))
        return paired.decode()

    def _script(self, name: str, *key_and_arguments: Argument) -> tuple[Argument, ...]:
        return "EVALSHA", self._scripts.get(name, b""), 1, *key_and_arguments

    def _expect(self) -> asyncio.Future[Any]:
        if not self.available:
            raise StoreUnavailableError
        answer = asyncio.get_running_loop().create_future()
        self._unanswered.add(answer)
        answer.add_done_callback(self._unanswered.discard)
        return answer

    async def _ask(self, *command: Argument) -> Any:
        answer = self._expect()
        self._commands.add((command, answer))
        return await answer

    async def _send_commands(
        self, batch: list[tuple[tuple[Argument, ...], asyncio.Future[Any] | None]]
    ) -> None:
        commander = self._commander
        await commander.send_packed_command(
            commander.pack_commands(command for command, _ in batch)
        )
        for _, answer in batch:
            response = await commander.read_response()
            if answer and not answer.done():
                answer.set_result(response)

    async def _send_subscriptions(self, batch: list[tuple[str, bytes]]) -> None:
        await self._subscriber.send_packed_command(self._subscriber.pack_commands(batch))

    async def _listen(self) -> None:
        while True:
            kind, key, news = await self._subscriber.read_response()
            if key == self._heartbeat:
                self._heartbeat_heard.set()
            elif kind == b"message":
                self._hand_over(key, news)
            elif kind == b"subscribe" and not (subscribed := self._subscribing.pop(key)).done():
                subscribed.set_result(None)

    def _hand_over(self, key: bytes, news: bytes) -> None:
        if not (following := self._following.get(key)):
            return
        if following.early is not None:
            following.early.append(news)
            return
        place, time, _, data = (news or b"0-0-0-").split(b"-", 3)
        if int(place) == following.taken + 1:
            following.taken += 1
            following.take(int(time), data)
        elif not 0 < int(place) <= following.taken:
            self._forget(key)
            following.follower.lose()

    def _forget(self, key: bytes) -> None:
        if self._following.pop(key, None):
            self._subscriptions.add(("UNSUBSCRIBE", key))

    async def _check_health(self) -> None:
        """Each second: a write, and then a message from one connection to the other."""
        for beat in count(1):
            await asyncio.sleep(1)
            self._heartbeat_heard.clear()
            # A Redis that is full, or a replica, allows PUBLISH but refuses a write.
            self._commands.add((("SET", self._heartbeat, "", "PX", 1), None))
            self._commands.add((("PUBLISH", self._heartbeat, ""), None))
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                await self._heartbeat_heard.wait()
            if beat == _STEADY_HEARTBEATS and self._outage_logged:
                self._outage_logged = self._was_full = False
                logger.info("Redis is back.")

    async def _stay_connected(self) -> None:
        while True:
            try:
                await self._work()
            except* (RedisError, OSError) as faults:
                self._was_full |= faults.subgroup(OutOfMemoryError) is not None
                if not self._outage_logged:
                    self._outage_logged = True
                    cause = str(faults.exceptions[0]) or "it does not answer"
                    logger.error("Races are unavailable until Redis is back: %s", cause)
            finally:
                await self._drop_everything()
            await asyncio.sleep(0.25)

    async def _work(self) -> None:
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            for name, script in _SCRIPTS.items():
                await self._commander.send_command("SCRIPT", "LOAD", script)
                self._scripts[name] = await self._commander.read_response()
            await self._try_writing()
            await self._subscriber.send_command("SUBSCRIBE", self._heartbeat)
            await self._subscriber.read_response()
        self.available = True
        self._tried.set()
        async with asyncio.TaskGroup() as group:
            for job in (
                self._commands.run,
                self._subscriptions.run,
                self._listen,
                self._check_health,
            ):
                group.create_task(job())

    async def _try_writing(self) -> None:
        """Sent as one, so the room that it takes is free again before any other client's turn."""
        filler = ("SETRANGE", self._heartbeat, _HEADROOM_BYTES if self._was_full else 0, "x")
        commands = [filler, ("SET", self._heartbeat, "", "PX", 1), ("DEL", self._heartbeat)]
        await self._commander.send_packed_command(self._commander.pack_commands(commands))
        for _ in commands:
            await self._commander.read_response()

    async def _drop_everything(self) -> None:
        self.available = False
        self._tried.set()
        self._commands.discard()
        self._subscriptions.discard()
        self._subscribing.clear()
        for answer in self._unanswered:
            if not answer.done():
                answer.set_exception(StoreUnavailableError())
        lost, self._following = self._following, {}
        for following in lost.values():
            following.follower.lose()
        for connection in (self._commander, self._subscriber):
            await connection.disconnect(nowait=True)


def _key(code: str) -> bytes:
    """The braces are a hash tag. The channel has the same name."""
    return f"{_PREFIX}race:{{{code}}}".encode()
